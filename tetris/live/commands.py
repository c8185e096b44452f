"""The data of Tetris's commands, and why a placement is refused. See docs/tetris-protocol.md."""

from typing import Annotated, Any, Literal

from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from rooms.core.errors import Refusal
from rooms.core.protocol import SeatNumber
from tetris import limits
from tetris.rules.bots import Strength
from tetris.rules.handicaps import Handicap
from tetris.rules.messages import ClientTime, Fault, Strategy
from tetris.rules.shapes import HEIGHT, MARGIN, WIDTH

# Double elimination has the most matches.
MatchNumber = Annotated[int, Meta(ge=1, lt=2 * limits.BRACKET)]
TeamNumber = Annotated[int, Meta(ge=1, le=limits.TEAMS)]

FAULTS = {
    "out_of_order": _("That piece came out of order."),
    "unreachable": _("That piece cannot get there."),
    "too_fast": _("That is faster than anyone can play."),
    "too_early": _("The countdown has not finished."),
    "garbage": _("That piece was not placed on the garbage that was sent."),
    "waiting": _("Your well is waiting for a question."),
}


def refusal_for(fault: Fault) -> Refusal:
    return Refusal(fault, FAULTS[fault])


class AddBots(Struct):
    strength: Strength
    count: Annotated[int, Meta(ge=1, le=limits.BOTS)] = 1
    knowledge: Annotated[int, Meta(ge=0, le=100)] | None = None


class Answer(Struct):
    id: int
    value: Any


class ChooseTeam(Struct):
    team: TeamNumber


class SetTeam(Struct):
    seat: SeatNumber
    team: TeamNumber


class SetHandicap(Struct):
    seat: SeatNumber
    handicap: Handicap | None


class SetSeeds(Struct):
    seats: Annotated[list[SeatNumber], Meta(max_length=limits.BRACKET)]


class Ready(Struct):
    match: MatchNumber | None = None


class GiveUp(Struct):
    epoch: int | None = None
    time: ClientTime | None = None
    topped_out: bool = False


class Played(Struct):
    time: ClientTime


class Aim(Struct):
    strategy: Strategy


class Watch(Struct):
    seats: Annotated[list[SeatNumber], Meta(max_length=limits.WATCHED)] | None
    featured: SeatNumber | None = None
    duels_of: SeatNumber | None = None


class Falling(Struct, gc=False):
    piece: Literal["I", "O", "T", "S", "Z", "J", "L"]
    state: Annotated[int, Meta(ge=0, le=3)]
    x: Annotated[int, Meta(ge=-MARGIN, lt=WIDTH)]
    y: Annotated[int, Meta(ge=-MARGIN, lt=HEIGHT)]


class Find(Struct):
    name: Annotated[str, Meta(max_length=100)] = ""


class ShowBracket(Struct):
    root: MatchNumber | None


class Decide(Struct):
    match: MatchNumber
    winner: SeatNumber
