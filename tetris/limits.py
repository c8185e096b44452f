"""Tetris's own limits. docs/tetris.md lists them."""

# Twice the largest room that is measured on one core.
PLAYERS = 5000
BRACKET = 1024
# Each of them plays 63 matches, which is more than an evening holds.
ROUND_ROBIN = 64
TEAMS = 4
# Gravity is instant from level 19.
START_LEVEL = 20
# A bot's move costs about half a millisecond, so this many strong ones take 4% of a core.
BOTS = 32
# What a laptop's screen holds, and what a player in a large room is sent.
WATCHED = 20
WATCHED_IN_A_CROWD = 8
# A practice well costs what a player in a room does, and needs no account.
PRACTICE_SOCKETS = 2000
PRACTICE_IDLE_SECONDS = 60
# A replay page of this many boards is about 100 KB.
REPLAY_SEATS = 8
