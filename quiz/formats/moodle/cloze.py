"""Moodle's embedded answers: `Rome lies on the {1:MULTICHOICE:Po~=Tiber}.`"""

import html
import re
from typing import Any

from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question
from quiz.rules.questions.gaps import Gap, Gaps
from quiz.rules.questions.number import Number

from .. import credit, rich
from ..numbers import number
from ..reading import Reading
from ..report import UnusableQuestion

FIELD = re.compile(r"\{[0-9]*:([A-Z_]+):((?>(?:\\.|[^\\}])*))\}", re.DOTALL)
ANSWER = re.compile(r"\s*(?:(=)|%(-?[0-9]+(?:[.,][0-9]+)?)%)?((?:\\.|[^\\#])*)(.*)", re.DOTALL)
CASE_COUNTS = ("SHORTANSWER_C", "SAC", "MWC")
TYPED = ("SHORTANSWER", "SA", "MW", *CASE_COUNTS)
NUMERICAL = ("NUMERICAL", "NM")
SEVERAL = ("MULTIRESPONSE", "MR")
BLANK = rich.from_literal("_____").markup


def blanked(source: str) -> str:
    return FIELD.sub(rich.GAP, source)


def question(source: str, fields: dict[str, Any], reading: Reading) -> Question:
    parts = [(kind, *_answers(body, reading)) for kind, body in FIELD.findall(source)]
    if len(parts) == 1 and parts[0][0] not in TYPED:
        # By itself, an answer can be of a type that a gap cannot.
        text = fields["text"].removesuffix(rich.GAP).rstrip().replace(rich.GAP, BLANK)
        return _alone(*parts[0], fields | {"text": text}, reading)
    if any(kind in CASE_COUNTS for kind, _texts, _credits in parts):
        fields = fields | {"match": "exact"}
        if any(kind in TYPED and kind not in CASE_COUNTS for kind, _texts, _credits in parts):
            reading.note(_("Upper and lower case now count in all its gaps."))
    return Gaps(gaps=[_gap(*part, reading) for part in parts], **fields)


def _answers(body: str, reading: Reading) -> tuple[list[str], list[float]]:
    texts, credits = [], []
    for found in map(ANSWER.fullmatch, re.split(r"(?<!\\)~", body)):
        if found and found[3].strip():
            texts.append(re.sub(r"\\([}#~/\"\\])", r"\1", found[3].strip()))
            credits.append(credit.FULL_CREDIT if found[1] else number(found[2] or "0"))
            if found[4].strip("# "):
                credit.note_feedback(reading)
    return texts, credits


def _alone(
    kind: str, texts: list[str], credits: list[float], fields: dict[str, Any], reading: Reading
) -> Question:
    if kind in NUMERICAL:
        answer, tolerance = _number(texts, credits, reading)
        return Number(answer=number(answer), tolerance=tolerance, nearest=False, **fields)
    options = [Option(rich.from_html(text).markup) for text in texts]
    single = not kind.startswith(SEVERAL)
    return credit.multichoice(reading, options, credits, single=single, **fields)


def _gap(kind: str, texts: list[str], credits: list[float], reading: Reading) -> Gap:
    if kind in TYPED:
        return Gap(credit.accepted(reading, list(map(html.unescape, texts)), credits))
    if kind in NUMERICAL:
        answer, tolerance = _number(texts, credits, reading)
        if tolerance:
            reading.note(_("A gap has no tolerance, so only the number itself is right."))
        return Gap([answer])
    if kind.startswith(SEVERAL):
        raise UnusableQuestion(_("One of its gaps takes several answers at once."))
    return credit.picked_gap(reading, [rich.from_html(text).markup for text in texts], credits)


def _number(texts: list[str], credits: list[float], reading: Reading) -> tuple[str, float]:
    answer, _mark, tolerance = credit.best_number(reading, texts, credits).partition(":")
    return answer.strip(), abs(number(tolerance.strip() or "0"))
