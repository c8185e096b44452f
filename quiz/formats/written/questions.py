"""Makes a question of a draft, or says why it cannot be sure enough to."""

import re
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from quiz.rules import limits, truths
from quiz.rules.questions import Option, Question
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.order import Order
from quiz.rules.questions.truefalse import TrueFalse
from quiz.rules.questions.typed import Typed

from .. import attachments, credit, rich
from ..reading import Reading, choice, keeps_order
from ..report import UnusableQuestion
from . import marks, options, text2qti
from .drafts import Draft
from .keys import Key, Keys, Options, truth
from .lines import Converter, Line

SELECT_ALL = re.compile(r"(?i)\b(?:select|choose|check|tick|mark) all\b|all that apply")
IN_ORDER = re.compile(r"(?i)\b(?:order|arrange|sort|rank|sequence)\b")
TRUE_OR_FALSE = re.compile(r"(?i)true\s*(?:or|/)\s*false|\bT\s?/\s?F\b")
ALSO = re.compile(r"(.+?)\s*\((?:(?:also )?accept:?|or|also) ([^()]+)\)\.?", re.IGNORECASE)
# What publishers' test banks write after each key.
EXAMVIEW = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|MSC):.*")
REMARKED = re.compile(r"(.*?\w\W?)(?:\s+[-–—]\s+|\s*\(|\.\s+)(.+)")


class Builder:
    def __init__(self, drafts: list[Draft], convert: Converter, reading: Reading) -> None:
        self.convert, self.reading = convert, reading
        self.keys = Keys(reading)
        for draft in drafts:
            options.find_unlettered(draft)
            if draft.key and draft.options:
                words = [option.head.words for option in draft.options]
                self.keys.learn(draft.key.words, Options(options.labels(draft), words))
        self._are_notes = options.are_notes(drafts)
        bare = [d.key.words.upper() for d in drafts if d.key and not d.options]
        self._has_truths = {"T", "F"} <= set(bare) and sum(len(key) == 1 for key in bare) == sum(
            key in ("T", "F") for key in bare
        )

    def question(self, draft: Draft) -> Question:
        if draft.fault:
            raise UnusableQuestion("%(reason)s", reason=draft.fault)
        if self._are_notes and options.may_be_notes(draft):
            raise UnusableQuestion(_("It reads like notes. If it is a question, end it with a ?."))
        for note in draft.notes:
            self.reading.note("%(note)s", note=note)
        if draft.pairs:
            sides = [(self._side(left), self._side(right)) for left, right in draft.pairs]
            return credit.matching(sides, **self._fields(draft))
        if not draft.options:
            return self._without_options(draft)
        if len(draft.options) > limits.MAX_OPTIONS:
            message = _("It has %(has)d options, and a question can have %(most)d.")
            raise UnusableQuestion(message, has=len(draft.options), most=limits.MAX_OPTIONS)
        options.check_order(draft)
        marked = self._marked(draft)
        listed = [attachments.option(self.reading, self.convert(o.lines)) for o in draft.options]
        key = self._key(draft, listed, marked)
        fields = self._fields(draft, key.remark)
        return self._with_options(draft, listed, key.places, fields)

    def _marked(self, draft: Draft) -> list[int]:
        ticked, emphasised = marks.ticked(draft.options), marks.emphasised(draft.options)
        if ticked and emphasised and ticked != emphasised:
            raise UnusableQuestion(_("One option is ticked, and another is emphasised."))
        if ticked or (draft.key and draft.key.words):
            return ticked or emphasised
        if len(emphasised) > 1:
            self.reading.note(_("Several options are emphasised, so all of those are needed."))
        if not emphasised and (starred := marks.starred(draft.options)):
            self.reading.note(_("The option with a * was taken as the right one."))
            return starred
        return emphasised

    def _key(self, draft: Draft, listed: list[Option], marked: list[int]) -> Key:
        if not (words := self._words(draft.key)):
            if not marked:
                raise _no_key()
            return Key(marked)
        texts = [rich.literal(option.text) for option in listed]
        key = self.keys.read(words, Options(options.labels(draft), texts))
        if marked and set(marked) != set(key.places):
            message = _("Its answer is “%(key)s”, but another option is marked.")
            raise UnusableQuestion(message, key=words)
        return key

    def _with_options(
        self, draft: Draft, listed: list[Option], places: list[int], fields: dict[str, Any]
    ) -> Question:
        correct = sorted(set(places))
        names_all = draft.key and len(correct) == len(listed)
        if names_all and (places != correct or IN_ORDER.search(fields["text"])):
            return Order(options=[listed[at] for at in places], **fields)
        either = draft.key and re.search(r"\bor\b", draft.key.words) and len(correct) > 1
        if either and not any(" or " in option.text for option in listed):
            return choice(listed, correct, **fields)
        if len(correct) > 1 or SELECT_ALL.search(fields["text"]):
            return Multi(options=listed, correct=correct, shuffle=not keeps_order(listed), **fields)
        if tuple(option.text.capitalize() for option in listed) in truths.PAIRS:
            return TrueFalse(options=listed, correct=correct, **fields)
        return choice(listed, correct, **fields)

    def _without_options(self, draft: Draft) -> Question:
        if not (key := self._words(draft.key)):
            raise _no_key()
        fields = self._fields(draft)
        if number := text2qti.number(key, fields):
            return number
        if key.upper() in ("T", "F") and (self._has_truths or TRUE_OR_FALSE.search(draft.quote)):
            key = "True" if key in "Tt" else "False"
        word, remark = found.groups() if (found := REMARKED.fullmatch(key)) else (key, "")
        if said := truth(word):
            remark = remark if "(" in remark else remark.removesuffix(")")
            listed = [Option(text) for text in said[0]]
            return TrueFalse(options=listed, correct=[said[1]], **self._fields(draft, remark))
        is_letter = re.match(r"\(?[A-Fa-f](?:\)|\.?$|\. |, ?[A-Fa-f]\b)", key)
        if is_letter and (options.may_hide_options(draft) or ")" in is_letter[0]):
            raise UnusableQuestion(
                _("Its answer is “%(key)s”, but no options were found."), key=key
            )
        return Typed(accepted=draft.accepted or _accepted(key), **fields)

    def _fields(self, draft: Draft, remark: str = "") -> dict[str, Any]:
        stem = draft.stem
        if next((line.is_bold for line in stem if line.text.strip()), False):
            # A question in bold is a heading. Within it, nothing is emphasised.
            stem = [marks.without("bold", line) if line.is_bold else line for line in stem]
        fields = attachments.prompt(self.reading, self.convert(stem))
        parts = [rich.from_literal(remark).markup] if remark else []
        if draft.why:
            parts.append(attachments.words(self.reading, self.convert(draft.why)))
        explanation = "\n".join(parts).strip()
        if len(explanation) > limits.MAX_TEXT:
            self.reading.note(_("Its explanation was too long, and was left out."))
            explanation = ""
        return fields | {"explanation": explanation} | self.reading.limited(points=draft.points)

    def _side(self, line: Line) -> str:
        return attachments.words(self.reading, self.convert([line]))

    def _words(self, key: Line | None) -> str:
        lines: Sequence[Line] = [key] if key else []
        words = rich.literal(self.convert(lines).markup)
        if words.isalnum():
            return words
        return marks.TICK.sub("", EXAMVIEW.sub("", words)).strip()


def _no_key() -> UnusableQuestion:
    return UnusableQuestion(_("No right answer is marked. Add a line such as “Answer: B”."))


def _accepted(key: str) -> list[str]:
    """`Rome / Roma`, `Rome (also accept Roma)`, and `Rome (Italy)` with or without its remark."""
    if also := ALSO.fullmatch(key):
        return [also[1], *re.split(r", | or ", also[2])]
    if re.fullmatch(r"[^\W\d][^/]+(?: / [^\W\d][^/]+)+", key):
        return [*key.split(" / "), key]
    if remarked := re.fullmatch(r"([^()=]*\w) \([^()]*[^\W\d]{3}[^()]*\)\.?", key):
        return [remarked[1], key] if len(key) <= limits.MAX_TYPED else [remarked[1]]
    return [key]
