"""The bank's topics, and where each gets its entries."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from quiz.bank import reading
from quiz.bank.entries import Entry
from quiz.bank.generated import arithmetic, countries, elements
from quiz.bank.languages import Language


@dataclass(frozen=True)
class Topic:
    title: StrOrPromise
    emoji: str
    entries: Callable[[Language, Random], Sequence[Entry]]
    endless: bool = True
    # Whether children get it without having asked for it.
    for_children: bool = True


_WRITTEN = {
    "animals": (_("Animals"), "🦊"),
    "nature": (_("Nature"), "🌋"),
    "body": (_("The body"), "🧠"),
    "science": (_("Science"), "🔬"),
    "space": (_("Space"), "🚀"),
    "geography": (_("Geography"), "🌍"),
    "history": (_("History"), "🏺"),
    "art": (_("Art"), "🎨"),
    "stories": (_("Stories"), "📚"),
    "music": (_("Music"), "🎺"),
    "sport": (_("Sport"), "🏀"),
    "food": (_("Food"), "🍜"),
    "words": (_("Words"), "💬"),
    "numbers": (_("Numbers"), "🎲"),
    "inventions": (_("Inventions"), "💡"),
}

TOPICS = {
    **{
        name: Topic(title, emoji, partial(reading.entries, name), endless=False)
        for name, (title, emoji) in _WRITTEN.items()
    },
    "flags": Topic(_("Flags"), "🚩", countries.flags),
    "outlines": Topic(_("Country outlines"), "🗺️", countries.outlines),
    "capitals": Topic(_("Capitals"), "🏛️", countries.capitals),
    "elements": Topic(_("Elements"), "🧪", elements.entries, for_children=False),
    "arithmetic": Topic(_("Mental arithmetic"), "🧮", arithmetic.entries),
}
