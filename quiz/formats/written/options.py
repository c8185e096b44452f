"""Options without letters, and letters that are out of order."""

import re
from string import ascii_lowercase

from django.utils.translation import gettext as _
from msgspec.structs import replace

from quiz.rules.limits import MAX_OPTIONS

from ..report import UnusableQuestion
from . import marks
from .drafts import Draft, Entry
from .labels import LETTER, place
from .lines import Kind, Line
from .loose import ASKS, could_be_heading, filled

# A pub quiz's way: "Capital of Peru? - Lima".
ANSWER_BESIDE = re.compile(r"(?<=[?？])(?:\s*\t|\s+(?:[-–—=→]|[-=]>|//)\s)\s*(?=\S)")
IN_BRACKETS = re.compile(r"（ *([A-F]{1,6}) *）")


def labels(draft: Draft) -> list[str]:
    """Options without labels can still be named by the letters that they would have."""
    heads = [option.head for option in draft.options]
    return [head.label or letter for head, letter in zip(heads, ascii_lowercase, strict=False)]


def check_order(draft: Draft) -> None:
    """A missing or repeated letter shows that an option, or a question, has run into another."""
    if draft.options[0].head.kind is not Kind.LETTER:
        return
    # Options in two columns may count downwards.
    draft.options.sort(key=lambda option: place(option.head.label))
    for expected, option in enumerate(draft.options):
        if place(option.head.label) != expected:
            message = _("The option “%(text)s” is out of order.")
            raise UnusableQuestion(message, text=option.head.text.strip())


def are_notes(drafts: list[Draft]) -> bool:
    """A test of vocabulary has short questions too, but every one of them has options."""
    is_mixed = not all(draft.options for draft in drafts)
    return is_mixed and 2 * sum(map(may_be_notes, drafts)) >= len(drafts)


def may_be_notes(draft: Draft) -> bool:
    """Lecture notes have headings, checklists, bold bullets and lines such as "Solution: …"."""
    if draft.options and (draft.key or draft.options[0].head.kind is Kind.LETTER):
        return False
    if ASKS.search(draft.quote):
        return False
    top = next(iter(filled(draft.stem)), draft.first)
    is_heading = could_be_heading(top.cut(0)) and len(top.text.split()) <= 3
    return is_heading and (bool(draft.options) or len(filled(draft.stem)) > 1)


def may_hide_options(draft: Draft) -> bool:
    return len(filled(draft.stem)) > 1 or bool(re.search(r"(?i)\s\(?b[.)]", draft.quote))


def find_unlettered(draft: Draft) -> None:
    """A list that ends the question is its options, if its key or its marks say so."""
    if draft.options:
        _key_in_brackets(draft)
        return _letter_boxes(draft.options)
    lines = filled(draft.stem)
    if len(lines) == 1 and draft.key is None:
        return _answer_beside(draft, lines[0])
    if len(lines) == 2 and draft.key is None and _is_answer_below(*lines):
        draft.stem, draft.key = lines[:1], lines[1].body()
        return draft.notes.append(_("The words after its question mark were taken as its answer."))
    if not 2 <= len(items := _last_list(lines)) <= 2 * MAX_OPTIONS:
        return None
    entries = [Entry(line) for line in items]
    if _are_options(draft, entries, lines[-len(items) - 1]):
        draft.options, draft.stem = entries, draft.stem[: draft.stem.index(items[0])]
    return None


def _are_options(draft: Draft, entries: list[Entry], above: Line) -> bool:
    items = [entry.head for entry in entries]
    if draft.key is None:
        if (fits := _is_marked(entries)) and not ASKS.search(above.text):
            draft.notes.append(_("The list that ends it was taken as its options."))
    elif any(draft.key.words.casefold() == line.words.casefold() for line in items):
        fits = True
    elif items[0].kind is Kind.TEXT:
        if fits := bool(re.fullmatch(r"\(?[A-Fa-f][.)]?", draft.key.words)):
            draft.notes.append(_("Its options have no letters, so they were counted from A."))
    elif not (fits := _names_an_item(draft.key.words, items)):
        draft.notes.append(_("Its answer is none of the items in its list, so it is typed."))
    return fits


def _last_list(lines: list[Line]) -> list[Line]:
    if len(lines) < 3:
        return []
    last = lines[-1]
    if last.kind in (Kind.BULLET, Kind.NUMBER):
        start = len(lines)
        while start > 1 and lines[start - 1].kind is last.kind:
            start -= 1
            if lines[start].label in ("1", "i"):
                break
        return lines[start:]
    asking = max((at for at, line in enumerate(lines[:-2]) if ASKS.search(line.text)), default=0)
    items = lines[asking + 1 :]
    is_prose = all(line.kind is Kind.TEXT and not line.text.endswith("?") for line in items)
    return items if is_prose and len({line.is_indented for line in items}) == 1 else []


def _is_marked(entries: list[Entry]) -> bool:
    copies = [Entry(replace(each.head, looks=list(each.head.looks))) for each in entries]
    try:
        return bool(marks.ticked(copies) or marks.emphasised(copies) or marks.starred(copies))
    except UnusableQuestion:
        return True


def _names_an_item(key: str, items: list[Line]) -> bool:
    first = re.split(r"[\s,.)]", key.lstrip("(").lower())[0]
    names = [line.label for line in items] + list(ascii_lowercase[: len(items)])
    return first in names or any(key.casefold().startswith(i.words.casefold()) for i in items)


def _letter_boxes(options: list[Entry]) -> None:
    """`[x] B) Iron` has a box and a letter."""
    heads = [option.head for option in options]
    if heads[0].kind is Kind.BOX:
        found = [LETTER.match(head.text, head.start) for head in heads]
        if [place(each["label"].lower()) for each in found if each] == list(range(len(heads))):
            for head, each in zip(heads, filter(None, found), strict=True):
                head.start = each.end()


def _key_in_brackets(draft: Draft) -> None:
    """Chinese papers leave brackets for the answer, and the teacher's copy has it in them."""
    if draft.key is None and not draft.is_ticked and (stem := filled(draft.stem)):
        line = stem[-1]
        if len(found := list(IN_BRACKETS.finditer(line.text))) == 1:
            start, end = found[0].span(1)
            draft.key = line.cut(start, end)
            line.text = line.text[:start] + " " * (end - start) + line.text[end:]
            draft.notes.append(_("The letter in its brackets was taken as its answer."))


def _is_answer_below(question: Line, below: Line) -> bool:
    return question.text.endswith("?") and below.is_bold and not question.is_bold


def _answer_beside(draft: Draft, line: Line) -> None:
    mark = ANSWER_BESIDE.search(line.text)
    if not mark and (asked := re.search(r"(?<=[?？])\s+(?=[^?？]+$)", line.text)):
        is_answer = line.cut(asked.end()).is_bold and not line.cut(0, asked.start()).is_bold
        mark = asked if is_answer else None
    if mark:
        draft.stem, draft.key = [line.cut(0, mark.start())], line.cut(mark.end())
        draft.notes.append(_("The words after its question mark were taken as its answer."))
