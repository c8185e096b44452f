"""Undoes what Excel makes of 1/2 or 3-4 as it is typed: 2-Jan, 4-Mar."""

import re

from django.utils.translation import gettext as _

from ..doubts import Alternative
from ..reading import Reading
from ..report import say
from .columns import Layout
from .headings import Role

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
# The two formats that Excel gives such a cell. It takes a number that is no day for a year.
MANGLED = re.compile(r"(\d\d?)(?:-|\. ?)({0})|({0})-(\d\d)".format("|".join(MONTHS)))
ANSWERS = (Role.OPTION, Role.KEY, Role.WRONG)
# Excel reads the month first in the United States, and the day first elsewhere.
FORMS = ["m/d", "d/m", "m-d", "d-m"]
KEEP = "dates"


def restore(layout: Layout, reading: Reading) -> None:
    columns = [at for at, column in enumerate(layout.columns) if column.role in ANSWERS]
    for row in layout.rows:
        for at in columns:
            if (found := MANGLED.fullmatch(row.at(at))) and (form := _ask(found, reading)) != KEEP:
                row.cells[at] = _typed(found, form)


def _ask(found: re.Match[str], reading: Reading) -> str:
    question = _("Excel turns fractions and ranges into dates. What should “%(text)s” be?")
    labels = [
        _("Fractions, month first"),
        _("Fractions, day first"),
        _("Ranges, month first"),
        _("Ranges, day first"),
    ]
    typed = zip(FORMS, labels, strict=True)
    return reading.ask(
        "dates",
        say(question, text=found[0]),
        [
            Alternative(KEEP, _("They are dates"), found[0]),
            *(Alternative(form, label, _typed(found, form)) for form, label in typed),
        ],
    )


def _typed(found: re.Match[str], form: str) -> str:
    day, month, month_of_year, year = found.groups()
    numbers = [MONTHS.index(month or month_of_year) + 1, int(day or year)]
    return form[1].join(map(str, numbers[::-1] if day and form[0] == "d" else numbers))
