"""A quiz at the pace `self`: the pupils' commands, their coming and going, and saving."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from quiz.live import commands as quiz_commands
from quiz.live import events, homework_events, results, seals
from quiz.live.homework import commands, storage, times
from quiz.live.homework.flow import Flow
from quiz.live.homework.screens import Screens
from quiz.live.homework.teacher import TeacherCommands
from quiz.live.refusing import refusing
from quiz.live.screens import review
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.homework.attempt import Attempt
from quiz.rules.homework.schedule import Schedule
from quiz.rules.homework.work import Homework
from quiz.rules.settings import Settings
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.protocol import Nothing
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer
from rooms.machine import clock

# A laptop stays awake for a class that is working, but not for a page that was left open.
IDLE_MS = 15 * 60 * 1000


class HomeworkMatch(TeacherCommands, Match[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        seed = seals.seed_of(room.code)
        deck = Deck(msgspec.json.decode(content, type=Quiz), settings, seed)
        self.homework = Homework(deck, settings, seed)
        self._busy_until = 0.0
        self._connect(times.as_set(settings))

    def _connect(self, schedule: Schedule) -> None:
        self.screens = Screens(self.room, self.homework, schedule)
        self.flow = Flow(self.screens)

    @property
    def is_idle(self) -> bool:
        return clock.wall_ms() > self._busy_until

    # Coming and going

    def admit(self) -> None:
        self.flow.catch_up()
        if self.room.over:
            raise Refusal("too_late", _("The deadline has passed."), event="TOO_LATE")

    def seated(self, seat: Seat) -> None:
        self._busy_until = self.screens.wall + IDLE_MS
        self.flow.moved(seat)

    def unseated(self, seats: Sequence[Seat]) -> None:
        self.flow.catch_up()
        self.homework.unseat([seat.number for seat in seats])
        for seat in seats:
            self.flow.schedule.extend(seat.number, None, None)
        self.flow.settle()

    def extra_time_changed(self, seat: Seat) -> None:
        self.flow.catch_up()
        self.flow.schedule.factors.pop(seat.number, None)
        self.room.changed()
        self.flow.worked(seat)

    def group_changed(self) -> None:
        self.flow.check_extensions()

    def entered(self, viewer: Viewer) -> None:
        self.flow.catch_up(entering=viewer)
        self.flow.greet(viewer)
        if viewer.seat and (attempt := self.homework.unfinished(viewer.seat.number)):
            self.homework.come_back(attempt, self.room.now, self.screens.wall)
            self.flow.save()

    def left(self, viewer: Viewer) -> None:
        if viewer.seat and (attempt := self.homework.unfinished(viewer.seat.number)):
            self.homework.walk_away(attempt, self.room.now, clock.wall_ms())
            self.flow.save()

    def ring(self) -> None:
        self.flow.ring()

    def snapshot(self, viewer: Viewer) -> homework_events.Homework:
        return self.screens.snapshot(viewer)

    @command("LOOK", Who.ANYONE)
    def look(self, viewer: Viewer, message: Nothing) -> None:
        self.flow.catch_up()
        self.flow.tell(viewer)

    # Pupils. Each of these can be sent again without harm.

    @command("GO_ON", Who.PLAYER)
    @refusing
    def go_on(self, viewer: Viewer, message: commands.GoOn) -> None:
        seat = self._pupil(viewer)
        self._check_time(seat)
        self.homework.go_on(seat.number, message.attempt, self.room.now)
        self.room.start()
        self.flow.worked(seat)

    @command("ANSWER", Who.PLAYER)
    @refusing
    def answer(self, viewer: Viewer, message: commands.Answer) -> None:
        seat, index = self._pupil(viewer), message.index
        attempt = self.homework.attempt(seat.number, message.attempt)
        if index not in attempt.order[: attempt.step]:
            self._check_time(seat)
            factor = self.flow.schedule.factor_of(seat)
            self.homework.answer(attempt, index, message.value, self.room.now, factor)
        if self.homework.gives_verdict_on(index):
            self.room.send(viewer, events.VERDICT, self.screens.marked(attempt, index))
        self.flow.worked(seat)

    @command("PUT_OFF", Who.PLAYER)
    @refusing
    def put_off(self, viewer: Viewer, message: commands.PutOff) -> None:
        seat = self._pupil(viewer)
        attempt = self.homework.attempt(seat.number, message.attempt)
        if attempt.index == message.index:
            self._check_time(seat)
            self.homework.put_off(attempt, self.room.now)
        self.flow.worked(seat)

    @command("HAND_IN", Who.PLAYER)
    @refusing
    def hand_in(self, viewer: Viewer, message: commands.HandIn) -> None:
        seat = self._pupil(viewer)
        attempt = self.homework.attempt(seat.number, message.attempt)
        if not attempt.handed_in:
            self._check_time(seat)
        self.homework.hand_in(attempt, final=message.final)
        self.flow.worked(seat)

    @command("REVIEW", Who.PLAYER_OR_HOST)
    def review(self, viewer: Viewer, message: quiz_commands.Review) -> None:
        if viewer.is_host:
            entries = review(self.homework.ledger, viewer, message.offset)
            self.room.send(viewer, events.REVIEW, entries)
        else:
            marking = self.screens.marking(self._with_keys(viewer), message.offset)
            self.room.send(viewer, events.MARKING, marking)

    @command("PRACTISE", Who.PLAYER)
    @refusing
    def practise(self, viewer: Viewer, message: commands.Practise) -> None:
        """Marked, and kept nowhere."""
        attempt = self._with_keys(viewer)
        self.homework.ledger.revealed(message.index)
        own = self.homework.question(attempt, message.index)
        value = own.read(message.value)
        marked = self.screens.judged(attempt, message.index, value, own.verdict(value))
        self.room.send(viewer, events.PRACTISED, marked)

    def _pupil(self, viewer: Viewer) -> Seat:
        self.flow.catch_up()
        self._busy_until = self.screens.wall + IDLE_MS
        return viewer.player

    def _check_time(self, seat: Seat) -> None:
        schedule, wall = self.flow.schedule, self.screens.wall
        if self.room.over or schedule.is_late(seat, wall):
            raise Refusal("too_late", _("Too late: the deadline has passed."))
        if not schedule.has_opened(wall):
            raise Refusal("too_early", _("This has not opened yet."))

    def _with_keys(self, viewer: Viewer) -> Attempt:
        seat = self._pupil(viewer)
        if not self.screens.shows_keys(seat):
            raise Refusal("no_keys", _("The right answers are not shown yet."))
        return self.homework.counted[seat.number]

    # Saving

    def dump(self) -> Schedule:
        return self.flow.schedule

    def restore(self, state: bytes) -> None:
        storage.restore(self.homework, self.room.game_id, self.room.seats)
        self._connect(msgspec.json.decode(state, type=Schedule))

    @classmethod
    def store(cls, game_id: int, records: Sequence[Any]) -> None:
        storage.save(game_id, records)

    def standings(self) -> list[Standing]:
        self.homework.ledger.recount()
        lines = results.standings(self.homework.ledger, self.settings)
        # Equals by seat, since the order of handing in does not outlast a restart.
        return sorted(lines, key=lambda line: (line.rank, line.seat))
