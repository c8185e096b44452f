"""A clock that leaves out the time for which this process was frozen or its machine asleep."""

import time
from collections.abc import Callable
from functools import cache
from threading import Lock, Thread

# A shorter hold-up passes for lag, which the games allow for.
GAP_SECONDS = 4
PULSE_SECONDS = 0.25
# A process that got a tenth of a core was busy, though one long call kept its pulse waiting.
BUSY_SHARE = 0.1

Source = Callable[[], float]


class AwakeClock:
    """Someone must call `pulse` every `PULSE_SECONDS`. A long silence is then a gap.

    On some systems the steady clock stops during sleep, and only the wall clock shows the gap.
    """

    def __init__(self, steady: Source, wall: Source, cpu: Source) -> None:
        self._steady, self._wall, self._cpu = steady, wall, cpu
        self._lock = Lock()
        self._last = steady(), wall(), cpu()
        self._left_out = 0.0
        self._lost = 0.0

    def now(self) -> float:
        """In milliseconds."""
        (steady, wall, _cpu), left_out = self._last, self._left_out
        now = self._steady()
        # After a gap the event loop may well wake before the pulse does.
        if now - steady > GAP_SECONDS or self._wall() - wall > GAP_SECONDS:
            self.pulse()
            return self.now()
        return (now - left_out) * 1000

    @property
    def lost(self) -> float:
        """The milliseconds of all gaps so far. Read it after `now`, which finds them."""
        return self._lost * 1000

    def pulse(self) -> None:
        with self._lock:
            latest = self._steady(), self._wall(), self._cpu()
            steady, wall, cpu = (new - old for new, old in zip(latest, self._last, strict=True))
            silence = max(steady, wall)
            if silence - cpu / BUSY_SHARE > GAP_SECONDS:
                # No time that was read since the last pulse may turn out to be in the future.
                self._left_out += max(steady - 2 * PULSE_SECONDS, 0)
                self._lost += silence
            self._last = latest


def wall_ms() -> float:
    """Milliseconds since 1970, for what must happen at a time of day."""
    return time.time() * 1000


@cache
def process_clock() -> AwakeClock:
    """Its pulse has a thread, which goes on while the event loop is merely busy."""
    clock = AwakeClock(time.perf_counter, time.time, time.process_time)

    def beat() -> None:
        while True:
            time.sleep(PULSE_SECONDS)
            clock.pulse()

    Thread(target=beat, name="pulse", daemon=True).start()
    return clock
