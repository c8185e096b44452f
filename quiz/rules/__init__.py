"""The quiz without a server: its file, its question types, scoring and the course of a game."""
