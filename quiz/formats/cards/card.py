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
    # Whether lines with no separator were taken for the rest of its second side.
    is_joined: bool = False
