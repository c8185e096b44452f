"""A report's texts, in which markup is `edged`, on a page."""

from functools import lru_cache

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from quiz.rules import markup

register = template.Library()
register.filter("flattened", markup.flattened)


@register.filter
def authored(text: str) -> SafeString:
    """Markup stands as plain text, until quiz/markup/page.js has formatted it."""
    pieces = enumerate(markup.pieces(text))
    return SafeString("".join(_markup(piece) if n % 2 else escape(piece) for n, piece in pieces))


# A report shows the same few options in every player's row.
@lru_cache(1024)
def _markup(source: str) -> SafeString:
    return format_html('<span data-markup="{}">{}</span>', source, markup.plain(source))
