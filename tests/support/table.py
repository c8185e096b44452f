"""A real room and the real database, with a clock that the test moves and no sockets.

table = Table.create(user, "tetris", mode="straight")
host, ada = table.host("Max"), table.join("Ada")
host.send("START_TETRIS_GAME")
table.advance(3000)
assert ada.last("START_TETRIS_GAME_SESSION")
"""

import json
from itertools import count
from weakref import WeakSet

import msgspec
from django.db.models import F

from rooms.core.door import Arrival, Role
from rooms.core.errors import Refusal
from rooms.core.journal import Need
from rooms.core.protocol import Entry, encode_refusal
from rooms.games import lobby, occasions, signing_in
from rooms.models import SavedRoom
from rooms.running import store
from rooms.running.fanout import Fanout

WORKER = "here"
SOCKETS = count(1)
TABLES = WeakSet()


class Guest:
    """One socket at the table. `events` holds every (name, data) that it was sent."""

    def __init__(self, table, role, user, entry):
        self.table, self.role, self.user, self.entry = table, role, user, entry
        self.language = entry.get("language", table.language)
        self.events = []
        self.frames = []
        self.closed = self.token = self.seat = None
        self.connect()

    def connect(self):
        """Enter on a new socket, as a reload does."""
        self.socket, self.closed = next(SOCKETS), None
        self.table.fanout.add(self.socket, self)
        token = {"token": self.token} if self.token else {}
        entry = msgspec.convert({"roomName": self.table.code, **self.entry, **token}, Entry)
        arrival = Arrival(self.role, entry, self.user and self.user.pk, self.language)
        code = self.table.code
        if self.role is not Role.WATCH and signing_in.claims_membership(code, entry):
            try:
                arrival.identity = signing_in.identify(code, entry, self.language)
            except Refusal as refusal:
                cause = self.table.room.type.event(self.role)
                self.write(encode_refusal(refusal, self.language, cause))
                return self
        self.table.step(self.table.room.door.enter, WORKER, self.socket, arrival)
        return self

    def drop(self):
        self.table.fanout.remove(self.socket)
        self.table.step(self.table.room.door.leave, WORKER, self.socket)

    def reload(self):
        self.drop()
        return self.connect()

    def send(self, event, data=None, **fields):
        """Send an event, and return the (name, data) pairs that came back at once."""
        before = len(self.events)
        payload = json.dumps(fields if data is None else data).encode()
        self.table.step(self.table.room.dispatcher.handle, WORKER, self.socket, event, payload)
        return self.events[before:]

    def refusal(self, event, data=None, **fields):
        """Send an event, and return the code that it was refused with, if it was."""
        replies = self.send(event, data, **fields)
        objects = (reply for _, reply in replies if isinstance(reply, dict))
        return next((reply["code"] for reply in objects if reply.get("event") == event), None)

    def all(self, event):
        return [data for name, data in self.events if name == event]

    def last(self, event):
        return next((data for name, data in reversed(self.events) if name == event), None)

    @property
    def welcome(self):
        return self.last(self.table.room.type.event("WELCOME"))

    def write(self, frame):
        self.frames.append(frame)
        events = json.loads(frame)
        for event in events if isinstance(events, list) else [events]:
            self.events.append((event["event"], event["data"]))
            if event["event"] == self.table.room.type.event("WELCOME"):
                self._keep(event["data"])

    def _keep(self, welcome):
        self.token = welcome["token"] or welcome["watchToken"] or self.token
        if welcome["seat"]:
            self.seat = welcome["seat"]["seat"]

    def write_urgent(self, event):
        pass

    def admitted(self):
        pass

    def hang_up(self, code):
        self.closed = code


class Table:
    language = "en"

    def __init__(self, game):
        self.game, self.code = game, game.code
        self.restart()

    @classmethod
    def create(cls, owner, kind, group=None, **settings):
        return cls(lobby.create_game(owner, kind, settings, group=group))

    @property
    def match(self):
        return self.room.match

    @property
    def now(self):
        return self.room.now

    def host(self, name=None, **entry):
        return Guest(self, Role.HOST, self.game.owner, {"userName": name, **entry})

    def join(self, name=None, user=None, **entry):
        return Guest(self, Role.JOIN, user, {"userName": name, **entry})

    def watch(self, **entry):
        return Guest(self, Role.WATCH, None, entry)

    def restart(self):
        """Lose all that was not written, as kill -9 does. Guests must `connect()` again."""
        saved = SavedRoom.objects.filter(pk=self.game.pk)
        saved.update(epoch=F("epoch") + 1, batch=0)
        self.lease = store.Lease(self.game.pk, saved.get().epoch)
        self.fanout = Fanout()
        self.room = store.load(self.game.pk)
        self.written, self.parked = self.room.now, False
        for other in TABLES:
            other.parked |= other.code == self.code and other is not self
        TABLES.add(self)
        self.advance(0)

    def share(self):
        """Tell the occasion's other tables, as a worker does after a write."""
        for table in list(TABLES):
            room = table.room
            if room.occasion == self.room.occasion and not table.parked:
                if news := occasions.read(room.occasion.game_id, room.revision):
                    room.guests.adopt(news)
                if table is not self:
                    table.step(lambda: None)

    def catch_up(self):
        """Learn what a page has changed, as a worker does each second."""
        self.step(self.share)

    def advance(self, milliseconds):
        end = self.room.now + milliseconds
        while (when := self.room.timers.next_time()) is not None and when <= end:
            self.room.now = max(self.room.now, when)
            self.step(self.room.timers.pop_due(self.room.now))
        self.room.now = end
        self.step(lambda: None)

    def step(self, function, *args):
        room = self.room
        function(*args)
        then = []
        overdue = room.journal.need and room.now - self.written >= 1000
        if room.journal.need >= Need.BATCHED or overdue:
            batch, journal = room.take_batch()
            store.write(self.lease, room.match.store, batch)
            self.written, then = room.now, journal.then
            if batch.shared:
                self.share()
            room.guests.written()
        for box in (room.express, room.outbox):
            self.fanout.deliver(box.take().get(WORKER, ()))
        for later in then:
            self.step(later)
        while room.errands:
            work, later, viewer = room.errands.pop(0)
            try:
                result = work()
            except Refusal as refusal:
                self.step(room.refuse, viewer, refusal)
            else:
                self.step(later, result)
