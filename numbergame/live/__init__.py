"""The number game in a room, played from phones."""
