"""What a night shows between its games."""

from collections.abc import Mapping
from itertools import islice

from night.events import Board, Leader, Played, Upcoming
from night.state import Night
from rooms.core.match import Standing
from rooms.core.room import Room
from rooms.core.seats import Seat

LEADERS = 10


def line(night: Night, seat: Seat, standing: Standing) -> Leader:
    """`gain` is from the latest game."""
    gain = night.games[-1].points(seat.number) if night.games else 0
    return Leader(seat.number, seat.name, seat.picture, standing.rank, standing.score, gain)


def board(
    night: Night,
    room: Room,
    table: Mapping[int, Standing],
    tied: int,
    lineup: list[Upcoming],
    podium_ends: float,
) -> Board:
    return Board(
        lineup=[] if room.over else lineup,
        games=[
            Played(game.code, game.kind, room.worded("title", night.title_of(game)), game.outcome)
            for game in night.games
        ],
        leaders=[line(night, room.seats[seat], table[seat]) for seat in islice(table, LEADERS)],
        tied=tied,
        over=room.over,
        podium_ends=podium_ends,
    )
