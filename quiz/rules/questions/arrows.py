"""Answers that lead from one text to the next."""

from collections.abc import Sequence
from unicodedata import bidirectional


def leading(texts: Sequence[str]) -> str:
    """Such as "Ant → Cat". The line runs the way of its first letter, and so do its arrows."""
    kinds = map(bidirectional, "".join(texts))
    first = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
    return (" → " if first == "L" else " ← ").join(texts)
