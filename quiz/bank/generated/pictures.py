"""The bank's flags and outlines. Each is named by its hash, which tells nobody what it shows."""

from collections.abc import Iterable
from pathlib import Path

from quiz.rules import document
from rooms.files.images import MEDIA_TYPE

DATA = Path(__file__).parent.with_name("data")


def load(ids: Iterable[str]) -> dict[str, document.Media]:
    return {id_: document.Media(MEDIA_TYPE, path_of(id_).read_bytes()) for id_ in sorted(ids)}


def path_of(id_: str) -> Path:
    # The start of the hash is enough, and leaves room within the 260 characters of a Windows path.
    return DATA / "pictures" / f"{id_[:16]}.webp"
