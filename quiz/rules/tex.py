"""A formula as one line of literal text."""

import re

SCRIPTS = {
    "sup": ("^", dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))),
    "sub": ("_", dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))),
}


def plain(formula: str) -> str:
    return formula.strip()


def script(kind: str, text: str) -> str:
    """Raised (`sup`) or lowered (`sub`) text: in Unicode's small characters, if it has them."""
    sign, small = SCRIPTS[kind]
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    return sign + (text if re.fullmatch(r"\w", text) else f"({text})")
