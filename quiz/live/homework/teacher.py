"""The teacher's commands: times, extensions and corrections."""

from django.utils.translation import gettext_lazy as _

from quiz.live import commands as quiz_commands
from quiz.live import events, screens
from quiz.live.homework import commands
from quiz.live.homework.flow import Flow, members_of
from quiz.live.refusing import refusing
from quiz.rules.homework.schedule import check_times
from quiz.rules.homework.work import Homework
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.protocol import Nothing
from rooms.core.room import Room
from rooms.core.seats import Viewer


class TeacherCommands:
    room: Room
    homework: Homework
    flow: Flow

    @command("SET_TIMES", Who.HOST)
    @refusing
    def set_times(self, viewer: Viewer, message: commands.SetTimes) -> None:
        self.flow.catch_up()
        check_times(message.opens, message.deadline, self.flow.screens.wall)
        self.flow.schedule.opens, self.flow.schedule.deadline = message.opens, message.deadline
        self.flow.rescheduled()

    @command("END", Who.HOST)
    def end(self, viewer: Viewer, message: Nothing) -> None:
        """As a deadline, so that what is typed or on its way still comes in."""
        self.flow.catch_up()
        if not self.room.over:
            self.flow.schedule.end(self.flow.screens.wall)
            self.flow.rescheduled()

    @command("EXTEND", Who.HOST)
    def extend(self, viewer: Viewer, message: commands.Extend) -> None:
        room, group = self.room, self.room.group_id
        if message.seat is not None:
            self._extend(message.seat, room.seat(message.seat).member, message.until)
            return

        def found(members: dict[int, str]) -> None:
            seats = (seat.number for seat in room.seats.values() if seat.member == message.member)
            try:
                if message.member not in members:
                    raise Refusal("no_such_member", _("That pupil is not in this game’s group."))
                self._extend(next(seats, None), message.member, message.until)
            except Refusal as refusal:
                room.refuse(viewer, refusal, "EXTEND")

        room.call(lambda: members_of(group) if group else {}, found, viewer)

    @refusing
    def _extend(self, seat: int | None, member: int | None, until: float | None) -> None:
        self.flow.catch_up()
        schedule = self.flow.schedule
        if until is not None:
            if seat is not None and self.homework.is_done(seat):
                raise Refusal("no_attempt", _("That pupil has no attempt left to use it for."))
            check_times(None, until, self.flow.screens.wall)
            if schedule.deadline is None or until <= schedule.deadline:
                raise Refusal("bad_time", _("Choose a time after everyone’s deadline."))
        schedule.extend(seat, member, until)
        self.flow.rescheduled()

    @command("EXTRA_TIME", Who.HOST)
    def extra_time(self, viewer: Viewer, message: quiz_commands.ExtraTime) -> None:
        self.flow.catch_up()
        seat = self.room.seat(message.seat)
        self.flow.schedule.factors[seat.number] = message.factor
        self.room.changed()
        self.room.commit()
        self.flow.worked(seat)

    @command("VOID", Who.HOST)
    @refusing
    def void(self, viewer: Viewer, message: quiz_commands.Void) -> None:
        self.flow.catch_up()
        self.homework.void(message.index, message.void)
        self.flow.corrected()

    @command("REKEY", Who.HOST)
    @refusing
    def rekey(self, viewer: Viewer, message: quiz_commands.Rekey) -> None:
        self.flow.catch_up()
        self.homework.rekey(message.index, message.key)
        self.flow.corrected()

    @command("ACCEPT", Who.HOST)
    @refusing
    def accept(self, viewer: Viewer, message: quiz_commands.Accept) -> None:
        self.flow.catch_up()
        self.homework.accept(message.index, message.value, message.accept)
        self.flow.corrected()

    @command("CHECK", Who.HOST)
    def check(self, viewer: Viewer, message: quiz_commands.Check) -> None:
        turn = self.homework.ledger.typed(message.index)
        if turn is None:
            raise Refusal("no_question", _("That question has no typed answers to check."))
        self.room.send(viewer, events.CHECK, screens.check(self.homework.deck, turn))
