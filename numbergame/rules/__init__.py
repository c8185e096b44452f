"""The rules of the number game, shared by the UDP server and by rooms."""
