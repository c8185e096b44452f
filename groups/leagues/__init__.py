"""A table over a season of games."""
