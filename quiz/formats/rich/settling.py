"""A question keeps `markup` only if it has formatting."""

import re

from msgspec.structs import replace

from quiz.rules.markup import escape, plain
from quiz.rules.questions import Question
from quiz.rules.questions.gaps import BLANK, Gaps

from .runs import is_bare

# Stands for a gap while its text is converted. Decoded text never has a surrogate.
GAP = "\udffe"
ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])|&#(9|32|160);")


def literal(markup: str) -> str:
    """What markup says, without its formatting."""
    if is_bare(markup):
        return markup
    text = _unescaped(markup)
    return text if escape(text) == markup else plain(markup)


def settled(question: Question) -> Question:
    """Takes a question whose texts are all markup."""
    pairs: list[tuple[str, str]] = []

    def unescaped(markup: str) -> str:
        if is_bare(markup):
            return markup
        pairs.append((markup, _unescaped(markup)))
        return pairs[-1][1]

    unformatted = question.reworded(unescaped)
    is_formatted = any(escape(text) != markup for markup, text in pairs)
    question = replace(question, markup=True) if is_formatted else unformatted
    if isinstance(question, Gaps):
        # Two gaps that touch would be one.
        text = question.text.replace(GAP * 2, f"{GAP} {GAP}").replace(GAP * 2, f"{GAP} {GAP}")
        return replace(question, text=text.replace(GAP, BLANK))
    return question


def _unescaped(markup: str) -> str:
    return ESCAPED.sub(lambda found: found[1] or chr(int(found[2])), markup)
