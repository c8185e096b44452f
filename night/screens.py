"""What a night shows between its games."""

from collections.abc import Mapping
from itertools import islice

from night.events import Board, Leader, Played, Upcoming
from night.state import Night
from rooms.core.match import Standing
from rooms.core.places import points
from rooms.core.seats import Seat

LEADERS = 10


def line(seat: Seat, standing: Standing) -> Leader:
    """`gain` is from the latest game."""
    places = standing.details["places"]
    gain = points(places[-1]) if places else 0
    return Leader(seat.number, seat.name, seat.picture, standing.rank, standing.score, gain)


def board(
    night: Night,
    seats: Mapping[int, Seat],
    table: Mapping[int, Standing],
    tied: int,
    *,
    over: bool,
    podium_ends: float,
) -> Board:
    return Board(
        lineup=[] if over else [Upcoming(each.id, each.kind, each.title) for each in night.lineup],
        games=[Played(game.code, game.kind, game.title, game.outcome) for game in night.games],
        leaders=[line(seats[seat], table[seat]) for seat in islice(table, LEADERS)],
        tied=tied,
        over=over,
        podium_ends=podium_ends,
    )
