"""Runs a room that is a round of a party: its card, its start, its pauses and the way back."""

from collections.abc import Callable
from typing import Literal

from django.utils.translation import gettext_lazy as _

from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.events import PARTY_ROUND, SIDELINED, Sidelined
from rooms.core.forwarding import forward
from rooms.core.party import CARD_MS, RESULT_MS, Cue, RoundInfo
from rooms.core.protocol import Nothing
from rooms.core.seats import Viewer
from rooms.core.state import RoomState
from rooms.core.timers import Timers

# One timer looks at the room as it stands, so a restart needs no code of its own.
TICK_MS = 500
# A crowd that is still coming in holds the card, since some games take nobody once started.
QUIET_MS = 1500
LONGEST_OVERRUN_MS = 15_000


class Autopilot:
    def __init__(self, room: RoomState, cue: Cue, abandon: Callable[[], None]) -> None:
        self.room, self.cue, self.abandon = room, cue, abandon
        room.worded("title", _(cue.card.title))
        for step in cue.card.steps:
            room.worded("steps", _(step))
        # Not saved: after a restart, the card or the result is shown afresh.
        self._ends: float | None = None
        self._announced = self.info
        self._ticked = self._last_arrival = room.now
        self._seats = 0
        self._sidelined: set[Viewer] = set()
        room.at("autopilot", room.now + TICK_MS, self._tick)

    @property
    def info(self) -> RoundInfo:
        room = self.room
        phase: Literal["card", "play", "result", "done"] = "play" if room.started else "card"
        if room.over:
            phase = "done" if room.flags.forward else "result"
        return RoundInfo(self.cue.card, phase, self.cue.paused, self._ends)

    @command("PAUSE_PARTY", Who.HOST)
    def pause(self, viewer: Viewer, message: Nothing) -> None:
        self._set_paused(True)
        if self.room.over:
            # The pause goes back with the guests, and holds the party's standings.
            self._go_back()
        elif self.room.started:
            self.room.match.hold()

    @command("RESUME_PARTY", Who.HOST)
    def resume(self, viewer: Viewer, message: Nothing) -> None:
        was_paused = self.cue.paused
        self._set_paused(False)
        if was_paused and self.room.started and not self.room.over:
            self.room.match.release()

    @command("SKIP_ROUND", Who.HOST)
    def skip(self, viewer: Viewer, message: Nothing) -> None:
        self._set_paused(False)
        self._call_off()

    def _set_paused(self, paused: bool) -> None:
        if self.room.flags.forward:
            raise Refusal("out_of_turn", _("This round is over, and the party has gone on."))
        if paused != self.cue.paused:
            self.cue.paused = paused
            self.room.commit()
            self._count_to(None)

    def _tick(self) -> None:
        room, cue = self.room, self.cue
        if room.flags.forward:
            return
        room.at("autopilot", room.now + TICK_MS, self._tick)
        passed, self._ticked = room.now - self._ticked, room.now
        if room.over:
            self._show_result()
            return
        attended = any(viewer.seat for viewer in room.viewers.values())
        if attended and not cue.paused:
            cue.spent += passed
        if not room.started:
            self._teach(counting=attended and not cue.paused)
            return
        self._count_to(None)
        if cue.paused:
            room.match.hold()
        self._tell_sidelined()

    def _teach(self, *, counting: bool) -> None:
        room, ends = self.room, self._ends
        if len(room.seats) != self._seats:
            self._seats, self._last_arrival = len(room.seats), room.now
        if not counting:
            self._count_to(None)
        elif ends is None:
            self._count_to(room.now + CARD_MS)
        elif room.now >= max(ends, min(self._last_arrival + QUIET_MS, ends + LONGEST_OVERRUN_MS)):
            room.match.begin()
            self._count_to(None)
            if not room.started:
                self._call_off()

    def _show_result(self) -> None:
        if self._ends is None:
            self._count_to(self.room.now + RESULT_MS)
        elif self.room.now >= self._ends:
            self._go_back()

    def _tell_sidelined(self) -> None:
        room = self.room
        seats = (room.seats.get(number) for number in room.match.sidelined())
        out = {seat.viewer for seat in seats if seat and seat.viewer}
        for viewer in out ^ self._sidelined:
            if viewer.address in room.viewers:
                room.send(viewer, SIDELINED, Sidelined(viewer in out))
        self._sidelined = out

    def _count_to(self, ends: float | None) -> None:
        self._ends = ends
        if self.info != self._announced:
            self._announced = self.info
            self.room.broadcast(PARTY_ROUND, self._announced)

    def _call_off(self) -> None:
        if not self.room.over:
            # Or the match would play on to an end, and store it.
            self.room.timers = Timers()
            self.abandon()
        self._go_back()

    def _go_back(self) -> None:
        forward(self.room, self.room.parent)
