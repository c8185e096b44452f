"""The night: one code for a run of games, each a room of its own."""
