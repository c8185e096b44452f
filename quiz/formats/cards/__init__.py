"""Reads flash cards from Quizlet and Anki, as questions to type or to choose the answer to."""

from ..archives import Archive
from ..reading import Reading
from . import anki, lists
from .dealing import deal
from .lists import is_anki, matches

__all__ = ["is_anki", "is_deck", "matches", "read_deck", "read_text"]


def read_text(text: str, reading: Reading) -> None:
    reading.source = "Anki" if is_anki(text) else "Flash cards"
    deal(lists.cards(text, reading), reading)


def is_deck(archive: Archive) -> bool:
    return any(name in archive.names for name in anki.COLLECTIONS)


def read_deck(archive: Archive, reading: Reading) -> None:
    reading.source = "Anki"
    deal(anki.cards(archive), reading)
