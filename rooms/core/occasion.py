"""What the rooms of one occasion share. An occasion is a game together with its child games."""

from typing import TypedDict, cast

from msgspec import Struct

from rooms.core.seats import Seat


class Changes(TypedDict, total=False):
    """What can change about a guest. Each is saved by itself, since two rooms may both be at it."""

    name: str
    about: str
    picture: str
    picture_barred: bool
    member: int | None
    stamp: str
    extra_time: float
    origin: int | None
    device: str
    claimant: str
    token_version: int
    hosts: bool
    removed: bool
    banned: bool


class Rules(TypedDict, total=False):
    locked: bool
    name_filter: bool


class News(Struct):
    """How an occasion stands in the database, with what has changed since some revision."""

    revision: int
    rules: Rules
    # As seats of the parent.
    guests: list[Seat]
    # The codes of the child games whose results were stored.
    results: list[str]
    # The game that the guests have gone on to.
    rematch: str | None


def differences(seat: Seat, other: Seat, *, besides: set[str]) -> Changes:
    names = Changes.__optional_keys__ - besides
    found = {n: value for n in names if (value := getattr(other, n)) != getattr(seat, n)}
    return cast(Changes, found)
