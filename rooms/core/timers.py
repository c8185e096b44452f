"""A room's timers, on the room's clock. They are not saved: a match sets them again to resume."""

from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count

Step = Callable[[], None]


class Timers:
    def __init__(self) -> None:
        self._heap: list[tuple[float, int, Hashable]] = []
        self._set: dict[Hashable, tuple[int, Step]] = {}
        self._serials = count()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._set

    def __len__(self) -> int:
        return len(self._set)

    def set(self, key: Hashable, when: float, step: Step) -> None:
        serial = next(self._serials)
        self._set[key] = (serial, step)
        heappush(self._heap, (when, serial, key))

    def cancel(self, key: Hashable) -> None:
        self._set.pop(key, None)

    def next_time(self) -> float | None:
        while self._heap:
            when, serial, key = self._heap[0]
            if key in self._set and self._set[key][0] == serial:
                return when
            heappop(self._heap)
        return None

    def pop_due(self, now: float) -> Step | None:
        when = self.next_time()
        if when is None or when > now:
            return None
        return self._set.pop(heappop(self._heap)[2])[1]
