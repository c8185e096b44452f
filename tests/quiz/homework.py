"""Homework at a table, on a wall clock that the test moves."""

from datetime import UTC, datetime

from quiz import library
from quiz.rules.document import parse_quiz
from rooms.games import lobby
from rooms.machine import clock
from tests.quiz.playing import quiz_file
from tests.support.table import Table

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
MONDAY = datetime(2030, 5, 13, 12, tzinfo=UTC).timestamp() * 1000


def moment(after):
    return datetime.fromtimestamp((MONDAY + after) / 1000, UTC).isoformat()


def work(pupil):
    """What the pupil's page holds."""
    for name, data in reversed(pupil.events):
        if name in ("WORK", "HOMEWORK", "WELCOME"):
            return data if name == "WORK" else data.get("state", data)["work"]
    return None


def question(pupil):
    return work(pupil)["task"]["posed"]["question"]


def position(shown, text):
    return [option["text"] for option in shown["options"]].index(text)


def begin(pupil):
    return pupil.refusal("GO_ON", attempt=work(pupil)["attempt"] + 1)


def answer(pupil, value):
    """Goes on first, if need be. An option is named by its text. Returns any refusal's code."""
    attempt = work(pupil)["attempt"]
    if work(pupil)["task"] is None:
        assert pupil.refusal("GO_ON", attempt=attempt) is None
    if isinstance(value, str) and "options" in question(pupil):
        value = position(question(pupil), value)
    return pupil.refusal("ANSWER", attempt=attempt, index=work(pupil)["task"]["index"], value=value)


def attempt(pupil, *values):
    assert begin(pupil) is None
    for value in values:
        assert answer(pupil, value) is None


class Class:
    """Due in a day, with questions in the author's order, unless the settings say otherwise."""

    def __init__(self, monkeypatch, owner, *rounds, group=None, media=None, **settings):
        self.wall = MONDAY
        monkeypatch.setattr(clock, "wall_ms", lambda: self.wall)
        quiz = library.save_document(parse_quiz(quiz_file(*rounds, media=media or {})), owner)
        usual = {"quiz": quiz.pk, "pace": "self", "deadline": moment(DAY), "own_order": False}
        self.game = lobby.create_game(owner, "quiz", usual | settings, group=group)
        self.table = Table(self.game)
        self.teacher = self.table.host()
        self.guests = [self.teacher]

    def join(self, name, **entry):
        self.guests.append(self.table.join(name, **entry))
        return self.guests[-1]

    def wait(self, milliseconds):
        self.wall += milliseconds
        self.table.advance(milliseconds)
        self.table.step(self.table.room.ring_if_due, self.wall)

    def restart(self, off_for=0):
        self.wall += off_for
        self.table.restart()
        for guest in self.guests:
            guest.connect()

    def tell(self, event, **fields):
        assert self.teacher.refusal(event, **fields) is None

    @property
    def status(self):
        self.game.refresh_from_db()
        return self.game.status

    @property
    def marks(self):
        return dict(self.game.results.values_list("participant__name", "mark"))

    @property
    def rows(self):
        self.teacher.send("LOOK")
        return {row["seat"]: row for row in self.teacher.last("HOMEWORK")["pupils"]}
