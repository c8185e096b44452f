"""A quiz as one game deals it: in one run, with each question's options shuffled once."""

from bisect import bisect
from random import Random

from msgspec.structs import replace

from . import tiebreak
from .document import Quiz
from .questions import Question
from .scoring import pub_worth
from .settings import Settings


class Deck:
    def __init__(self, quiz: Quiz, settings: Settings, seed: bytes) -> None:
        """`seed` must be secret: it gives away the answer to every ordering question."""
        self.title = quiz.title
        self.rounds = [round_ for round_ in quiz.rounds if round_.questions]
        # The tie-breaks that the quiz holds back. They come last, so no index moves.
        self.reserve = tiebreak.held_back(self.rounds) if settings.has_sheets else []
        if self.reserve:
            self.rounds.pop()
        self.questions = [question for round_ in self.rounds for question in round_.questions]
        self.round_of = [n for n, round_ in enumerate(self.rounds) for _ in round_.questions]
        self.slides = quiz.slides()
        self.has_markup = any(question.markup for question in self.questions)
        self.has_points = quiz.has_points()
        self.types = sorted({question.type for question in self.questions})
        self.last_scored = max((n for n, q in enumerate(self.questions) if q.scored), default=-1)
        self.layouts: dict[int, tuple[int, ...]] = {}
        self._settings = settings
        self._seed = seed

    def __len__(self) -> int:
        return len(self.questions)

    def number(self, index: int) -> int:
        """A question's number in the whole quiz. Slides have none."""
        return index + 1 - bisect(self.slides, index)

    def layout(self, index: int) -> tuple[int, ...]:
        if index not in self.layouts:
            question = self.questions[index]
            shuffle = self._settings.shuffle or question.must_shuffle
            random = Random(b"%b:%d" % (self._seed, index))
            self.layouts[index] = question.layout(random) if shuffle else ()
        return self.layouts[index]

    def deal(self, index: int) -> Question:
        question = self.questions[index].arranged(self.layout(index))
        if self._settings.is_homework:
            return replace(question.alone(), seconds=question.seconds * self._settings.clock)
        if self._settings.has_sheets:
            return replace(question, seconds=0, points=pub_worth(question.points))
        return replace(
            question, seconds=question.seconds and question.seconds + self._settings.talk
        )
