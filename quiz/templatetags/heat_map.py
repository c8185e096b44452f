"""The heat map's cells. There are thousands and few differ, so a template would be slow."""

from collections.abc import Iterator
from functools import cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quiz.live.overview import Overview
from quiz.live.report import VERDICTS, Line
from quiz.rules.markup import flattened

register = template.Library()


@register.filter
def heat_rows(report: Overview) -> Iterator[tuple[Line, SafeString]]:
    cell = cache(_cell)
    for line in report.lines:
        cells = (
            cell(mark.grade, mark.text, column.void)
            if mark
            else cell("silent" * asked, None, column.void)
            for column, mark, asked in zip(report.columns, line.marks, line.asked, strict=True)
        )
        yield line, SafeString("".join(cells))


def _cell(grade: str, text: str | None, void: bool) -> SafeString:
    if text is None:
        words = _("No answer") if grade else _("Not asked")
    elif grade:
        words = f"{_(VERDICTS[grade])} {flattened(text)}"
    else:
        grade, words = "opinion", flattened(text)
    if void:
        grade, words = "void", f"{_('Void')} · {words}"
    markup = '<td class="{0}" title="{1}"><span class="visually-hidden">{1}</span></td>'
    return format_html(markup, grade, words)
