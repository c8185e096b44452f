"""The question bank. Nothing of it is read until someone asks for a draw."""
