"""The number game over UDP: its wire format, its server and its terminal client."""
