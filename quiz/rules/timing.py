"""A question's clock. All times are milliseconds on the room's clock."""

from unicodedata import east_asian_width

from msgspec import Struct

# How long an answer may be in flight once a question has closed: a retransmission on poor Wi-Fi.
GRACE_MS = 500

# The key needs this long to reach every phone. A modified client can read meanwhile, so the
# longest lead and the lag allowance of 200 ms together stay within 300 ms.
SHORTEST_LEAD_MS = 50
LEAD_MS_PER_SEAT = 0.04
LONGEST_LEAD_MS = 100

# 3, 2, 1.
COUNT_IN_MS = 3000
# About 200 words a minute. A Chinese, Japanese or Korean character says as much as three letters.
MS_PER_LETTER = 50
LETTERS_PER_WIDE_CHARACTER = 3
LONGEST_READ_MS = 30_000


def letters_in(text: str) -> int:
    return sum(LETTERS_PER_WIDE_CHARACTER if east_asian_width(c) == "W" else 1 for c in text)


def time_to_read(text: str) -> int:
    return min(letters_in(text) * MS_PER_LETTER, LONGEST_READ_MS)


def lead(seats: int) -> float:
    return min(SHORTEST_LEAD_MS + LEAD_MS_PER_SEAT * seats, LONGEST_LEAD_MS)


class Timer(Struct):
    # The opening instant, moved on by the length of each pause.
    at: float = 0
    added: float = 0
    paused_at: float | None = None

    def elapsed(self, now: float) -> float:
        return (now if self.paused_at is None else min(now, self.paused_at)) - self.at

    def pause(self, now: float) -> None:
        if self.paused_at is None:
            self.paused_at = now

    def resume(self, now: float) -> None:
        self.at = now - self.elapsed(now)
        self.paused_at = None

    def add(self, extra: float, limit: float, now: float) -> None:
        """Give `extra` more, counted from now if time was already up."""
        self.added = max(self.added, self.elapsed(now) - limit) + extra


class Countdown(Struct, frozen=True):
    """Until the game goes on by itself."""

    # The latest, or 0.
    turn: int
    ends: float
    length: float
    paused_at: float | None
