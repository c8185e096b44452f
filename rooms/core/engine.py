"""A whole room, put together from its parts. A game sees it only as a `Room`."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any

import msgspec

from rooms.core import forwarding
from rooms.core.autopilot import Autopilot
from rooms.core.commands import commands_of
from rooms.core.connections import Connections
from rooms.core.dispatch import Dispatcher
from rooms.core.door import Door
from rooms.core.ending import Ending, GameRows
from rooms.core.hosts import Hosts
from rooms.core.journal import Batch, Flags, Journal
from rooms.core.match import Match
from rooms.core.moderation import Moderation
from rooms.core.own_seat import OwnSeat
from rooms.core.roster import Roster
from rooms.core.seats import Seat
from rooms.core.state import Facts, Kind, RoomState
from rooms.core.status import Status


def host_commands(kind: Kind, *matches: type[Match[Any]]) -> frozenset[str]:
    """The events that a game's rooms take only from whoever is in charge."""
    return frozenset(
        kind.event(event)
        for taker in (Moderation, Connections, Ending, Autopilot, *matches)
        for event, command in commands_of(taker).items()
        if command.who.is_for_hosts
    )


class Engine(RoomState):
    def __init__(
        self,
        facts: Facts,
        rows: GameRows,
        status: Status,
        flags: Flags,
        seats: Iterable[Seat],
        now: float,
    ) -> None:
        super().__init__(facts, status, flags, now)
        self.roster = Roster(self, seats)
        self.hosts = Hosts(self)
        self.autopilot = Autopilot(self, flags.cue, self.abandon) if flags.cue else None
        self.door = Door(self, self.roster, self.hosts, self.autopilot)
        self.guests = self.door.guests
        self.ending = Ending(self, rows)
        self._batches = count(1)

    @cached_property
    def dispatcher(self) -> Dispatcher:
        shared = Moderation(self, self.guests), OwnSeat(self, self.door), Connections(self)
        autopilot = [self.autopilot] if self.autopilot else []
        return Dispatcher(self, [*shared, self.ending, *autopilot, self.match])

    @property
    def seat_in_charge(self) -> Seat | None:
        return self.hosts.seat_in_charge

    def add_bot(self, name: str) -> Seat:
        seat = Seat(self.roster.next_number(), self.roster.free_name(name), bot=True)
        self.roster.add(seat)
        return seat

    def forward(self, code: str | None, seats: Iterable[int] | None = None) -> None:
        forwarding.forward(self, code, seats)

    def start(self) -> None:
        if not self.started:
            self._become(Status.PLAYING)

    def finish(self) -> None:
        self.journal.results_changed = True
        self._become(Status.FINISHED)

    def reopen(self) -> None:
        self._become(Status.PLAYING)

    def abandon(self) -> None:
        self.journal.results_changed = self.started
        self._become(Status.EXPIRED)

    def _become(self, status: Status) -> None:
        self.status = status
        self.journal.status_changed = True
        self.changed()
        self.commit()
        self.hosts.announce()
        self.hosts.mind_absence()

    def take_batch(self) -> tuple[Batch, Journal]:
        journal, self.journal = self.journal, Journal()
        self.guests.writing = journal
        encode_json = msgspec.json.encode
        batch = Batch(
            number=next(self._batches),
            occasion_id=self.occasion.game_id,
            clock=self.now,
            alarm=self.alarm,
            flags=encode_json(self.flags),
            state=encode_json(self.match.dump()) if journal.state_changed else None,
            status=self.status if journal.status_changed else None,
            players=len(self.seats),
            added=[replace(seat, viewer=None) for seat in journal.added],
            unseated=journal.unseated,
            seats=journal.seats,
            guests=journal.guests,
            rules=journal.rules,
            shared=self._is_shared(journal),
            records=journal.records,
            standings=self.match.standings() if journal.results_changed else None,
        )
        return batch, journal

    def _is_shared(self, journal: Journal) -> bool:
        if self.parent:
            return bool(journal.guests or journal.rules or journal.results_changed)
        if self.group_id and journal.guests:
            # A group's pages change its guests too, and go by the revision.
            return True
        has_children = self.type.has_children and self.started
        return has_children and bool(journal.guests or journal.rules or journal.added)
