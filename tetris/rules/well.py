"""One player's board, score and place in the sequence of pieces."""

from msgspec import Struct, field

from tetris.rules import scoring
from tetris.rules.board import Board
from tetris.rules.garbage import Inbox
from tetris.rules.handicaps import EVEN, Handicap
from tetris.rules.messages import Fault, Locked, Placement, Reason, Run
from tetris.rules.moves import Landing
from tetris.rules.shapes import WALLS

# The fastest people keep up about seven pieces a second. The burst is what a stalled connection
# delivers at once, and is more than is ever dealt ahead.
PIECES_PER_SECOND = 10
BURST = 30
_PIECE_TIME = 1000 // PIECES_PER_SECOND
# A batch must have risen under any piece that spawns this long after it was sent.
GARBAGE_PATIENCE = 5000
# What the results keep of a tally, beside the score.
FIGURES = ("lines", "pieces", "pps", "apm")


class Tally(Struct, array_like=True):
    """What a player has done, in one heat or over several."""

    score: int = 0
    lines: int = 0
    pieces: int = 0
    attack: int = 0
    played: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.score + other.score,
            self.lines + other.lines,
            self.pieces + other.pieces,
            self.attack + other.attack,
            self.played + other.played,
        )

    @property
    def pps(self) -> float:
        return round(self.pieces * 1000 / self.played, 2) if self.played else 0.0

    @property
    def apm(self) -> float:
        return round(self.attack * 60_000 / self.played, 1) if self.played else 0.0


class Entrant(Struct, frozen=True, omit_defaults=True, gc=False):
    """What the lobby has settled for a player. Teams count from 1."""

    team: int = 0
    handicap: Handicap = EVEN
    bot: bool = False


class Well(Struct, omit_defaults=True):
    """Times here are milliseconds of play, which a pause does not move."""

    seat: int
    level: int
    limit: int
    due: int
    epoch: int
    team: int = 0
    handicap: Handicap = EVEN
    board: Board = field(default_factory=Board)
    inbox: Inbox = field(default_factory=Inbox)
    n: int = 0
    drawn: int = 0
    """Where the current piece is in the heat's sequence."""
    dealt: int = 0
    hold: str = ""
    score: int = 0
    lines: int = 0
    attack: int = 0
    clears_in_a_row: int = 0
    difficult: bool = False
    scored_at: int = 0
    placed_at: int = 0
    paced_until: int = 0
    heard_until: int | None = None
    """The player has sent all that they did before this. None if they do not tell their time."""
    out: Reason | None = None
    out_at: int = 0
    fell_among: int = 0
    """How many were in when it fell, or 0 if it has not. Several can fall at one `out_at`."""

    @property
    def gravity(self) -> float:
        return scoring.gravity(self.level, self.handicap.speed)

    @property
    def shown_handicap(self) -> Handicap | None:
        return None if self.handicap == EVEN else self.handicap

    def is_rival(self, other: "Well") -> bool:
        return other is not self and not (self.team and self.team == other.team)

    run: Run | None = None

    @property
    def waits(self) -> bool:
        """For a question."""
        return self.run is not None and self.n >= self.run.until

    def admit(self, placement: Placement, at: int) -> Fault | None:
        """Count a placement against the rate cap, unless it has a fault other than its path."""
        if placement.n > self.n:
            return "out_of_order"
        inbox = self.inbox
        if inbox.batches or placement.garbage != inbox.raised:
            if not inbox.raised <= placement.garbage <= inbox.last_batch:
                return "garbage"
            left = inbox.batches[placement.garbage - inbox.raised :]
            if left and self.placed_at - left[0].at > GARBAGE_PATIENCE:
                return "garbage"
        if self.paced_until - at >= BURST * _PIECE_TIME:
            return "too_fast"
        self.paced_until = max(self.paced_until, at) + _PIECE_TIME
        return None

    def lags(self, at: int) -> bool:
        """Whether pieces placed before `at` may still be on their way."""
        return not self.out and self.heard_until is not None and self.heard_until < at

    def lock(self, landing: Landing, at: int) -> Locked:
        piece, spin, points = landing.piece, landing.spin, landing.drop_points
        cells, cleared = self.board.lock(piece, landing.state, landing.at)
        lines = len(cleared)
        combo = attack = 0
        back_to_back = perfect = False
        if lines:
            difficult = scoring.is_difficult(lines, spin)
            combo, back_to_back = self.clears_in_a_row, difficult and self.difficult
            perfect = self.board.bits == WALLS
            self.difficult = difficult
            self.lines += lines
        self.clears_in_a_row = combo + 1 if lines else 0
        if lines or spin:
            earned, attack = scoring.reward(lines, spin, combo, back_to_back, perfect)
            points += earned * self.level
            self.attack += attack
        if points:
            self.score += points
            self.scored_at = at
        self.placed_at = at
        self.n += 1
        return Locked(
            self.seat, at, self.n - 1, piece, cells, cleared, self.score, self.lines,
            attack, spin, combo, back_to_back, perfect, self.hold,
        )  # fmt: skip

    def tally(self, at: int) -> Tally:
        return Tally(self.score, self.lines, self.n, self.attack, self.out_at if self.out else at)


def by_score(well: Well) -> tuple[int, ...]:
    """The published tie rule: score, lines, who lasted, who got there first, the lower seat."""
    return -well.score, -well.lines, well.fell_among, well.scored_at, well.seat


def by_survival(well: Well) -> tuple[int, ...]:
    """Those still in by score, then the others by how long they lasted."""
    return well.fell_among, *by_score(well)


def draw(pieces: str, drawn: int, held: str, hold: bool) -> tuple[str, int, str]:
    """The piece to play, the next position in the sequence, and what is then held."""
    current = pieces[drawn]
    if not hold:
        return current, drawn + 1, held
    if held:
        return held, drawn + 1, current
    return pieces[drawn + 1], drawn + 2, current
