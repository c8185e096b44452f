"""A member's latest marks as the points of a line, in percent of the chart's width and height."""

from dataclasses import dataclass
from itertools import pairwise

from groups.gradebook.book import Book, Column, Row

# As many as a phone can tell apart.
POINTS = 20


@dataclass(frozen=True)
class Point:
    column: Column
    mark: float
    x: str
    y: str
    # Where the whole group's average lies.
    group_y: str


@dataclass(frozen=True)
class Chart:
    points: list[Point]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


def of(book: Book, row: Row) -> Chart | None:
    cells = zip(book.columns, row.cells, strict=True)
    marks = [(column, mark) for column, mark in cells if column.counts and isinstance(mark, float)]
    if len(marks := marks[-POINTS:]) < 2:
        return None
    points = [
        Point(column, mark, f"{n / (len(marks) - 1):.1%}", _y(mark), _y(column.average or 0))
        for n, (column, mark) in enumerate(marks)
    ]
    return Chart(points)


def _y(mark: float) -> str:
    return f"{1 - mark:.1%}"
