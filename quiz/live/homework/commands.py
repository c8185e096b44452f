"""The data of homework's own commands."""

from typing import Annotated

from msgspec import Meta, Struct

from quiz.live.commands import Count
from rooms.core.protocol import SeatNumber

# Milliseconds since 1970.
Moment = Annotated[float, Meta(ge=0, le=1e13)]


class GoOn(Struct):
    attempt: Count


class PutOff(GoOn):
    index: Count


class Answer(PutOff):
    # Each type of question checks its own shape of answer. Null leaves it unanswered.
    value: object


class HandIn(GoOn):
    final: bool = False


class Practise(Struct):
    index: Count
    value: object


class SetTimes(Struct):
    opens: Moment | None
    deadline: Moment | None


class Extend(Struct):
    until: Moment | None
    seat: SeatNumber | None = None
    member: Annotated[int, Meta(ge=1, le=2**53)] | None = None
