"""How a game offers itself to a party: its `GameType.party_rounds`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rooms import limits
from rooms.core.draws import DRAWN, in_language
from rooms.core.match import Standing


@dataclass(frozen=True)
class Order:
    """What a party asks of one round."""

    seconds: int
    children: bool
    # The host's.
    language: str

    def draw(self, questions: int) -> dict[str, object]:
        """The settings for fresh questions that suit the guests."""
        level = "children" if self.children else "mixed"
        drawn = {"quiz": DRAWN, "draw_level": level, "draw_questions": questions}
        return drawn | in_language(self.language)


@dataclass(frozen=True)
class Award:
    title: StrOrPromise
    icon: str
    # A guest's results in the rounds of this kind -> their figure. With 0 they are not in the race.
    figure: Callable[[Sequence[Standing]], int]
    # The figure in words. It says what the guest did, and never that nobody did better.
    sentence: Callable[[int], str]
    lowest_wins: bool = False


@dataclass(frozen=True)
class PartyRound:
    name: str
    title: StrOrPromise
    # The teaching card: three steps that are read in ten seconds.
    steps: Sequence[StrOrPromise]
    # The settings, as the API takes them, with which it lasts about as long as ordered.
    settings: Callable[[Order], dict[str, object]]
    # Seconds of play: the least, the usual in a short party, and the most.
    seconds: tuple[int, int, int]
    guests: range = range(1, limits.SEATS + 1)
    # A staple is every other round, and the final. The rest take turns in between.
    staple: bool = False
    takes_latecomers: bool = False
    awards: Sequence[Award] = ()


def total(name: str) -> Callable[[Sequence[Standing]], int]:
    """For an award: the sum of one of the standings' `details`."""
    return lambda results: sum(result.details[name] for result in results)
