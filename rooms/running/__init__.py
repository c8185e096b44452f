"""What keeps rooms running: sockets, the event loop, the database and other workers."""
