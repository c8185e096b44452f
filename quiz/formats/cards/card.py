"""A flash card, as any of the readers of cards finds it."""

from collections.abc import Callable

from msgspec import Struct

from .. import rich


class Card(Struct):
    place: str
    # As the file has them. Any beyond the first two are extras, such as an example.
    sides: list[str]
    convert: Callable[[str], rich.Text] = rich.from_tex
    deck: str = ""
