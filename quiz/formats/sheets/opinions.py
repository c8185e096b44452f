"""How a word cloud and a rating scale stand in a row's option cells."""

import re
from typing import Any

from django.utils.translation import gettext as _

from quiz.rules.questions.scale import Scale
from quiz.rules.questions.wordcloud import WordCloud
from rooms.core.spelling import COLONS, EQUALS

from ..report import UnusableQuestion
from .words import own

END = re.compile(rf"(\d{{1,3}})(?:(?:\s*[{EQUALS}{COLONS}]|\s+[–-])\s*(.*))?", re.DOTALL)
WORDS = re.compile(r"(\d{1,3})(?: ?[^\W\d]+)?")


def read_cloud(cells: list[str], fields: dict[str, Any]) -> WordCloud:
    if not cells:
        return WordCloud(**fields)
    if len(cells) > 1 or not (count := WORDS.fullmatch(cells[0])):
        raise UnusableQuestion(_("A word cloud’s only option is a number of words: 3 words."))
    return WordCloud(words=int(count[1]), **fields)


def write_cloud(question: WordCloud) -> list[str]:
    return [f"{question.words} {own('word' if question.words == 1 else 'words')}"]


def read_scale(cells: list[str], fields: dict[str, Any]) -> Scale:
    if not cells:
        return Scale(**fields)
    ends = [end for cell in cells if (end := END.fullmatch(cell))]
    if not len(cells) == len(ends) == 2:
        raise UnusableQuestion(_("A scale’s options are its two ends: 1 = Poor, and 5 = Great."))
    (low, low_label), (high, high_label) = ((int(e[1]), e[2] or "") for e in ends)
    return Scale(low=low, high=high, low_label=low_label, high_label=high_label, **fields)


def write_scale(question: Scale) -> list[str]:
    ends = (question.low, question.low_label), (question.high, question.high_label)
    return [f"{step} = {label}" if label.strip() else str(step) for step, label in ends]
