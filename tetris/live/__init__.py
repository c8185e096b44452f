"""Tetris in a room: the rules, joined to sockets, timers and the database."""
