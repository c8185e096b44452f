"""What a search looks through."""

from rooms.core.spelling import fold


def search_words(*texts: str) -> str:
    """Each word once and folded, since SQLite can ignore case and accents only in ASCII."""
    return " ".join(map(fold, dict.fromkeys(" ".join(texts).split())))
