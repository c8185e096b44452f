"""Text between two questions: does it end the one above, begin the one below, or neither?"""

import re
from itertools import groupby

from django.utils.translation import gettext as _

from .drafts import Draft
from .lines import Kind, Line
from .vocabulary import CHATTER, QUIZ

CHAT = re.compile(rf"\W*{CHATTER}(?:\b|\s)", re.IGNORECASE)
ASKS = re.compile(r"[?？؟]|[:：…]\s*$|___|\.\.\.")
REMARK = re.compile(r"\W*\w+(?: \w+)?: [^?]+$")
# What introduces the questions below it.
DIRECTIONS = re.compile(
    r"(?:read the (?:following|passage|text)|(?:use|refer to) the following|(?:for )?questions \d"
    r"|directions|instructions)",
    re.IGNORECASE,
)
NAMES_QUIZ = re.compile(rf"(?!wh|how\b).*\b{QUIZ}\b", re.IGNORECASE)
EMPTY = (Kind.BLANK, Kind.RULE)
BREAKS = (Kind.HEADING, Kind.RULE)
MAX_HEADING = 80


def filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind not in EMPTY]


def could_be_heading(line: Line) -> bool:
    text = line.text.strip()
    return (
        line.kind is Kind.TEXT
        and len(text) <= MAX_HEADING
        and not re.search(r"[?？]|[.:;,]$|___|^<|^\W*$", text)
    )


def heading_at_end(lines: list[Line], *, restarts: bool) -> int | None:
    """A short line above a question names a round, if it stands out or the numbers start again."""
    at = len(lines) - 1
    while at >= 0 and lines[at].kind is Kind.BLANK:
        at -= 1
    if at < 0 or not could_be_heading(lines[at]):
        return None
    is_apart = at > 0 and lines[at - 1].kind in (Kind.BLANK, Kind.RULE)
    stands_out = lines[at].is_bold or lines[at].text.isupper()
    return at if is_apart + stands_out + restarts > 1 else None


def paragraph_starts(lines: list[Line]) -> list[int]:
    starts, at = [], 0
    for is_blank, group in groupby(lines, key=lambda line: line.kind is Kind.BLANK):
        starts += [] if is_blank else [at]
        at += len(list(group))
    return starts


def stem_start(lines: list[Line], above: Draft | None) -> tuple[int, bool]:
    """Where a question without a number begins, and whether that is sure."""
    breaks = [at for at, line in enumerate(lines) if line.kind in BREAKS]
    if breaks:
        at = breaks[-1]
        prose = [line for line in lines[at + 1 :] if line.kind is Kind.TEXT]
        is_question = lines[at].kind is Kind.HEADING and (not prose or "?" in lines[at].text)
        if is_question or prose:
            return at + (not is_question), True
    starts = [at for at in paragraph_starts(lines) if lines[at].kind not in (Kind.CODE, Kind.RULE)]
    if not starts:
        return 0, True
    if above is None:
        return _after_title(lines, starts)
    if starts == [0] and above.key and not above.is_explained and len(filled(lines)) > 1:
        # A key is followed at once by a remark, or by a question of several lines.
        return (1, True) if REMARK.match(lines[0].text) else (0, _asks(lines[:1]))
    if starts[0] == 0 and len(starts) > 1 and not _leads_on(lines[: starts[1]], lines[starts[1] :]):
        # What touches the question above belongs to it.
        starts = starts[1:]
    elif starts[0] == 0 and (above.is_explained or not above.is_answered):
        asking = [at for at, line in enumerate(lines) if ASKS.search(line.text)]
        return (asking or [len(lines) - 1])[0], len(filled(lines)) == 1
    if not above.is_explained or len(starts) == 1 or _asks(lines[starts[0] : starts[1]]):
        return starts[0], len(starts) == 1 or _asks(lines[starts[0] : starts[1]])
    return starts[-1], False


def _after_title(lines: list[Line], starts: list[int]) -> tuple[int, bool]:
    while len(starts) > 1 and CHAT.match(lines[starts[0]].text):
        starts = starts[1:]
    first = filled(lines[starts[0] : starts[1]]) if len(starts) > 1 else []
    if first and all(map(could_be_heading, first)):
        return starts[1], len(starts) == 2
    top, second = [*lines[starts[0] : starts[0] + 2], Line(0, "")][:2]
    if could_be_heading(top) and second.text[:1].isupper():
        # A title, or the first of a question's lines.
        is_title = top.is_bold or top.text.isupper() or bool(NAMES_QUIZ.match(top.text))
        if is_title and first and not any("?" in line.text for line in first):
            return starts[1], len(starts) == 2
        if _asks([second]):
            return starts[0] + is_title, is_title
    return starts[0], not first or _asks(first)


def _leads_on(paragraph: list[Line], rest: list[Line]) -> bool:
    """Whether it begins a question that the rest only completes, as code or a passage does."""
    return _asks(paragraph) and (not _asks(rest) or filled(paragraph)[-1].text.endswith(":"))


def _asks(lines: list[Line]) -> bool:
    return any(ASKS.search(line.text) for line in lines)


def hand_over(lines: list[Line], draft: Draft, *, is_last: bool = False) -> list[Line]:
    """Give a question the lines below it that are its own, and return the others."""
    end = next((at for at, line in enumerate(lines) if _ends(line, draft)), len(lines))
    if is_last:
        chatter = (at for at in paragraph_starts(lines[:end]) if CHAT.match(lines[at].text))
        end = next(chatter, end)
    own, others = lines[:end], lines[end:]
    if draft.options and not draft.is_answered:
        own = continue_option(own, draft)
    if not filled(own):
        return others
    if not (draft.is_answered or draft.options):
        return own + others
    if not draft.is_explained:
        draft.notes.append(_("The text below its answer was taken as its explanation."))
    draft.why += own
    return others


def continue_option(lines: list[Line], draft: Draft) -> list[Line]:
    """Give the last option the lines that go on from it, and return the others."""
    apart = (
        at
        for at in paragraph_starts(lines)
        if at
        and lines[at].kind is not Kind.CODE
        and (not lines[at].is_indented or lines[at].words.startswith("> "))
    )
    end = next(apart, len(lines))
    prose = [line for line in filled(lines[:end]) if line.kind is not Kind.CODE]
    if prose and not any(filled(option.more) for option in draft.options):
        draft.notes.append(_("The line below its last option was taken as part of that option."))
    draft.options[-1].more += lines[:end]
    return lines[end:]


def _ends(line: Line, draft: Draft) -> bool:
    if line.kind is Kind.HEADING:
        return not 0 < draft.first.level < line.level
    return line.kind is Kind.RULE or bool(DIRECTIONS.match(line.text))
