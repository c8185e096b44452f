"""Which entries make a draw: those not had before, spread over topics, levels and types."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import ceil
from random import Random

from quiz.bank.entries import LEVELS, Entry, Level

# When an entry was last had, by whoever matters most first. It sorts the longest ago to the front.
Recency = tuple[float, ...]
NEVER: Recency = ()
# How far down each pile to look for another type of question than the last.
LOOK_AHEAD = 2
# How much of a mix one topic may fill to spare it repeats.
LARGEST_PART = 0.4


def pick(
    entries: Iterable[Entry], count: int, had: Mapping[str, Recency], random: Random, *, even: bool
) -> list[Entry]:
    """There must be enough entries, or an endless one.

    With `even`, every topic gets the same share, even if that means repeats. Otherwise it may get
    twice that, and more only in place of repeats. But sums, which never run out, do not take over.
    """
    piles = _piles(entries, had, random)
    share = ceil(count / len({topic for topic, _level in piles})) * (1 if even else 2)
    most = share if even else max(share, int(count * LARGEST_PART))
    picked: list[Entry] = []
    uses: Counter[str] = Counter()
    topics: Counter[str] = Counter()
    levels: Counter[Level] = Counter()

    def cost(entry: Entry) -> tuple[object, ...]:
        return (
            uses[entry.id],
            topics[entry.topic] >= most,
            entry.id in had,
            topics[entry.topic] >= share,
            had.get(entry.id, NEVER),
            topics[entry.topic],
            (levels[entry.level] + 0.5) / LEVELS[entry.level],
            bool(picked) and entry.type == picked[-1].type,
            random.random(),
        )

    while len(picked) < count:
        entry = min((each for pile in piles.values() for each in pile[:LOOK_AHEAD]), key=cost)
        pile = piles[entry.topic, entry.level]
        pile.remove(entry)
        if entry.endless:
            pile.append(entry)
        picked.append(entry)
        uses[entry.id] += 1
        topics[entry.topic] += 1
        levels[entry.level] += 1
    return picked


def warming_up(entries: list[Entry], random: Random) -> list[Entry]:
    """Shuffled, with the easier ones tending to come first."""
    rank = list(LEVELS).index
    return sorted(entries, key=lambda entry: rank(entry.level) + random.uniform(0, len(LEVELS)))


def evenly(entries: list[Entry], longest: int) -> Iterator[list[Entry]]:
    """In as few parts as will do, of about the same length."""
    parts = ceil(len(entries) / longest)
    for n in range(parts):
        yield entries[n * len(entries) // parts : (n + 1) * len(entries) // parts]


def _piles(
    entries: Iterable[Entry], had: Mapping[str, Recency], random: Random
) -> dict[tuple[str, Level], list[Entry]]:
    piles = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (had.get(entry.id, NEVER), random.random())):
        piles[entry.topic, entry.level].append(entry)
    return piles
