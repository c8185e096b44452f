"""The running order for the time that is left. It is made afresh after every round."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import log

from msgspec import Struct

# The usual lengths are for a party this long. A longer one has longer rounds as well as more.
SHORT_PARTY = 20 * 60
GROWTH = 0.4
FINAL_LENGTH = 1.25
# Guests may take half the usual time, or half as much again. Beyond that it was a mishap.
FASTEST, SLOWEST = 0.6, 1.5


class Format(Struct, frozen=True):
    """A kind of round that suits these guests. All times are seconds."""

    name: str
    shortest: int
    usual: int
    longest: int
    staple: bool


class Slot(Struct, frozen=True):
    format: str
    # To ask of the game.
    seconds: int
    final: bool = False


class Past(Struct):
    slot: Slot
    # How long its play lasted, if it was played to its end.
    took: float | None = None


def running_order(
    formats: Sequence[Format],
    past: Sequence[Past],
    *,
    length: float,
    left: float,
    overhead: float,
    most: int,
) -> list[Slot]:
    """Up to `most` rounds that fill what is `left`, with an `overhead` each. The last is final."""
    growth = (length / SHORT_PARTY) ** GROWTH
    turns = list(islice(_turns(formats, past), most))
    staple = next(each for each in formats if each.staple)
    # A round that would not fit gives way to the final, even straight after a staple.
    orders = [[*turns[:count], last] for count, last in enumerate(turns) if last.staple]
    fitting = [each for each in orders if _least(each, overhead) <= left] or [[staple]]

    def stretch(order: list[Format]) -> float:
        usual = sum(each.usual for each in order) + order[-1].usual * (FINAL_LENGTH - 1)
        return max(left - overhead * len(order), 1) / usual

    best = min(fitting, key=lambda order: abs(log(stretch(order) / growth)))
    slots = []
    for number, each in enumerate(best, 1):
        final = number == len(best)
        wanted = each.usual * stretch(best) * (FINAL_LENGTH if final else 1)
        asked = wanted / _tempo(each, past)
        slots.append(Slot(each.name, round(min(max(asked, each.shortest), each.longest)), final))
    return slots


def _turns(formats: Sequence[Format], past: Sequence[Past]) -> Iterator[Format]:
    """Staples alternate with the rest. Of either, the one that has waited longest is next."""
    last_played = {each.slot.format: number for number, each in enumerate(past)}
    queue = sorted(formats, key=lambda each: (last_played.get(each.name, -1), each.usual))
    staples = [each for each in queue if each.staple]
    sides = [staples, [each for each in queue if not each.staple] or staples]
    if past and any(each.name == past[-1].slot.format for each in staples):
        sides.reverse()
    for pair in zip(*map(cycle, sides), strict=True):
        yield from pair


def _least(order: Sequence[Format], overhead: float) -> float:
    return sum(each.shortest + overhead for each in order)


def _tempo(kind: Format, past: Sequence[Past]) -> float:
    """How long these guests take over a staple, for each second that was asked for.

    The other rounds end early by chance, which says little about the next one.
    """
    played = [each for each in past if each.slot.format == kind.name and each.took is not None]
    if not (played and kind.staple):
        return 1
    tempo = sum(each.took or 0 for each in played) / sum(each.slot.seconds for each in played)
    return min(max(tempo, FASTEST), SLOWEST)
