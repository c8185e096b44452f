"""What a party remembers, beside what any night does."""

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from msgspec import Struct

from night.rules.plan import Past, Slot
from night.state import Night, Opened, Planned


class Round(Past):
    """One for each of the night's games."""

    # Its card and its play, in milliseconds.
    spent: float = 0
    # Whether its guests have been sent back to the party.
    back: bool = False


class Won(Struct):
    seat: int
    title: str
    icon: str
    sentence: str
    best: bool
    # What the sentence was made from. It and the title are in English.
    figure: int = 0


class Party(Night):
    # The host's, from when they start it.
    language: str = "en"
    rounds: list[Round] = []
    plan: list[Slot] = []
    paused: bool = False
    problem: str = ""
    # When the standings give way to the next round, or the awards begin.
    next_at: float | None = None
    awards: list[Won] = []

    def title_of(self, game: Planned | Opened) -> StrOrPromise:
        return gettext_lazy(game.title)
