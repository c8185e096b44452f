"""The rules of Tetris, with no server in them. Time and chance come in as arguments."""
