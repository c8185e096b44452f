"""Figures and lists in the reader's language, as ui/i18n.js writes them."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache

from django.utils.formats import number_format
from django.utils.translation import get_language

from rooms.core.direction import isolate

# Years are the commonest answers, and 1,969 is no year.
GROUPED_FROM = 10_000


def format_answer(value: float) -> str:
    exact = Decimal(str(value)).normalize()
    return number_format(exact, force_grouping=abs(value) >= GROUPED_FROM)


def format_tenths(value: float) -> str:
    return number_format(f"{value:.1f}")


# Babel is imported where it is used, so that an idle server never loads it.


def format_percent(whole: int) -> str:
    return _percent(whole, _locale())


@lru_cache(1024)
def _percent(whole: int, locale: str) -> str:
    from babel import Locale, numbers

    # Babel leaves out the marks that keep Arabic's sign on the right of its number.
    sign = str(Locale.parse(locale).number_symbols["latn"]["percentSign"])
    return numbers.format_percent(Decimal(whole) / 100, locale=locale).replace("%", sign)


def format_list(items: Iterable[object]) -> str:
    """Such as "Ann, Bo and Cy"."""
    from babel import lists

    return lists.format_list([*map(isolate, items)], locale=_locale())


def format_day(day: date) -> str:
    """Short, and without its year."""
    from babel import dates

    return dates.format_skeleton("MMMd", day, locale=_locale())


def _locale() -> str:
    """The site's English is British."""
    language = (get_language() or "en").partition("-")[0]
    return "en_GB" if language == "en" else language
