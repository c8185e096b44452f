"""The chemical elements: by name in English, and by symbol and number in every language."""

from functools import cache, partial
from random import Random

import msgspec

from quiz.bank.entries import Entry, Level
from quiz.bank.generated.choices import WRONG_OPTIONS, choice
from quiz.bank.generated.pictures import DATA
from quiz.bank.languages import Language
from quiz.rules.questions import Option, Question
from quiz.rules.questions.order import Order

# How familiar they are, model-labelled. The others are hard.
EASY = "H He C N O Ne Al Si Cl Ca Zn Li Mg S"
KNOWN = "Be B F Na P Ar K Ti Cr Mn Fe Co Ni Cu Br Kr Ag Sn I Xe Ba Pt Au Hg Pb Rn Ra U Pu"
# Schools teach the first twenty by number. Of the others, it is fair to ask only roughly where.
BY_HEART = 20
# Wrong options come from this many of the likeliest.
LIKELY = 6


class Element(msgspec.Struct, frozen=True):
    number: int
    symbol: str
    name: str

    @property
    def level(self) -> Level:
        if self.symbol in EASY.split():
            return "children"
        return "medium" if self.symbol in KNOWN.split() else "hard"


@cache
def table() -> list[Element]:
    return msgspec.json.Decoder(Element).decode_lines((DATA / "elements.jsonl").read_bytes())


def entries(language: Language, _random: Random) -> list[Entry]:
    found = []
    for element in table():
        forms = [_symbol, _name] if language.is_english else [_number]
        if element.level != "children" and (element.level == "hard" or not language.is_english):
            forms.append(_order)
        asked = [partial(form, element, language) for form in forms]
        found.append(Entry(f"elements-{element.symbol.lower()}", element.level, asked))
    return found


def _symbol(element: Element, language: Language, random: Random) -> Question:
    # Wrong symbols look like the name, or like the right one.
    letters = {*element.name.lower(), *element.symbol.lower()}
    wrong = _likely(
        {
            other: 2 * (other.symbol[0] in (element.name[0], element.symbol[0]))
            + (other.symbol[-1].lower() in letters)
            for other in _others(element)
        },
        random,
    )
    text = language.say("symbol", element.name.lower())
    return choice(text, (each.symbol for each in [element, *wrong]), _fact(element, language))


def _name(element: Element, language: Language, random: Random) -> Question:
    first, last = element.symbol[0], element.symbol[-1].lower()
    wrong = _likely(
        {other: 2 * (other.name[0] == first) + (last in other.name) for other in _others(element)},
        random,
    )
    text = language.say("symbol_of", element.symbol)
    return choice(text, (each.name for each in [element, *wrong]), _fact(element, language))


def _number(element: Element, language: Language, random: Random) -> Question:
    step = 1 if element.number <= BY_HEART and element.level != "children" else 4
    apart = [other for other in _others(element) if abs(other.number - element.number) >= step]
    wrong = _likely(
        {
            other: len(table()) * (other.level == element.level)
            - abs(other.number - element.number)
            for other in apart
        },
        random,
    )
    text = language.say("element", element.number)
    return choice(text, (each.symbol for each in [element, *wrong]), _numbered([element]))


def _order(element: Element, language: Language, random: Random) -> Question:
    """The others are familiar, and no two are neighbours in the table."""
    chosen = [element]
    for _ in range(WRONG_OPTIONS):
        apart = [
            other
            for other in table()
            if other.level != "hard" and all(abs(other.number - e.number) > 4 for e in chosen)
        ]
        chosen.append(random.choice(apart))
    chosen.sort(key=lambda each: each.number)
    return Order(
        text=language.say("element_order"),
        options=[Option(each.name if language.is_english else each.symbol) for each in chosen],
        explanation=_numbered(chosen),
    )


def _others(element: Element) -> list[Element]:
    return [other for other in table() if other != element]


def _likely(likeness: dict[Element, int], random: Random) -> list[Element]:
    ranked = sorted(likeness, key=lambda other: (-likeness[other], random.random()))
    return random.sample(ranked[:LIKELY], WRONG_OPTIONS)


def _fact(element: Element, language: Language) -> str:
    return language.say("element_fact", element)


def _numbered(elements: list[Element]) -> str:
    return " · ".join(f"{each.symbol} {each.number}" for each in elements)
