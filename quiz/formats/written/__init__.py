"""Reads questions as people write them: Aiken, text2qti, a list from Word, a chatbot's Markdown.

Lines are labelled, split into drafts, and made into questions. Where a key or the bounds of a
question are in doubt, it is skipped or noted, and never guessed in silence.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from .. import credit, rich
from ..reading import Reading
from ..report import line as line_place
from . import labels, splitting, strays, text2qti
from .lines import SILENT, Converter, Kind, Line, from_text
from .questions import Builder
from .unfolding import unfolded

AIKEN = re.compile(r"^[A-Z][.)] .*\n+ *(?:correct )?answer ?:", re.IGNORECASE | re.MULTILINE)
# More lines than questions have on average, with their code and explanations.
LONGEST = 40


class Document:
    def __init__(self, lines: list[Line], convert: Converter) -> None:
        self._lines, self._convert = unfolded(lines), convert
        self._said = [line for line in self._lines if line.kind not in SILENT]
        self.source = "Text"
        self.is_text2qti = False

    @classmethod
    def of(cls, text: str, *, is_markdown: bool = False) -> "Document":
        document = cls(*from_text(text, is_markdown=is_markdown))
        document.is_text2qti = bool(text2qti.SIGNS.search(text))
        document.source = "Aiken" if AIKEN.search(text) else "Text"
        return document

    def __len__(self) -> int:
        return len(self._said)

    def has_questions(self) -> bool:
        return self.is_certain() or bool(self.likeness()) or self.is_numbered()

    def likeness(self) -> int:
        """How many questions it seems to hold, going by their options and keys."""
        lists = sum(
            (
                after.kind is Kind.LETTER
                and labels.place(after.label) == 1
                and "\t" not in after.shape
            )
            or (after.kind is Kind.BOX and before.kind is not Kind.BOX)
            for before, after in pairwise(self._said)
        )
        keys = sum(line.kind is Kind.KEY or line.shape == "A:" for line in self._said)
        # Among many cards, a few may happen to begin like an option or a key.
        return max(lists, keys) if max(lists, keys) * LONGEST > len(self._said) else 0

    def is_certain(self) -> bool:
        """An option with its key is no GIFT, however many braces a quiz about code may hold."""
        return any(
            before.kind in (Kind.LETTER, Kind.BOX) and (before.ticked or after.kind is Kind.KEY)
            for before, after in pairwise([*self._said, Line(0, "")])
        )

    def is_numbered(self) -> bool:
        """Whether numbers begin its questions, and are not a column of a table."""
        numbers = sum(line.kind is Kind.NUMBER and line.shape != "\t" for line in self._said)
        return numbers * 8 > len(self._said)

    def read(self, reading: Reading, place: Callable[[int], str] = line_place) -> None:
        reading.source = self.source
        outline = splitting.outline(self._lines)
        outline.is_text2qti = self.is_text2qti
        strays.find_headings(outline)
        rounds = strays.read(outline, self._convert, reading)
        feedback = [text2qti.sort_out(d, is_text2qti=self.is_text2qti) for d in outline.drafts]
        builder = Builder(outline.drafts, self._convert, reading)
        for at, draft in enumerate(outline.drafts):
            if at in rounds:
                reading.enter_round(rounds[at])
            with reading.at(place(draft.first.number), draft.quote):
                if feedback[at]:
                    credit.note_feedback(reading)
                reading.add(rich.settled(builder.question(draft)))
