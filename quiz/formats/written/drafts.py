"""A question's lines, sorted into its parts but not yet understood."""

from msgspec import Struct

from .lines import Kind, Line


class Entry(Struct, gc=False):
    """An option as it was written: the line with its label, and any that go on from it."""

    head: Line
    more: list[Line] = []

    @property
    def lines(self) -> list[Line]:
        return [self.head.body(), *self.more]


class Draft(Struct, gc=False):
    first: Line
    stem: list[Line]
    options: list[Entry] = []
    key: Line | None = None
    pairs: list[tuple[Line, Line]] = []
    why: list[Line] = []
    # Whether a word such as "Explanation:" said what `why` is.
    is_explained: bool = False
    # What its author should check, and what makes it unusable.
    notes: list[str] = []
    fault: str = ""
    # Only text2qti gives these.
    accepted: list[str] = []
    points: float | None = None

    @property
    def is_numbered(self) -> bool:
        return self.first.kind is Kind.NUMBER

    @property
    def number(self) -> int | None:
        return int(self.first.label) if self.is_numbered and self.first.label else None

    @property
    def is_answered(self) -> bool:
        return self.key is not None or self.is_explained

    @property
    def is_ticked(self) -> bool:
        return any(option.head.ticked for option in self.options)

    @property
    def quote(self) -> str:
        return " ".join(filter(None, (line.text.strip() for line in self.stem[:5])))


class Outline(Struct):
    drafts: list[Draft] = []
    # Lines that belong to no question, each with the count of the questions above it.
    strays: list[tuple[int, Line]] = []
    fields: dict[str, str] = {}
    is_text2qti: bool = False
