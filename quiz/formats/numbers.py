"""Numbers as people write them."""

import math
import re

from django.utils.translation import gettext as _

from .report import UnusableQuestion

THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def number(text: str) -> float:
    """Reads 3.5, 3,5 and 1,234,567; refuses 1,234, which could be either kind."""
    digits = "".join(text.split()).replace("−", "-")
    if grouped := THOUSANDS.fullmatch(digits):
        if digits.count(",") == 1 and not grouped[2]:
            message = _("“%(text)s” could have decimals or thousands. Write it without the comma.")
            raise UnusableQuestion(message, text=text)
        digits = digits.replace(",", "")
    try:
        value = float(digits.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise UnusableQuestion(_("“%(text)s” is not a number."), text=text)
    return value
