"""The quiz's half of `rooms.core.questions`. Answers become the rows that any report reads."""

from collections import defaultdict

import msgspec
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import models
from quiz.live import creation
from quiz.live.alone import Posed, pose
from quiz.live.refusing import refusing
from quiz.live.seals import seed_of
from quiz.rules.alone import OwnQuestion
from quiz.rules.anonymity import BLANK
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.questions import Question
from quiz.rules.questions.base import WRONG
from quiz.rules.settings import Settings
from quiz.rules.turn import Answer, SavedTurn, Status
from rooms.core.draws import ChoosesQuiz
from rooms.core.questions import Marked, Marks
from rooms.core.room import Room
from rooms.registry import Prepared

# Each question that another game has asked is worth its points, whatever the speed.
SETTINGS = Settings(quiz=0, scoring="flat")


def prepare(settings: ChoosesQuiz, user: User) -> Prepared:
    names = [name for name in Settings.__struct_fields__ if name.startswith(("quiz", "draw_"))]
    own = Settings(**{name: getattr(settings, name) for name in names})
    prepared = creation.prepare(own, user)
    # A draw has no content yet, and the bank has only questions with a right answer.
    quiz = prepared.content
    if isinstance(quiz, Quiz) and not any(question.scored for question in quiz.questions()):
        raise ValidationError({"quiz": [_("This quiz has no question with a right answer.")]})
    return prepared


class LentQuestions:
    """A question's turn is the first time that anyone answers it."""

    def __init__(self, room: Room, content: bytes) -> None:
        """Reads the answers so far, so it belongs in a database thread."""
        self._code, self._seed = room.code, seed_of(room.code)
        self._deck = Deck(msgspec.json.decode(content, type=Quiz), SETTINGS, self._seed)
        self._indexes = [n for n, question in enumerate(self._deck.questions) if question.scored]
        self._dealt: dict[int, Question] = {}
        self._turns: dict[int, int] = {}
        self._credits: dict[int, dict[int, float]] = defaultdict(dict)
        turns = models.Turn.objects.filter(game=room.game_id)
        for number, index, layout in turns.values_list("number", "index", "layout"):
            self._turns[index], self._deck.layouts[index] = number, tuple(layout)
        answers = models.Answer.objects.filter(game=room.game_id)
        for seat, turn, credit in answers.values_list("seat", "turn", "credit"):
            self._credits[seat][turn] = credit or 0

    def __len__(self) -> int:
        return len(self._indexes)

    def seconds(self, number: int) -> int:
        return self._question(number).seconds

    def pose(self, number: int, order: str) -> Posed:
        return pose(self._code, self._own(number, order))

    @refusing
    def mark(self, number: int, order: str, value: object) -> Marked:
        own = self._own(number, order)
        read = None if value is None else own.read(value)
        verdict = WRONG if read is None else own.verdict(read) or WRONG
        answer = (BLANK if read is None else read, verdict.parts)
        return Marked(verdict.credit, own.feedback(read, verdict), answer)

    def note(self, seat: int, number: int, marked: Marked, ms: int) -> list[object]:
        index, records = self._indexes[number], list[object]()
        if index not in self._turns:
            turn = self._turns[index] = len(self._turns) + 1
            records.append(SavedTurn(turn, index, Status.CLOSED, self._deck.layout(index), None))
        turn, credit = self._turns[index], marked.credit
        if turn not in self._credits[seat]:
            self._credits[seat][turn] = credit
            (value, parts), worth = marked.answer, self._question(number).points
            points = round(worth * credit)
            records.append(Answer(turn, seat, value, ms, worth, credit, points, parts=parts))
        return records

    def marks(self, seat: int) -> Marks:
        shares = list(self._credits[seat].values())
        return Marks(len(shares), shares.count(1), sum(shares))

    def _question(self, number: int) -> Question:
        if number not in self._dealt:
            self._dealt[number] = self._deck.deal(self._indexes[number])
        return self._dealt[number]

    def _own(self, number: int, order: str) -> OwnQuestion:
        return OwnQuestion(self._question(number), self._seed + order.encode())
