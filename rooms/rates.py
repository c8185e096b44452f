"""The one rate limiter: for sockets, datagrams and guesses at a code."""

from dataclasses import dataclass


@dataclass(slots=True)
class RateLimit:
    """A token bucket: `burst` uses at once, then `per_second`. Times are in milliseconds."""

    burst: int
    per_second: float
    _spent: float = 0
    _at: float = 0

    def allows(self, now: float, uses: int = 1) -> bool:
        self._spent = max(0, self._spent - (now - self._at) * self.per_second / 1000)
        self._at = now
        return self._spent + uses <= self.burst

    def take(self, now: float, uses: int = 1) -> bool:
        """Count the uses, unless they are past the limit."""
        allowed = self.allows(now, uses)
        if allowed:
            self._spent += uses
        return allowed

    def charge(self, uses: int) -> None:
        """Count work that is already done."""
        self._spent += uses
