"""Numbers in other people's files."""

from functools import lru_cache

from django.utils.translation import gettext as _

from rooms.core.numerals import readings

from .report import UnusableQuestion


# A file's shares of credit are the same few numbers, again and again.
@lru_cache
def number(text: str) -> float:
    """Programs write decimals with a point, so 1.234 is one. But 1,234 could be either kind."""
    values = readings(text)
    if not values:
        raise UnusableQuestion(_("“%(text)s” is not a number."), text=text)
    if len(values) > 1 and "." not in text:
        message = _("“%(text)s” could have decimals or thousands. Write it without the comma.")
        raise UnusableQuestion(message, text=text)
    return float(values[-1])
