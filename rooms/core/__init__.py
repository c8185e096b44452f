"""A room as plain Python. Nothing here waits, or knows of the database, sockets or workers."""
