"""When homework can be done, and by whom. Times are milliseconds since 1970, on the wall clock."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from ..problems import Foul, gettext_noop

# How long an answer may be on its way once time is up. From home that is longer than in a room.
GRACE_MS = 2000
# Any further ahead, and the year has been mistyped.
MOST_DAYS = 400
DAY_MS = 24 * 3600 * 1000


class Pupil(Protocol):
    """A seat."""

    number: int
    member: int | None
    extra_time: float


def check_times(opens: float | None, deadline: float | None, wall: float) -> None:
    if max(opens or 0, deadline or 0) > wall + MOST_DAYS * DAY_MS:
        raise Foul("bad_time", gettext_noop("That is more than a year away. Check the date."))
    if deadline is not None and deadline <= wall:
        raise Foul("bad_time", gettext_noop("That deadline has passed. Choose a later one."))
    if deadline is not None and opens is not None and deadline <= opens:
        raise Foul("bad_time", gettext_noop("The deadline must come after the opening time."))


class Schedule(Struct):
    """The times as they now stand, which the teacher may have changed from the settings."""

    opens: float | None = None
    deadline: float | None = None
    # Later deadlines. A member's is by their id, since they have no seat until they have come.
    by_seat: dict[int, float] = {}
    by_member: dict[int, float] = {}
    # The teacher's multiples of each time limit, by seat. They overrule a member's own.
    factors: dict[int, float] = {}

    def has_opened(self, wall: float) -> bool:
        return self.opens is None or self.opens <= wall

    def deadline_of(self, seat: int | None, member: int | None) -> float | None:
        if self.deadline is None:
            return None
        return max(
            self.deadline, self.by_seat.get(seat or 0, 0), self.by_member.get(member or 0, 0)
        )

    def is_late(self, pupil: Pupil, wall: float) -> bool:
        return has_passed(self.deadline_of(pupil.number, pupil.member), wall)

    def factor_of(self, pupil: Pupil) -> float:
        return self.factors.get(pupil.number, pupil.extra_time)

    def extend(self, seat: int | None, member: int | None, until: float | None) -> None:
        """With no `until`, back to everyone's deadline."""
        self.by_seat.pop(seat or 0, None)
        self.by_member.pop(member or 0, None)
        if until is not None and member is not None:
            self.by_member[member] = until
        elif until is not None and seat is not None:
            self.by_seat[seat] = until

    def end(self, wall: float) -> None:
        self.deadline = min(self.deadline or wall, wall)
        self.opens = self.opens if self.has_opened(wall) else None
        for later in (self.by_seat, self.by_member):
            later.update({pupil: wall for pupil, until in later.items() if until > wall})

    def next_change(self, wall: float) -> float | None:
        return min((moment for moment in self._changes() if moment > wall), default=None)

    def _changes(self) -> Iterator[float]:
        if self.opens is not None:
            yield self.opens
        if self.deadline is not None:
            for deadline in (self.deadline, *self.by_seat.values(), *self.by_member.values()):
                yield deadline + GRACE_MS


def has_passed(deadline: float | None, wall: float) -> bool:
    return deadline is not None and deadline + GRACE_MS <= wall
