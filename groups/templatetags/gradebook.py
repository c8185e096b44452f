"""A gradebook's cells. There are hundreds and few differ, so a template would be slow."""

from collections.abc import Iterator
from functools import cache, partial

from django import template
from django.template import Context
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from groups.gradebook.book import Blank, Cell, Column, Late, Row
from groups.scales import Scale
from rooms.core.figures import format_percent
from rooms.core.percentages import band, percent

register = template.Library()


@register.filter
def grade(mark: float | None, scale: Scale | None) -> str:
    if mark is None or scale is None:
        return ""
    found = scale.grade(mark)
    return found if isinstance(found, str) else number_format(found)


@register.simple_tag(takes_context=True)
def gradebook_rows(context: Context) -> Iterator[tuple[Row, SafeString]]:
    """The page's `rows`, each with the cells of its `quizzes`."""
    cell, late = cache(partial(_cell, scale=context["scale"])), context["late"]
    shown = list(zip(context["quizzes"], context["columns"], strict=True))
    for row in context["rows"]:
        member = row.member.pk
        cells = (cell(row.cells[n], c.counts, late.get((c.id, member))) for n, c in shown)
        yield row, SafeString("".join(cells))


@register.simple_tag(takes_context=True)
def gradebook_cell(context: Context, column: Column, cell: Cell) -> SafeString:
    late = context["late"].get((column.id, context["member"].pk))
    return _cell(cell, column.counts, late, context["scale"])


def _cell(cell: Cell, counts: bool, late: Late | None, scale: Scale | None) -> SafeString:
    if isinstance(cell, Blank):
        words = {Blank.ABSENT: _("absent"), Blank.OPEN: _("open"), Blank.NONE: "–"}
        return format_html('<td class="entry {}">{}</td>', cell, words[cell])
    shown: str = format_percent(percent(cell))
    if scale:
        shown = format_html("{} <small>{}</small>", grade(cell, scale), shown)
    if late:
        note = _("Came late: out of %(asked)d of the %(questions)d questions") % late._asdict()
        shown = format_html('{}<abbr title="{}">*</abbr>', shown, note)
    return format_html('<td class="entry" data-band="{}">{}</td>', band(cell) * counts, shown)
