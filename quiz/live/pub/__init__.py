"""The pace `sheet` in a room: its commands, and what its screens are told."""
