"""What columns hold, as far as their cells suggest. The user has the last word."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from statistics import mean, median

from quiz.rules import truths
from quiz.rules.limits import MAX_OPTIONS

from . import marks
from .columns import Layout, split
from .headings import Column, Role, columns_of, name_of
from .tables import Row

# Rows enough to judge by.
SAMPLE = 60
# The share of rows that must agree, since real sheets have slips.
MOST = 0.8
POINTER = re.compile(r"[0-6A-F](\.0)?([,;| ]+[0-6A-F])*[.)]?", re.IGNORECASE)
NUMBER = re.compile(r"[\d.,]+")
DIGITS = re.compile("[0-9]{1,9}")
LIST = re.compile(r"[^|\n]+[|\n].+|[^;]+;[^;]+;.+|\[['\"].*\]", re.DOTALL)
ASKS = re.compile(r"[?？؟¿]|___|[:…]$")


def complete(layout: Layout) -> list[Column]:
    """Its columns, with a guess at the question, the options and the key where it has none."""
    return _Guess(layout.columns, Row(0, layout.header), layout.rows[:SAMPLE]).columns


def is_header(first: Row, rows: list[Row]) -> bool:
    """Whether the first row names things, or is unlike the rest."""
    rows = rows[:SAMPLE]
    if any(ASKS.search(cell) for cell in first.cells) or not rows:
        return False
    # A lone letter or digit could be a heading or a key.
    words = [cell for cell in first.cells if len(cell) > 1]
    named = [column.role for column in columns_of(words) if column.role is not Role.SKIP]
    if Role.QUESTION in named or len(named) > 1 or {"A", "B", "C"} <= set(first.cells):
        return True
    for at, heading in enumerate(first.cells):
        cells = [row.at(at) for row in rows]
        for test in (POINTER.fullmatch, NUMBER.fullmatch):
            if heading and not test(heading) and _share(cells, test) >= MOST:
                return True
        if len(heading.split()) < 3 and _share(cells, ASKS.search) > 0.5:
            return True
    # "Variant 1", "Variant 2".
    stems = [cell[:-1] for cell in words if cell[-1] in "12"]
    return any(stems.count(stem) > 1 and not NUMBER.match(stem) for stem in stems)


def _share(cells: Iterable[str], test: Callable[[str], object]) -> float:
    return mean([bool(test(cell)) for cell in cells if cell] or [0])


def _lists(cell: str, text: str) -> bool:
    return bool(LIST.fullmatch(cell)) and text in split(cell)


class _Guess:
    def __init__(self, known: list[Column], header: Row, rows: list[Row]) -> None:
        width = max((len(row.cells) for row in rows), default=0)
        self.columns = known + [Column()] * (width - len(known))
        self.header, self.rows = header, rows
        self.cells = [[row.at(at) for row in rows] for at in range(len(self.columns))]
        if rows and self._free() and not self._with(Role.QUESTION):
            self._set(Role.QUESTION, self._question())
        if rows and self._with(Role.QUESTION):
            self._answers(self._with(Role.QUESTION)[0])

    def _with(self, *roles: Role) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.role in roles]

    def _set(self, role: Role, *columns: int) -> None:
        for at in columns:
            self.columns[at] = Column(role)

    def _free(self) -> list[int]:
        return [at for at in self._with(Role.SKIP) if any(self.cells[at])]

    def _length(self, at: int) -> float:
        return median([len(cell) for cell in self.cells[at] if cell] or [0])

    def _repeats(self, at: int) -> bool:
        """As a topic or a level does."""
        filled = list(filter(None, self.cells[at]))
        return len(filled) > 2 and len(set(filled)) <= max(1, len(filled) * 0.35)

    def _question(self) -> int:
        free = self._free()
        asking = max(free, key=lambda at: round(_share(self.cells[at], ASKS.search), 1))
        if _share(self.cells[asking], ASKS.search) > 0.3:
            return asking
        texts = [
            at
            for at in free
            if _share(self.cells[at], NUMBER.fullmatch) < MOST
            and len(set(self.cells[at])) >= len(self.rows) * MOST
        ] or free
        # An explanation or a definition may be longer still, but it comes later.
        longest = max(map(self._length, texts))
        return next(at for at in texts if len(texts) < 3 or self._length(at) >= longest / 3)

    def _answers(self, question: int) -> None:
        if self._with(Role.WRONG, Role.WRONG_LIST):
            return
        if not self._with(Role.KEY) and (key := self._key(question)) is not None:
            self._set(Role.KEY, key)
        if self._with(Role.OPTION, Role.OPTION_LIST):
            return
        run = self._run(question)
        lists = [at for at in run if _share(self.cells[at], LIST.fullmatch) >= MOST]
        if keys := self._with(Role.KEY):
            if len(lists) == 1:
                self._set(Role.OPTION_LIST, *lists)
            elif len(run) > 1 and (self._points(keys[0], run) or self._echoes(keys[0], run)):
                self._set(Role.OPTION, *run)
            elif len(series := self._series(run)) > 1:
                self._set(Role.WRONG, *series)
        elif len(run) > 1 and marks.found(self.rows, run):
            self._set(Role.OPTION, *run)
        elif run := [at for at in run if not self._repeats(at)] or run[:1]:
            self._written_out(run)

    def _written_out(self, run: list[int]) -> None:
        """No column points at another: one is the right answer, or the sheet has none."""
        series = self._series(run) if self.header.cells else run[1:]
        apart = [at for at in run if at not in series]
        if apart and not self._are_sorted(run):
            self._set(Role.KEY, apart[0])
            self._set(Role.WRONG, *series)
        else:
            self._set(Role.OPTION, *run)

    def _are_sorted(self, run: list[int]) -> bool:
        """Nobody lists the right answer first, and finds that it is always the lowest."""
        listed = [[row.at(at) for at in run if row.at(at)] for row in self.rows]
        numbers = [list(map(int, each)) for each in listed if all(map(DIGITS.fullmatch, each))]
        rising = [each == sorted(each) for each in numbers if len(each) > 2]
        return len(rising) > 2 and all(rising)

    def _series(self, run: list[int]) -> list[int]:
        """Wrong answers are headed alike, as a topic and a source are not."""
        stems = [name_of(self.header.at(at))[:-1] for at in run]
        return [at for at, stem in zip(run, stems, strict=True) if stem and stems.count(stem) > 1]

    def _key(self, question: int) -> int | None:
        free = self._free()
        named = self._with(Role.OPTION)
        # If the same option is always right, it repeats the key as much as the key repeats it.
        echo = max(
            free, key=lambda at: (self._echo(at, free + named), at == free[-1]), default=None
        )
        if echo is not None and self._echoes(echo, free + named):
            return echo
        counting = [str(number) for number, _row in enumerate(self.rows, 1)]
        pointers = [
            at
            for at in free
            if self._points(at, named or [each for each in self._run(question) if each != at])
            and (at > question or self.cells[at] != counting)
        ]
        if pointers:
            # A level is a small number too. Letters are likelier keys, then what varies most.
            return max(
                pointers,
                key=lambda at: (
                    _share(self.cells[at], str.isalpha) >= MOST,
                    at > question,
                    len(set(self.cells[at])),
                    at,
                ),
            )
        return next((at for at in free if None not in map(truths.meaning, self.cells[at])), None)

    def _echo(self, key: int, others: list[int]) -> float:
        """The share of rows in which this column repeats another, or one of a list."""
        return mean(
            bool(row.at(key))
            and any(
                row.at(key) == row.at(at) or _lists(row.at(at), row.at(key))
                for at in others
                if at != key
            )
            for row in self.rows
        )

    def _echoes(self, key: int, others: list[int]) -> bool:
        return self._echo(key, others) >= MOST

    def _points(self, key: int, options: list[int]) -> bool:
        listed = any(_share(self.cells[at], LIST.fullmatch) >= MOST for at in options)
        most = MAX_OPTIONS if listed else len(options)

        def in_range(cell: str) -> bool:
            named = "0123456"[: most + 1] + "abcdef"[:most]
            return bool(POINTER.fullmatch(cell)) and cell[0].lower() in named

        return most > 1 and _share(self.cells[key], in_range) >= MOST

    def _run(self, question: int) -> list[int]:
        """The longest stretch of free columns after the question that could be its answers."""
        free = [at for at in self._free() if at > question]
        # A lone column before the question only numbers or sorts it.
        if not free and len(self._free()) > 1:
            free = self._free()
        varied = [at for at in free if not self._repeats(at)] or free
        runs = [
            [at for _place, at in group]
            for _gap, group in groupby(enumerate(varied), lambda entry: entry[1] - entry[0])
        ]
        run = max(runs, key=len, default=[])
        if len(run) > 2 and self._length(run[-1]) > 15 + 2 * max(map(self._length, run[:-1])):
            return run[:-1][:MAX_OPTIONS]
        return run[:MAX_OPTIONS]
