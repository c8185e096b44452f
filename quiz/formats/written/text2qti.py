"""The signs that only text2qti's files use: `... feedback`, `* accepted` and `= 1.41 +- 0.01`."""

import re
from typing import Any

from quiz.rules.questions import Question
from quiz.rules.questions.number import Number

from .. import credit, numbers
from .drafts import Draft
from .lines import Kind, Line
from .loose import filled

SIGNS = re.compile(r"^(?:Quiz title:|\.\.\. |\*[a-z]\) )", re.MULTILINE)
FEEDBACK = re.compile(r"(?:\.\.\.|[-+](?=\s\s)|!)\s+")
VALUE = r"(-?[0-9][0-9_]*(?:\.[0-9]+)?(?:e-?[0-9]+)?)"
WITHIN = re.compile(rf"{VALUE}\s*(?:\+/?-|±)\s*{VALUE}(%?)")
RANGE = re.compile(rf"= \[{VALUE},\s*{VALUE}\]")


def sort_out(draft: Draft, *, is_text2qti: bool) -> bool:
    """Take the key and the feedback out of the question. Says whether any feedback was dropped."""
    stem = filled(draft.stem)
    if (
        draft.key is None
        and not draft.options
        and len(stem) > 1
        and stem[-1].text[:2] in ("= ", "=\t", "→ ")
    ):
        draft.stem.remove(stem[-1])
        value = stem[-1].text[1:].strip()
        draft.key = Line(stem[-1].number, f"= {value}" if value.startswith("[") else value)
    if not is_text2qti:
        return False
    dropped = False
    general = _take(draft.stem, 1)
    for line in general:
        if line.text.startswith("..."):
            draft.why.append(line.cut(3).body())
        else:
            dropped = True
    for option in draft.options:
        dropped |= bool(_take(option.more, 0))
    stars = [line for line in draft.stem if line.kind is Kind.BULLET and line.text[0] == "*"]
    if stars and draft.key is None and not draft.options:
        draft.stem = [line for line in draft.stem if line not in stars]
        draft.key, draft.accepted = stars[0].body(), [line.words for line in stars]
    return dropped


def number(key: str, fields: dict[str, Any]) -> Question | None:
    def value(text: str) -> float:
        return numbers.number(text.replace("_", ""))

    if found := RANGE.fullmatch(key):
        return credit.between(value(found[1]), value(found[2]), **fields)
    if found := WITHIN.fullmatch(key):
        answer, margin = value(found[1]), value(found[2])
        tolerance = abs(margin * answer / 100 if found[3] else margin)
        return Number(answer=answer, tolerance=tolerance, nearest=False, **fields)
    return None


def _take(lines: list[Line], start: int) -> list[Line]:
    """Remove the feedback that ends these lines, and return it with its own lines joined."""
    first = next((at for at in range(start, len(lines)) if FEEDBACK.match(lines[at].text)), None)
    if first is None:
        return []
    end = next(
        (at for at in range(first, len(lines)) if lines[at].text[:1] in ("*", "=")), len(lines)
    )
    taken: list[Line] = []
    for line in lines[first:end]:
        text = (
            line.text if FEEDBACK.match(line.text) else f"{taken.pop().text}\n{line.text.strip()}"
        )
        taken.append(Line(line.number, text))
    del lines[first:end]
    return taken
