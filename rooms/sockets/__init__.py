"""The WebSocket's end of a room: consumers, who is calling, and the second path."""
