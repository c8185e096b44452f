"""What a night shows between its games."""

from collections.abc import Mapping
from itertools import islice

from msgspec import Struct

from night.state import Night, Outcome, points
from rooms.core.match import Standing
from rooms.core.seats import Card, Seat

LEADERS = 10


class Upcoming(Struct):
    id: int
    game: str
    title: str


class Played(Struct):
    code: str
    game: str
    title: str
    outcome: Outcome | None


class Leader(Card):
    rank: int
    score: int
    gain: int


class Board(Struct):
    """The same for everyone. Settings are left out: they are the host's business."""

    lineup: list[Upcoming]
    games: list[Played]
    leaders: list[Leader]
    over: bool


def line(seat: Seat, standing: Standing) -> Leader:
    """`gain` is from the latest game."""
    places = standing.details["places"]
    gain = points(places[-1]) if places else 0
    return Leader(seat.number, seat.name, seat.picture, standing.rank, standing.score, gain)


def board(
    night: Night, seats: Mapping[int, Seat], table: Mapping[int, Standing], *, over: bool
) -> Board:
    return Board(
        lineup=[Upcoming(planned.id, planned.kind, planned.title) for planned in night.lineup],
        games=[Played(game.code, game.kind, game.title, game.outcome) for game in night.games],
        leaders=[line(seats[seat], table[seat]) for seat in islice(table, LEADERS)],
        over=over,
    )
