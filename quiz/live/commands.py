"""The data of the quiz's commands. docs/quiz-protocol.md describes them."""

from typing import Annotated

from msgspec import Meta, Struct

from quiz.rules.limits import MAX_TYPED
from quiz.rules.opinions import Standing
from rooms.core.protocol import Milliseconds, SeatNumber

Count = Annotated[int, Meta(ge=0, le=1_000_000)]

# Ten minutes at a go; double time is the usual accommodation, and five times is ample.
MAX_ADDED_SECONDS = 600
MAX_FACTOR = 5
MAX_ADJUSTMENT = 1_000_000_000
# A screen holds three questions, and a few more after skips and replays.
MAX_LOADED = 8
# Entries in one list for the host. A search finds the others.
MAX_LISTED = 1000

Text = Annotated[str, Meta(max_length=MAX_TYPED)]


class Tap(Struct, gc=False):
    turn: Count
    # Each type of question checks its own shape of answer.
    value: object
    stamp: Milliseconds | None = None


class Fetch(Struct):
    index: Count


class Loaded(Struct):
    indexes: Annotated[frozenset[Count], Meta(max_length=MAX_LOADED)]


class Review(Struct):
    offset: Count = 0


class JoinTeam(Struct):
    team: Count


class Step(Struct, kw_only=True):
    step: int | None = None


class AddTime(Step):
    seconds: Annotated[int, Meta(ge=1, le=MAX_ADDED_SECONDS)]


class Replay(Step):
    index: Count | None = None


class Void(Struct):
    index: Count
    void: bool = True


class Rekey(Struct):
    index: Count
    key: object


class Accept(Struct):
    index: Count
    value: object
    accept: bool = True


class Check(Struct):
    index: Count


class Hide(Check):
    value: str
    hide: bool = True


class ListEntries(Check):
    standing: Standing = "shown"
    search: Text = ""
    most: Annotated[int, Meta(ge=1, le=MAX_LISTED)] = 50


class Moderate(Check):
    texts: Annotated[list[Text], Meta(max_length=MAX_LISTED)]
    show: bool


class ShowLive(Struct):
    live: bool


class Adjust(Struct):
    seat: SeatNumber
    points: Annotated[int, Meta(ge=-MAX_ADJUSTMENT, le=MAX_ADJUSTMENT)]


class ExtraTime(Struct):
    seat: SeatNumber
    factor: Annotated[float, Meta(ge=1, le=MAX_FACTOR)]


class SetTeam(JoinTeam):
    seat: SeatNumber
    from_now: bool = False
