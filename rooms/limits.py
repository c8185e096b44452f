"""Every limit that all games share, each above real use. docs/limits.md lists them."""

KB = 1024
MB = 1024 * KB

# A WebRTC offer, the largest honest message, is about 2 KB.
FRAME_BYTES = 16 * KB
# Past this the server closes the socket rather than read the frame to its end.
FRAME_BYTES_READ = 1 * MB
# The fastest Tetris players send about 30 events a second; the burst covers a stall on the way.
EVENTS_PER_SECOND = 100
EVENT_BURST = 400
# Unsent bytes for one socket: more than the host's snapshot of the largest room.
BACKLOG_BYTES = 8 * MB
# A silent peer is pinged after this long, and dropped if it stays silent as long again.
PING_SECONDS = 20
# Pages open their socket only once a name has been typed.
SECONDS_TO_ENTER = 30
# Events that a room holds back while the database is away, before it refuses commands.
HELD_EVENTS = 200_000

REQUEST_BYTES = 64 * MB
# A download whose client takes nothing for this long is dropped. 2 KB a second is enough to stay.
STALL_SECONDS = 75
# Large responses that wait on disk for their clients: some twenty of the largest exports.
WAITING_BYTES = 1024 * MB
IMAGE_BYTES = 20 * MB
# A 48-megapixel phone photo fits.
IMAGE_PIXELS = 64_000_000
PICTURE_BYTES = 2 * MB
PICTURE_PIXELS = 4_000_000
PICTURE_DAYS = 7
# A host's logo as stored. The small one is inside every guest's page, and so in their 80 KB.
LOGO_BYTES = 40 * KB
SMALL_LOGO_BYTES = 3 * KB

# Kept free for games under way, whose rows are small. A small disk keeps a share of its size.
DISK_RESERVE_BYTES = 256 * MB
DISK_RESERVE_SHARE = 0.1

NAME_LENGTH = 32
ABOUT_LENGTH = 80
SEATS = 20_000
WATCHERS = 5_000
# Up to this many seats, every player is sent the whole roster.
SMALL_ROOM = 100
# A peer costs as much CPU as ten players without one: `python -m benchmarks peers`.
DATA_CHANNELS = 200

OPEN_GAMES_PER_ACCOUNT = 200
GAMES_PER_ACCOUNT = 50_000
# A quiz a day for five years; with its text, some ten thousand pictures.
QUIZZES_PER_ACCOUNT = 2_000
BYTES_PER_ACCOUNT = 1024 * MB
# About ten minutes of MP3. Every phone fetches it.
CLIP_BYTES = 10 * MB
# How long a file that only an unsaved draft uses is kept: a draft survives a holiday.
UPLOAD_DAYS = 30
# How long a lobby, a night or a half-played game waits for someone to come back.
KEPT_DAYS = 30
# An open game that nobody has been in for this long is put aside: not listed, and not counted.
RECENT_HOURS = 12
# Wrong codes from one address in a minute: a school's typos fit, a search of the codes does not.
WRONG_CODES_PER_MINUTE = 120
# A rematch within this long takes the guests, their bans and the lock along.
REMATCH_HOURS = 1
# A whole school, or a company's staff.
MEMBERS = 2_000
# A register's full names. In a game they are cut to NAME_LENGTH.
MEMBER_NAME_LENGTH = 80
# A register of the largest group, with all its other columns.
NAME_LIST_BYTES = 2 * MB
PIN_DIGITS = (4, 8)
# After this many in a row the next try waits a minute, and twice as long after each further one.
WRONG_PINS = 5
# At worst a guesser then gets through 24 of the 10,000 shortest PINs in a day.
LONGEST_PIN_WAIT_MINUTES = 60
GROUPS_PER_ACCOUNT = 200
HOSTS_PER_GROUP = 20
LEAGUES_PER_GROUP = 50
# A quiz of what a group has missed draws on this many of its latest.
QUIZZES_REVISED = 10
# As a multiple of the usual time.
MOST_EXTRA_TIME = 5
# A long evening has a dozen games.
NIGHT_GAMES = 50
