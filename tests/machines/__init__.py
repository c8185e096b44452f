"""Seeded state machines that mix features. docs/contributing.md says how to run them for longer."""
