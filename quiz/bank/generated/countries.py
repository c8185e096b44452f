"""Flags, outlines and capitals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import dist
from random import Random

from quiz.bank.entries import Entry, Level
from quiz.bank.generated import atlas
from quiz.bank.generated.atlas import Country
from quiz.bank.generated.choices import WRONG_OPTIONS, choice
from quiz.bank.languages import Language
from quiz.rules.questions import Option, Question
from quiz.rules.questions.base import Image
from rooms.core.spelling import fold

# Wrong options come from this many of the nearest countries. For children, that is from anywhere.
NEAREST = {"children": 50, "medium": 10, "hard": 8}
# In a language that names fewer countries of a level than this, the options would be too alike.
FEWEST = 12
# A capital that shares so many letters in a row with its country gives the answer away. At the
# start, one fewer is enough.
TELLING = 4


@dataclass(frozen=True)
class Fact:
    country: Country
    language: Language
    # Those of its own level, so that the right option is no more familiar than the wrong ones.
    peers: list[Country]
    level: Level

    def options(self, random: Random, *, flags: bool = False) -> list[Country]:
        """This country, and then the wrong ones."""
        near = sorted(self.peers, key=lambda peer: dist(peer.position, self.country.position))
        likely, spare = near[: NEAREST[self.level]], near[NEAREST[self.level] :]
        chosen = [self.country]
        for peer in random.sample(likely, len(likely)) + spare:
            if peer not in chosen and not (flags and any(atlas.are_twins(peer, c) for c in chosen)):
                chosen.append(peer)
            if len(chosen) > WRONG_OPTIONS:
                break
        return chosen

    def names(self, countries: list[Country]) -> list[str]:
        return [self.language.place(country.code) for country in countries]

    @property
    def whereabouts(self) -> str:
        continents = " / ".join(filter(None, map(self.language.place, self.country.continents)))
        return " · ".join(filter(None, [self.language.place(self.country.code), continents]))


Asker = Callable[[Fact, Random], Question]


def flags(language: Language, _random: Random) -> list[Entry]:
    fit = [each for each in atlas.countries() if each.flag]
    return _entries("flags", fit, atlas.FLAG_LEVELS, language, [_name_flag, _pick_flag])


def outlines(language: Language, _random: Random) -> list[Entry]:
    fit = [each for each in atlas.countries() if each.outline]
    return _entries("outlines", fit, atlas.OUTLINE_LEVELS, language, [_name_outline])


def capitals(language: Language, _random: Random) -> list[Entry]:
    fit = [
        each
        for each in atlas.countries()
        if (city := language.city(each.capital, each.zone))
        and not _tells(city, language.place(each.code))
    ]
    return _entries("capitals", fit, atlas.CAPITAL_LEVELS, language, [_name_capital, _capital_of])


def _entries(
    topic: str,
    countries: list[Country],
    levels: Mapping[str, Level],
    language: Language,
    askers: list[Asker],
) -> list[Entry]:
    peers: dict[Level, list[Country]] = {}
    for country in countries:
        if language.place(country.code):
            peers.setdefault(levels.get(country.code, "hard"), []).append(country)
    return [
        Entry(
            f"{topic}-{country.code.lower()}",
            level,
            [partial(asker, Fact(country, language, own, level)) for asker in askers],
            "choice",
        )
        for level, own in peers.items()
        if len(own) >= FEWEST
        for country in own
    ]


def _tells(city: str, country: str) -> bool:
    city, country = fold(city), fold(country)
    run = min(TELLING, len(city), len(country))
    runs = (city[n : n + run] for n in range(len(city) - run + 1))
    return city.startswith(country[: TELLING - 1]) or any(each in country for each in runs)


def _name_picture(fact: Fact, media: str, options: list[Country]) -> Question:
    text = fact.language.say("country")
    return choice(text, fact.names(options), fact.whereabouts, Image(media))


def _name_flag(fact: Fact, random: Random) -> Question:
    return _name_picture(fact, fact.country.flag, fact.options(random, flags=True))


def _name_outline(fact: Fact, random: Random) -> Question:
    return _name_picture(fact, fact.country.outline, fact.options(random))


def _pick_flag(fact: Fact, random: Random) -> Question:
    text = fact.language.say("flag", fact.language.in_sentence(fact.country.code))
    options = [Option(image=Image(each.flag)) for each in fact.options(random, flags=True)]
    return choice(text, options, fact.whereabouts)


def _name_capital(fact: Fact, random: Random) -> Question:
    text = fact.language.say("capital", fact.language.in_sentence(fact.country.code))
    cities = [fact.language.city(each.capital, each.zone) for each in fact.options(random)]
    return choice(text, cities, f"{cities[0]} · {fact.whereabouts}")


def _capital_of(fact: Fact, random: Random) -> Question:
    city = fact.language.city(fact.country.capital, fact.country.zone)
    text = fact.language.say("capital_of", city)
    return choice(text, fact.names(fact.options(random)), f"{city} · {fact.whereabouts}")
