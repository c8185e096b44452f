"""What matching and gaps have in common: an answer has parts, each a small question of its own."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any

from ..problems import gettext_noop
from .base import Bar, Option, Question, Shown, Tally, Value, Verdict, bad_value, shuffled
from .choice import Choice
from .typed import Typed

Part = Choice | Typed
# A position among a part's choices, a typed text, or None where the part was left empty.
Piece = int | str | None
Pieces = tuple[Piece, ...]

# Wrong answers to one part that are kept for the chart, so that one is left when some are withheld.
SLIPS = 5


def picked_from(choices: Sequence[str], right: Collection[str]) -> Choice:
    correct = [position for position, text in enumerate(choices) if text in right]
    return Choice(options=[Option(text) for text in choices], correct=correct)


def choices_of(part: Part) -> list[str]:
    return [option.text for option in part.options] if isinstance(part, Choice) else []


def accepted_by(part: Part) -> list[str]:
    if isinstance(part, Choice):
        return [part.options[position].text for position in part.correct]
    return part.accepted


class InParts(Question, kw_only=True, frozen=True):
    """An answer has a piece for each part, and the key has each part's key."""

    has_drafts = True
    must_shuffle = True

    partial: bool = True

    def choices(self) -> list[str]:
        """Every different text that can be picked, in the author's order."""
        raise NotImplementedError

    def parts_from(self, choices: list[str]) -> list[Part]:
        """The parts as their author wrote them, with their choices in this order."""
        raise NotImplementedError

    def with_parts(self, parts: list[Part]) -> "InParts":
        """This question within a game, which has shuffled its parts' choices or corrected them."""
        raise NotImplementedError

    def parts(self) -> list[Part]:
        return self.parts_from(self.choices())

    def layout(self, random: Random) -> tuple[int, ...]:
        # The author's order is as likely as any other: ruling it out would give a pair away.
        return shuffled(len(self.choices()), random)

    def arranged(self, layout: tuple[int, ...]) -> Question:
        choices = self.choices()
        return self.with_parts(self.parts_from([choices[position] for position in layout]))

    def shown(self) -> Shown:
        return super().shown() | {"partial": self.partial}

    # Marking

    def read(self, value: object) -> Pieces:
        parts = self.parts()
        if not isinstance(value, list | tuple) or len(value) != len(parts):
            raise bad_value(gettext_noop("Answer each part, or leave it empty."))
        pieces = tuple(map(_read_piece, parts, value))
        if all(piece is None for piece in pieces):
            raise bad_value(gettext_noop("Answer at least one part."))
        return pieces

    def right(self, given: Collection[Any]) -> set[Value]:
        return {value for value, verdict in self.verdicts(given).items() if verdict.credit == 1}

    def verdicts(self, given: Collection[Any]) -> dict[Value, Verdict]:
        parts = self.parts()
        right = [part.right({value[n] for value in given} - {None}) for n, part in enumerate(parts)]

        @cache
        def forfeit(n: int, piece: Piece) -> Fraction:
            part = parts[n]
            if isinstance(part, Choice) and isinstance(piece, int):
                return _forfeit(part, piece, parts)
            return Fraction()

        def verdict(value: Pieces) -> Verdict:
            misses = [(n, piece) for n, piece in enumerate(value) if piece not in right[n]]
            hits = len(parts) - len(misses)
            bits = sum(1 << n for n, piece in enumerate(value) if piece in right[n])
            if not (self.partial and hits and misses):
                return Verdict(float(not misses), bits)
            earned = max(hits - sum(forfeit(*miss) for miss in misses), 0)
            return Verdict(float(earned / len(parts)), bits)

        return {value: verdict(value) for value in given}

    def found_right(self, value: Pieces, verdict: Verdict) -> Iterable[Value]:
        return [(n, piece) for n, piece in enumerate(value) if verdict.parts >> n & 1]

    # Corrections. To accept or reject, the host names one part's answer: `[part, piece]`.

    def key(self) -> object:
        return [part.key() for part in self.parts()]

    def rekeyed(self, key: object) -> Question:
        parts = self.parts()
        if not isinstance(key, list | tuple) or len(key) != len(parts):
            raise bad_value(gettext_noop("Give each part a right answer."))
        return self.with_parts([part.rekeyed(own) for part, own in zip(parts, key, strict=True)])

    def accepting(self, value: object) -> Question:
        n, piece = self._one_piece(value)
        return self._with_part(n, self.parts()[n].accepting(piece))

    def rejecting(self, value: object) -> Question:
        n, piece = self._one_piece(value)
        return self._with_part(n, self.parts()[n].rejecting(piece))

    def alike(self, value: object, given: Collection[Any]) -> set[Value]:
        n, piece = self._one_piece(value)
        same = self.parts()[n].alike(piece, {pieces[n] for pieces in given} - {None})
        return {pieces for pieces in given if pieces[n] in same}

    def _one_piece(self, value: object) -> tuple[int, object]:
        match value:
            case [int(n), piece] if 0 <= n < len(self.parts()):
                return n, piece
        raise bad_value(gettext_noop("Say which part this answers."))

    def _with_part(self, n: int, part: Any) -> Question:
        parts = self.parts()
        return self.with_parts([*parts[:n], part, *parts[n + 1 :]])

    # Showing answers

    def by_part(
        self, tally: Tally, right: Collection[Any]
    ) -> Iterator[tuple[Part, Counter[Value], set[Value]]]:
        """Each part, how many gave each answer to it, and which of those were marked right."""
        for n, part in enumerate(self.parts()):
            pieces: Counter[Value] = Counter()
            for value, count in tally.items():
                if value[n] is not None:
                    pieces[value[n]] += count
            yield part, pieces, {piece for piece in pieces if (n, piece) in right}

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        """For each part, how many had it right, and then its commonest wrong answers."""
        bars = []
        for n, (part, pieces, hits) in enumerate(self.by_part(tally, right)):
            bars.append(Bar(n, part.describe_key(), sum(map(pieces.__getitem__, hits)), True))
            slips = (
                bar
                for bar in part.spread(pieces, hits)
                if bar.count and not bar.right and bar.value is not None
            )
            commonest = sorted(slips, key=lambda bar: -bar.count)[:SLIPS]
            bars += [Bar(n, bar.label, bar.count, False) for bar in commonest]
        return bars

    def for_room(self, spread: list[Bar], withheld: Callable[[str], bool]) -> list[Bar]:
        """One wrong answer for each part. If it was typed, it is held to a typed one's rule."""
        fit = []
        for n, part in enumerate(self.parts()):
            own = part.for_room([bar for bar in spread if bar.value == n], withheld)
            fit += [bar for bar in own if bar.value is not None][:2]
        return fit

    def describe(self, value: Pieces) -> str:
        return self.listed(map(_describe_piece, self.parts(), value))

    def describe_marked(self, value: Pieces, verdict: Verdict) -> str:
        texts = map(_describe_piece, self.parts(), value)
        marks = ("✓" if verdict.parts >> n & 1 else "✗" for n in range(len(value)))
        return self.listed(map("{} {}".format, texts, marks))

    def describe_key(self) -> str:
        return self.listed(part.describe_key() for part in self.parts())

    def listed(self, texts: Iterable[str]) -> str:
        """A text for each part, in one line."""
        return "; ".join(texts)


def _read_piece(part: Part, piece: object) -> Piece:
    if piece is None or (isinstance(piece, str) and not piece.strip()):
        return None
    return part.position(piece) if isinstance(part, Choice) else part.read(piece)


def _describe_piece(part: Part, piece: Piece) -> str:
    return "—" if piece is None else part.describe(piece)


def _forfeit(part: Choice, pick: int, parts: list[Part]) -> Fraction:
    """What a wrong pick takes back: the odds that it would have been right if made blindly.

    So neither picking at random nor picking the same for every part gains anything.
    """
    peers = [each for each in parts if isinstance(each, Choice) and each.options == part.options]
    suits = sum(pick in peer.correct for peer in peers)
    return max(
        Fraction(len(part.correct), len(part.options) - len(part.correct)),
        Fraction(suits, len(peers) - suits),
    )
