"""Cards as questions: one side is asked, and the other is typed, or chosen among other cards'."""

import re
from collections import defaultdict
from contextlib import suppress
from random import Random
from statistics import median
from typing import Any

from django.utils.translation import gettext as _

from quiz.rules.questions import Question
from quiz.rules.questions.gaps import Gap, Gaps
from quiz.rules.questions.typed import Typed
from rooms.core.spelling import fold

from .. import attachments, limits, rich
from ..doubts import Alternative
from ..reading import Reading, right_and_wrong
from ..report import UnusableQuestion
from .card import Card

CLOZE = re.compile(r"\{\{c[0-9]+::((?>(?:(?!::|\}\}|\{\{c).)*))(?:::([^{}]*+))?\}\}", re.DOTALL)
WRONG_OPTIONS = 3
# How many other cards are tried for them, so that a large deck costs no more for each card.
TRIED = 30
# Nobody types a longer answer word for word.
LONG = 40
SYNONYMS = re.compile(r"\s*[,;/\n]\s*")


def deal(cards: list[Card], reading: Reading) -> None:
    limits.check_questions(len(cards))
    pairs = {at: sides for at, card in enumerate(cards) if (sides := _sides(card))}
    asked, is_choice = _ask(list(pairs.values()), reading) if pairs else (0, False)
    deck = _Deck([(sides[asked].markup, sides[1 - asked].markup) for sides in pairs.values()])
    if any(any(map(str.strip, card.sides[2:])) for card in cards):
        reading.note(_("Only the first two fields of each card were used."))
    several_decks = len({card.deck for card in cards}) > 1
    for at, card in enumerate(cards):
        reading.enter_round(card.deck.rpartition("::")[2] * several_decks)
        with reading.at(card.place, "".join(card.sides[:1])):
            if card.is_joined:
                reading.note(_("The lines below it were taken as part of its second side."))
            if at in pairs:
                prompt, answer = pairs[at][asked], pairs[at][1 - asked]
                fields = attachments.prompt(reading, prompt)
                question = deck.question(attachments.words(reading, answer), is_choice, fields)
            else:
                question = _cloze(card, reading)
            reading.add(rich.settled(question))


def _sides(card: Card) -> list[rich.Text]:
    """Both sides of an ordinary card. What is wrong with any other is said in its turn."""
    if len(card.sides) > 1 and not CLOZE.search(card.sides[0]):
        with suppress(UnusableQuestion):
            return list(map(card.convert, card.sides[:2]))
    return []


def _ask(pairs: list[list[rich.Text]], reading: Reading) -> tuple[int, bool]:
    front, back = (rich.literal(side.markup) for side in pairs[0])
    fronts, backs = (median(len(sides[at].markup) for sides in pairs) for at in (0, 1))
    are_questions = 2 * sum(sides[0].markup.endswith("?") for sides in pairs) > len(pairs)
    sides = [
        Alternative("front", _("The first side"), f"{front} → {back}"),
        Alternative("back", _("The second side"), f"{back} → {front}"),
    ]
    guess = "back" if backs > LONG >= fronts > 0 and not are_questions else "front"
    side = reading.ask("side", _("Which side is the question?"), sides, guess=guess, required=False)
    ways = [
        Alternative("typed", _("They type the answer")),
        Alternative("choice", _("They choose among the answers of several cards")),
    ]
    guess = "choice" if (fronts if side == "back" else backs) > LONG and len(pairs) > 1 else "typed"
    way = reading.ask("cards", _("How do players answer?"), ways, guess=guess, required=False)
    return int(side == "back"), way == "choice"


class _Deck:
    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        self._answers = list(dict.fromkeys(answer for _prompt, answer in pairs if answer))
        # The answers of all cards that ask the same, and of those that ask something alike.
        self._same: dict[str, dict[str, None]] = defaultdict(dict)
        self._alike: dict[str, set[str]] = defaultdict(set)
        self._meanings = {text: _meanings(text) for pair in pairs for text in pair}
        for prompt, answer in pairs:
            if prompt:
                self._same[prompt][answer] = None
            for meaning in self._meanings[prompt]:
                self._alike[meaning] |= self._meanings[answer]

    def question(self, answer: str, is_choice: bool, fields: dict[str, Any]) -> Question:
        prompt = fields["text"]
        if not answer:
            raise UnusableQuestion(_("The side with its answer has no text."))
        if not is_choice:
            texts = map(rich.literal, filter(None, {answer: None} | self._same[prompt]))
            accepted = (each for text in texts for each in _accepted(text))
            return Typed(accepted=list(dict.fromkeys(accepted)), **fields)
        if not (wrong := self._wrong(prompt, answer)):
            raise UnusableQuestion(_("No other card has an answer that is wrong for it."))
        return right_and_wrong([answer], wrong, **fields)

    def _wrong(self, prompt: str, answer: str) -> list[str]:
        right = [self._meanings[answer], *(self._alike[each] for each in self._meanings[prompt])]
        others = Random(f"{prompt}\n{answer}").sample(self._answers, min(TRIED, len(self._answers)))
        wrong = (
            other
            for other in others
            if other != answer and all(each.isdisjoint(self._meanings[other]) for each in right)
        )
        return list(wrong)[:WRONG_OPTIONS]


def _meanings(markup: str) -> set[str]:
    """Each of "big, large (size)" may be another card's answer too."""
    text = rich.literal(markup)
    parts = SYNONYMS.split(re.sub(r"\([^()]*\)", "", text))
    return {folded for part in [text, *parts] if (folded := fold(part.strip()))}


def _accepted(text: str) -> list[str]:
    """A comma may separate two parts of one answer, so only surer signs make several."""
    whole = " ".join(text.split())
    parts = re.split("; | / ", whole)
    is_words = len(text) <= LONG and not re.search(r"[\d=()]", text)
    return [whole, *parts] if is_words and all(map(fold, parts)) else [whole]


def _cloze(card: Card, reading: Reading) -> Question:
    source = "".join(card.sides[:1])
    if not (found := CLOZE.findall(source)):
        for side in card.sides[:2]:
            card.convert(side)
        raise UnusableQuestion(_("It has only one side."))
    blanked = CLOZE.sub(lambda gap: rich.GAP + (f" ({gap[2]})" if gap[2] else ""), source)
    if "{{c" in blanked:
        raise UnusableQuestion(_("It has a gap inside another."))
    fields = attachments.prompt(reading, card.convert(blanked))
    explanation = attachments.words(reading, card.convert("".join(card.sides[1:2])))
    gaps = [Gap([rich.literal(card.convert(answer).markup)]) for answer, _hint in found]
    return Gaps(gaps=gaps, explanation=explanation, **fields)
