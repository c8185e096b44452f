"""A game's socket: it finds the room, on whichever worker, and passes events to it."""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import count
from time import monotonic

import msgspec
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core.dispatch import NOT_ENTERED
from rooms.core.door import Arrival, Role
from rooms.core.engine import host_commands
from rooms.core.errors import Refusal
from rooms.core.protocol import Close, Entry, Envelope, encode_refusal, read
from rooms.core.seats import Identity
from rooms.core.tokens import was_given
from rooms.games import codes, guesses, signing_in
from rooms.registry import GameType
from rooms.running.routes import Route
from rooms.running.threads import Unavailable
from rooms.running.worker import Worker
from rooms.sockets.datachannel import DataChannel, DataChannels
from rooms.sockets.events import EventConsumer

ENTRY = msgspec.json.Decoder(Entry)
SOCKET_NUMBERS = count(1)
# Copies of an urgent event arrive within moments, or at worst behind a stalled socket.
REMEMBERED_IDS = 128
# A snapshot is as much work as this many events, and counts so toward the limit on their rate.
ENTRY_COST = 50
# How long a host who only looks on may go unchecked. Each of their commands is checked.
LOGIN_SECONDS = 30
# A page drops a socket that gives no pong in five seconds, and a check can wait ten for a database.
SLOW_CHECK_SECONDS = 2


class RoomConsumer(EventConsumer):
    route: Route | None = None
    data_channel: DataChannel | None = None
    number = 0
    is_player = False
    # The host's account, and when this socket's login was last found to be good.
    host_id: int | None = None
    confirmed_at = 0.0
    # Events that came while the room was being found, or the login checked.
    backlog: list[Envelope] | None = None
    pings_pass = False

    def __init__(self, worker: Worker, data_channels: DataChannels, game: GameType) -> None:
        super().__init__()
        self.worker, self.data_channels, self.game = worker, data_channels, game
        self.roles = {game.event(role): role for role in Role}
        self.seen: deque[int] = deque(maxlen=REMEMBERED_IDS)

    def opened(self) -> None:
        self.worker.start()
        self.deadline = asyncio.get_running_loop().call_later(limits.SECONDS_TO_ENTER, self.expel)

    def ended(self) -> None:
        self.deadline.cancel()
        self.leave()

    def expel(self) -> None:
        self.refuse(Refusal("never_entered", _("This socket did not join a game in time.")))
        # A socket whose arrival is still with a room did nothing wrong.
        self.hang_up(Close.RETRY if self.route or self.backlog is not None else Close.NEVER_ENTERED)

    def handle(self, envelope: Envelope) -> None:
        if self.backlog is not None and not (self.pings_pass and envelope.event == "PING"):
            self.backlog.append(envelope)
        elif role := self.roles.get(envelope.event):
            entry = read(ENTRY, envelope.data)
            self.backlog = []
            self.worker.spawn(self.enter(role, entry))
        elif self.route is None:
            raise Refusal(*NOT_ENTERED)
        elif envelope.event == "LANE_OFFER":
            if self.data_channel is None:
                raise Refusal("out_of_turn", _("No data channel was offered to this socket."))
            self.data_channel.offer(envelope.data)
        elif envelope.id is not None and not self.is_first_copy(envelope.id):
            return
        elif self.host_id and envelope.event in self.host_commands:
            self.backlog = []
            self.worker.spawn(self.pass_on_for_host(envelope))
        else:
            self.route.event(self.number, envelope.event, envelope.data)
            if self.host_id and monotonic() - self.confirmed_at > LOGIN_SECONDS:
                self.confirmed_at = monotonic()
                self.worker.spawn(self.confirm_host(envelope.event))

    async def pass_on_for_host(self, command: Envelope) -> None:
        slow = asyncio.get_running_loop().call_later(SLOW_CHECK_SECONDS, self.let_pings_pass)
        try:
            await self.confirm_host(command.event)
        finally:
            slow.cancel()
            self.pings_pass = False
        self.confirmed_at = monotonic()
        # A host who was logged out has left the room by now.
        if self.route:
            self.route.event(self.number, command.event, command.data)
        self.take_backlog()

    def let_pings_pass(self) -> None:
        waiting, self.backlog, self.pings_pass = self.backlog, [], True
        for envelope in waiting or ():
            self.take(envelope)

    async def confirm_host(self, event: str) -> None:
        """A socket outlives a logout, a new password and a revoked token. Its rights must not."""
        # Nothing can have been revoked through a database that is away.
        with suppress(Unavailable):
            if await self.worker.helpers.run(self.caller.user_id) != self.host_id:
                self.refuse(Refusal("forbidden", _("You have been logged out.")), event)
                self.hang_up(Close.RETRY)

    def take_backlog(self) -> None:
        backlog, self.backlog = self.backlog, None
        for envelope in backlog or ():
            self.take(envelope)

    def is_first_copy(self, id: int) -> bool:
        if id in self.seen:
            return False
        self.seen.append(id)
        return True

    async def enter(self, role: Role, entry: Entry) -> None:
        try:
            user_id = None
            if self.caller.has_credentials:
                user_id = await self.worker.helpers.run(self.caller.user_id)
            route = await self.find(entry, user_id if role is Role.HOST else None)
            identity = None
            if role is not Role.WATCH and signing_in.claims_membership(route.code, entry):
                identity = await self.identify(route.code, entry)
                # The room may have been put away meanwhile.
                route = await self.worker.route(route.kind, route.code)
        except Refusal as refusal:
            name = self.game.event(refusal.event)
            self.write(encode_refusal(refusal, self.caller.language, self.game.event(role), name))
        except Unavailable:
            self.hang_up(Close.RETRY)
        else:
            if self.open:
                self.attach_to(route)
                self.is_player = role is Role.JOIN
                # Entering again once logged out must not end the checks on a host who is in.
                if role is Role.HOST and user_id:
                    self.host_id, self.confirmed_at = user_id, monotonic()
                    self.host_commands = host_commands(self.game, *self.game.matches)
                language = self.caller.language
                route.enter(self.number, Arrival(role, entry, user_id, language, identity))
        self.take_backlog()

    async def identify(self, code: str, entry: Entry) -> Identity | None:
        identity = await self.worker.helpers.run(
            signing_in.identify, code, entry, self.caller.language
        )
        # The room has no use for it, and may be on another machine.
        entry.pin = None
        return identity

    async def find(self, entry: Entry, host_id: int | None) -> Route:
        code, address = codes.normalise(entry.room_name), self.caller.address
        if guesses.is_barred(address, code) and not (
            was_given(code, entry.key, entry.token)
            or (host_id and await self.worker.helpers.run(guesses.hosts, host_id, code))
        ):
            raise guesses.too_many()
        try:
            route = await self.worker.route(self.game.name, code)
        except Refusal:
            guesses.note(address, code, found=False)
            raise
        guesses.note(address, code, found=True)
        return route

    def attach_to(self, route: Route) -> None:
        if route is not self.route:
            self.leave()
            self.route, self.number = route, next(SOCKET_NUMBERS)
            route.fanout.add(self.number, self)

    def leave(self) -> None:
        route, self.route = self.route, None
        if route:
            route.fanout.remove(self.number)
            route.leave(self.number)
        if self.data_channel:
            self.data_channel.close()
            self.data_channel = None

    def admitted(self) -> None:
        self.deadline.cancel()
        self.rate.charge(ENTRY_COST)
        if self.is_player and self.game.data_channel:
            self.data_channel = self.data_channels.open(self)

    def write_urgent(self, event: bytes) -> None:
        if self.data_channel:
            self.data_channel.send(event)
