"""After a change to homework, or as time passes: to the database, and then to the screens."""

from quiz.live import events
from quiz.live.homework.screens import Screens
from quiz.live.homework_events import MemberRow
from quiz.rules.homework.schedule import has_passed
from rooms.core.seats import Seat, Viewer
from rooms.machine import clock
from rooms.models import Member

TEACHER, SCREENS = "homework:teacher", "homework:screens"
PROGRESS_MS = 500


class Flow:
    def __init__(self, screens: Screens) -> None:
        self.screens, self.room = screens, screens.room
        self.homework, self.schedule = screens.homework, screens.schedule
        # When the schedule next changes anything. A room that has just loaded has yet to look.
        self._due: float | None = 0
        self._moved: set[int] = set()

    def catch_up(self, entering: Viewer | None = None) -> None:
        """Begins every step, so that no deadline depends on an alarm's being punctual."""
        self.screens.wall = clock.wall_ms()
        if self._due is not None and self._due <= self.screens.wall:
            self.settle(entering)

    def ring(self) -> None:
        self._due = 0
        self.catch_up()
        self.check_extensions()

    def check_extensions(self) -> None:
        """Nothing waits for a member who has been deleted."""
        group, extended = self.room.group_id, set(self.schedule.by_member)
        if group is not None and extended:
            self.room.call(lambda: extended - members_of(group).keys(), self._drop_extensions)

    def _drop_extensions(self, members: set[int]) -> None:
        if members:
            self.catch_up()
            for member in members:
                self.schedule.extend(None, member, None)
            self.rescheduled()

    def settle(self, entering: Viewer | None = None) -> None:
        """Collect the work of those whose time is up, close if that is everyone, and tell all."""
        room, schedule, wall = self.room, self.schedule, self.screens.wall
        if not room.over:
            for seat in room.seats.values():
                attempt = self.homework.unfinished(seat.number)
                if attempt and schedule.is_late(seat, wall):
                    self.homework.collect(attempt)
            self.save()
        if self._has_ended() and not room.over:
            room.finish()
        self._due = None if room.over else schedule.next_change(wall)
        room.set_alarm(self._due)
        self.tell_all(entering)

    def rescheduled(self) -> None:
        self.room.changed()
        self.room.commit()
        if self.room.over and not self._has_ended():
            self.room.reopen()
        self.settle()

    def corrected(self) -> None:
        self.save()
        if self.room.over:
            self.room.finish()
        self.tell_all()

    def worked(self, seat: Seat) -> None:
        """The reply waits for the write, so whatever a pupil has seen saved outlasts a crash."""
        self.save()
        self.room.send(seat, events.WORK, self.screens.work(seat))
        self.moved(seat)
        if self.homework.is_done(seat.number) and self._has_ended() and not self.room.over:
            self.settle()

    def moved(self, seat: Seat) -> None:
        self._moved.add(seat.number)
        self.room.coalesce("progress", PROGRESS_MS, self._tell_progress)

    def save(self) -> None:
        if records := self.homework.take_unsaved():
            for record in records:
                self.room.record(record)
            # A room is restored only if its match has saved something.
            self.room.changed()
            self.room.commit(batched=True)

    def greet(self, viewer: Viewer) -> None:
        if viewer.is_host:
            self.room.follow(viewer, TEACHER)
        if viewer.is_host or viewer.projector:
            self.room.follow(viewer, SCREENS)

    def tell(self, viewer: Viewer) -> None:
        room, group = self.room, self.room.group_id
        room.send(viewer, events.HOMEWORK, self.screens.snapshot(viewer))
        if viewer.is_host and group is not None:
            room.call(lambda: members_of(group), self._tell_members, viewer)

    def tell_all(self, entering: Viewer | None = None) -> None:
        """Someone who is entering hears nothing before their welcome."""
        for viewer in self.room.viewers.values():
            if viewer is not entering:
                self.tell(viewer)

    def _tell_members(self, names: dict[int, str]) -> None:
        rows = [
            MemberRow(member, name, self.schedule.deadline_of(None, member))
            for member, name in names.items()
        ]
        self.room.publish(TEACHER, events.MEMBERS, rows)

    def _tell_progress(self) -> None:
        seats, moved, self._moved = self.room.seats, self._moved, set()
        rows = [self.screens.row(seats[number]) for number in moved if number in seats]
        self.room.publish(TEACHER, events.PUPILS, rows)
        self.room.publish(SCREENS, events.HEADCOUNT, self.screens.headcount())

    def _has_ended(self) -> bool:
        """Whether the deadline has passed, and nobody with a later one has work left."""
        schedule, wall, is_done = self.schedule, self.screens.wall, self.homework.is_done
        if not has_passed(schedule.deadline, wall):
            return False
        seats = {seat.member: seat.number for seat in self.room.seats.values()}
        later = [
            *schedule.by_seat.items(),
            *((seats.get(member, 0), until) for member, until in schedule.by_member.items()),
        ]
        return all(has_passed(until, wall) or is_done(seat) for seat, until in later)


def members_of(group_id: int) -> dict[int, str]:
    """In a database thread."""
    return dict(Member.objects.filter(group=group_id).values_list("pk", "name"))
