"""What a room has said to an unscored question, and how much of that the room may see."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from typing import Literal
from zlib import crc32

from rooms.core.rudeness import is_rude

from .matching import REMEMBERED
from .questions.base import Bar, Question, Value
from .questions.written import Written

Standing = Literal["shown", "waiting", "hidden"]
# A rude spelling is kept apart, so that it neither names an innocent entry nor takes it down.
Key = tuple[str, bool]

_is_rude = lru_cache(REMEMBERED)(is_rude)


def key_of(question: Written, text: str) -> Key:
    return question.folded(text), _is_rude(text)


@dataclass(slots=True, eq=False)
class Entry:
    """All that was written which counts as the same."""

    # Breaks ties, so that no list tells in which order its entries came.
    id: int
    standing: Standing
    rude: bool
    # The spelling that the host let through. No other may then stand for it.
    approved: str | None
    count: int = 0
    spellings: Counter[str] = field(default_factory=Counter)

    @property
    def text(self) -> str:
        return self.approved or max(self.spellings, key=lambda text: (self.spellings[text], text))

    @property
    def bar(self) -> Bar:
        return Bar(self.id, self.text, self.count, right=False)

    def weight(self) -> tuple[int, int]:
        return self.count, self.id


class Opinions:
    """Counted as they come, so that showing them costs the same in a room of any size."""

    def __init__(self, question: Question, tally: Mapping[Value, int]) -> None:
        self.question = question
        self.tally: Counter[Value] = Counter()
        self.answered = 0
        for value, count in tally.items():
            self.add(value, count)

    def add(self, value: Value, count: int = 1) -> None:
        self.tally[value] += count
        self.answered += count

    def spread(self) -> list[Bar]:
        return self.question.spread(self.tally, ())

    def so_far(self) -> list[Bar]:
        """The spread while answers still come in."""
        return self.spread()


class Entries(Opinions):
    """Opinions in people's own words. Only an entry that is `shown` ever gets into a bar."""

    question: Written

    def __init__(
        self,
        question: Written,
        tally: Mapping[Value, int],
        *,
        hidden: Iterable[str],
        approved: Sequence[str],
        needs_approval: bool,
    ) -> None:
        self.entries: dict[Key, Entry] = {}
        self._hidden = {key_of(question, text) for text in hidden}
        self._approved = {key_of(question, text): text for text in approved}
        self._needs_approval = needs_approval
        # In the order in which they became fit to show.
        self._shown: dict[Key, Entry] = {}
        # Counts only rise, so the next leaders are among the last and those that have risen since.
        self._contenders: set[Entry] = set()
        super().__init__(question, tally)
        for key in self._approved:
            if key in self._shown:
                self._shown[key] = self._shown.pop(key)

    def add(self, value: Value, count: int = 1) -> None:
        super().add(value, count)
        for text in self.question.entries_in(value):
            key = key_of(self.question, text)
            entry = self.entries.get(key) or self._begin(key)
            entry.count += count
            entry.spellings[text] += count
            if entry.standing == "shown":
                self._contenders.add(entry)

    def spread(self) -> list[Bar]:
        leaders = nlargest(self.question.on_screen, self._contenders, key=Entry.weight)
        self._contenders = set(leaders)
        return [entry.bar for entry in leaders]

    def so_far(self) -> list[Bar]:
        if not self.question.in_turn:
            return self.spread()
        latest = islice(reversed(self._shown.values()), self.question.on_screen)
        return [entry.bar for entry in sorted(latest, key=Entry.weight, reverse=True)]

    def leading(self, most: int) -> list[Bar]:
        return [entry.bar for entry in nlargest(most, self._shown.values(), key=Entry.weight)]

    def ranked(self) -> list[Entry]:
        """Whatever their standing, and so only for the host."""
        return sorted(self.entries.values(), key=Entry.weight, reverse=True)

    def _begin(self, key: Key) -> Entry:
        folded, rude = key
        standing: Standing = "shown"
        if key in self._hidden or (rude and key not in self._approved):
            standing = "hidden"
        elif self._needs_approval and key not in self._approved:
            standing = "waiting"
        entry = Entry(crc32(folded.encode(), rude), standing, rude, self._approved.get(key))
        self.entries[key] = entry
        if standing == "shown":
            self._shown[key] = entry
        return entry
