"""A room under seeded abuse: odd messages among honest moves, arrivals, crashes and time."""

from collections import Counter
from itertools import count

import msgspec
from msgspec import inspect

from rooms.core import tokens
from rooms.core.door import Role
from rooms.core.protocol import Entry
from rooms.running import store
from tests.access import values
from tests.access.parties import PARTIES
from tests.support.table import WORKER, Guest, Table

WAITS = [0, 1, 60, 200, 500, 1000, 3100, 9000]
# Rounds of ten seconds, in which even a championship of bots comes to its end.
PATIENCE = 200


class Fuzz:
    def __init__(self, game, random, passes=()):
        self.table, self.random = Table(game), random
        self.party = PARTIES[game.kind](random)
        self.names = (f"Guest {number}" for number in count(1))
        self.host = self.table.host(random.choice([None, "Max"]))
        self.guests = [self.host, self.table.watch(projector=True)]
        self.guests += [self.table.join(token=token) for token in passes]
        self.taken = Counter()
        for _ in range(random.randint(1, 4)):
            self.join()

    def run(self, steps):
        weights = {self.odd_message: 40, self.player_move: 25, self.host_move: 6, self.wait: 15}
        weights |= {self.join: 1, self.knock: 2, self.drop: 2, self.reload: 4, self.crash: 1.5}
        weights |= {self.check_restores: 2, self.play_child: 2, self.abandon: 0.05}
        # Or nearly every game would leave its lobby within a few steps.
        for _ in range(steps // 10):
            self.odd_message()
        for _ in range(steps):
            self.random.choices(list(weights), list(weights.values()))[0]()

    def finish(self):
        """Whatever came before, the host can still bring the game to an end."""
        self.host.reload().send("SET_ROOM", locked=False)
        if self.table.room.autopilot:
            self.host.send("RESUME_PARTY")
        for _ in range(PATIENCE):
            if self.table.room.over:
                break
            if not self.table.room.started and self.table.room.parent:
                self.abandon()
            if len(self.table.room.seats) < 2:
                self.join()
            self.host.send(*self.party.ending_move(self.table))
            self.play_child()
            self.table.advance(10_000)
        assert self.table.room.over, self.host.events[-3:]

    # Messages

    def odd_message(self):
        room = self.table.room
        event = self.random.choice(list(room.dispatcher.table))
        command, _method = room.dispatcher.table[event]
        guest = self.random.choice([self.host, self.someone()])
        ends_all = command.method in ("delete", "end", "remove", "give_up")
        if ends_all and (self.random.random() < 0.7 or (command.method == "delete" and guest.user)):
            return
        if (WORKER, guest.socket) not in room.viewers:
            # Without a socket, the guest would not hear whether the message was taken.
            guest.reload()
        ticket = tokens.sign(tokens.PictureTicket(room.code, guest.seat or 0, "/pictures/a.webp"))
        known = self.party.known(self.table, guest) | {"ticket": ticket}
        data = values.payload(self.random, command.decoder.type, **known)
        before, heard = self.state(), len(guest.events)
        self.table.step(room.dispatcher.handle, WORKER, guest.socket, event, data)
        replies = [reply for _, reply in guest.events[heard:] if isinstance(reply, dict)]
        codes = [reply["code"] for reply in replies if reply.get("event") == event]
        if not codes:
            self.taken[event] += 1
        elif event != "PLACE":  # A refused piece starts a new epoch.
            assert self.state() == before, f"{event} {data} was refused, yet changed the game"

    def player_move(self):
        guest = self.someone()
        if move := self.party.player_move(self.table, guest):
            guest.send(*move)

    def host_move(self):
        self.host.send(*self.party.host_move(self.table))

    # Coming and going

    def someone(self):
        return self.random.choice(self.guests)

    def join(self):
        self.guests.append(self.table.join(next(self.names)))

    def knock(self):
        known = {"roomName": self.table.code, "token": self.someone().token}
        entry = values.value(self.random, inspect.type_info(Entry), known)
        try:
            # The consumer has refused what is no Entry, before it reaches a room.
            entry = msgspec.to_builtins(msgspec.convert(entry, Entry))
        except msgspec.ValidationError:
            return
        user = self.random.choice([None, self.table.game.owner])
        self.guests.append(Guest(self.table, self.random.choice(list(Role)), user, entry))

    def drop(self):
        self.someone().drop()

    def reload(self):
        self.random.choice([self.host, self.someone()]).reload()

    # The world

    def wait(self):
        self.table.advance(self.random.choice(WAITS))

    def crash(self):
        self.table.restart()
        for guest in self.guests:
            if self.random.random() < 0.9:
                guest.connect()

    def abandon(self):
        """As the housekeeping does it: the room is put away, and comes back when next entered."""
        if not self.table.room.over:
            self.table.step(self.table.room.abandon)
            self.crash()

    def play_child(self):
        """Follow a night into its open game."""
        game = self.table.game.children.open().first()
        if game:
            sent = [guest.last("FORWARD") or {} for guest in self.guests]
            passes = [each["token"] for each in sent if each.get("code") == game.code]
            child = Fuzz(game, self.random, filter(None, passes))
            child.run(20)
            child.finish()

    # What must hold

    def state(self):
        return msgspec.json.encode(self.table.match.dump())

    def check_restores(self):
        room = self.table.room
        self.table.step(room.commit)
        restored = store.load(room.game_id)
        assert list(restored.seats) == list(room.seats)
        assert restored.match.standings() == room.match.standings()

    def check_results(self):
        room = self.table.room
        stored = self.table.game.results.values_list("participant__seat", "rank", "score")
        if room.status == "finished":
            standings = room.match.standings()
            assert set(stored) == {(line.seat, line.rank, line.score) for line in standings}
            assert {line.seat for line in standings} == self.party.ranked(self.table)
