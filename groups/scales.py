"""Grades: a mark as a school writes it."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rooms.core.percentages import percent
from rooms.core.spelling import COLONS, EQUALS

Grade = float | str

STEP = re.compile(
    rf"\s*(?P<grade>\S.{{0,19}}?)\s*[{COLONS}{EQUALS}]\s*(?P<least>\d{{1,3}})\s*[%％٪]?\s*"
)


@dataclass(frozen=True)
class Linear:
    worst: int
    best: int

    def grade(self, mark: float) -> Grade:
        """To one decimal."""
        return percent((self.worst + (self.best - self.worst) * mark) / 10) / 10


@dataclass(frozen=True)
class Steps:
    # Each grade by the least whole percentage that earns it. One of them is 0.
    grades: dict[int, Grade]

    def grade(self, mark: float) -> Grade:
        whole = percent(mark)
        return self.grades[max(least for least in self.grades if least <= whole)]


Scale = Linear | Steps

PERCENT, OWN = "percent", "own"
READY_MADE: dict[str, tuple[StrOrPromise, Scale]] = {
    "0-10": (_("0 to 10"), Linear(0, 10)),
    "1-10": (_("1 to 10"), Linear(1, 10)),
    "0-20": (_("0 to 20"), Linear(0, 20)),
    "1-6": (_("1 to 6, where 1 is best"), Steps({92: 1, 81: 2, 67: 3, 50: 4, 30: 5, 0: 6})),
    "6-1": (_("1 to 6, where 6 is best"), Linear(1, 6)),
    "A-F": (_("A to F"), Steps({90: "A", 80: "B", 70: "C", 60: "D", 0: "F"})),
}


def choices() -> list[tuple[str, StrOrPromise]]:
    ready_made = [(name, label) for name, (label, _scale) in READY_MADE.items()]
    return [(PERCENT, _("Percentages only")), *ready_made, (OWN, _("My own steps"))]


def find(name: str, steps: str) -> Scale | None:
    if name == PERCENT:
        return None
    return read_steps(steps) if name == OWN else READY_MADE[name][1]


def read_steps(text: str) -> Steps:
    grades: dict[int, Grade] = {}
    for line in filter(str.strip, text.splitlines()):
        step = STEP.fullmatch(line)
        if not step or int(step["least"]) > 100:
            message = _("“%(line)s” is not a grade with a whole percentage, such as “Pass: 50”.")
            raise ValidationError(message, params={"line": line.strip()})
        if (least := int(step["least"])) in grades:
            raise ValidationError(_("Two grades begin at %(least)d%%."), params={"least": least})
        grades[least] = _number_or_text(step["grade"])
    if 0 not in grades:
        raise ValidationError(_("The lowest grade must begin at 0, as in “Fail: 0”."))
    return Steps(grades)


def _number_or_text(grade: str) -> Grade:
    """A spreadsheet can take the average of numbers."""
    if re.fullmatch(r"[0-9]+[.,][0-9]+", grade):
        return float(grade.replace(",", "."))
    return int(grade) if re.fullmatch(r"0|[1-9][0-9]*", grade) else grade
