"""Text that may run the other way from the words around it."""

import re

from django.utils.translation import get_language_bidi

RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
NOT_A_FIGURE = re.compile(r"[^\d.,\u2013]")


def isolate(value: object) -> str:
    """As `<bdi>` does, but in a string. `isolate` in ui/i18n.js does the same."""
    text = str(value)
    foreign = NOT_A_FIGURE if get_language_bidi() else RIGHT_TO_LEFT
    return f"\u2068{text}\u2069" if foreign.search(text) else text
