"""Homework in a room. docs/homework-protocol.md describes what goes in and out."""
