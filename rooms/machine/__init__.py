"""The machine that serves: its addresses, being found on the network, and its database."""
