"""A whole party in real rooms, with guests who follow it from room to room as browsers do."""

from random import Random

from rooms.core.door import Role
from rooms.models import Game
from tests.support.table import Guest, Table

SECOND = 1000


class Person:
    """`pace` is the seconds that they take over an answer or a piece. With None they do nothing."""

    def __init__(self, party, name, pace=None, hosts=False, **entry):
        self.entry = {"name": name, **entry}
        self.party, self.name, self.pace, self.hosts = party, name, pace, hosts
        self.random, self.tokens, self.busy_until = Random(name), {}, 0
        self.enter(party.table)

    def enter(self, table):
        token = self.tokens.get(table.code)
        language = {"language": self.entry.get("language", table.language)}
        entry = {"token": token, **language} if token else self.entry
        self.socket = (table.host if self.hosts else table.join)(**entry)
        self.tokens[table.code] = self.socket.token or token

    def leave(self):
        self.socket.drop()
        self.party.people.remove(self)

    def send(self, event, **data):
        """The code that it was refused with, if it was."""
        return self.socket.refusal(event, **data)

    def follow(self):
        while onward := self.socket.last("FORWARD"):
            self.socket.drop()
            self.tokens.setdefault(onward["code"], onward["token"])
            self.enter(self.party.table_of(onward["code"]))

    def play(self):
        table = self.socket.table
        if self.pace is None or table.room.status != "playing" or table is self.party.table:
            return
        if self.party.now >= self.busy_until:
            getattr(self, f"_play_{table.game.kind}")(table)

    def _ready(self, turn):
        """They see a new question, think, and only then answer."""
        if getattr(self, "turn", None) != turn:
            self.turn = turn
            self.busy_until = self.party.now + self.pace * SECOND * self.random.uniform(0.7, 1.3)
            return False
        return True

    def _play_quiz(self, table):
        play = table.match.play
        asked = play.phase == "open" and not play.answered(self.socket.seat, play.turn.number)
        if asked and self._ready((table.code, play.turn.number)):
            self.send("ANSWER", turn=play.turn.number, value=self._guess(play.turn.question))

    def _guess(self, question):
        kind = question.shown()["type"]
        places = [*range(len(question.shown().get("options", question.shown().get("items", []))))]
        self.random.shuffle(places)
        guesses = {"choice": places[:1] and places[0], "multi": places[:1], "order": places}
        return (guesses | {"truefalse": True, "number": 12}).get(kind, "Paris")

    def _play_numbergame(self, table):
        game = table.match.game
        if self.socket.seat in game.awaited and self._ready((table.code, game.round)):
            self.send("SUBMIT_NUMBER", round=game.round, number=self.random.randint(1, 100))

    def _play_tetris(self, table):
        heat = table.match.play.contest.heat_of.get(self.socket.seat)
        if heat and not heat.wells[self.socket.seat].out and table.now >= heat.starts:
            well = heat.wells[self.socket.seat]
            path = self.random.choice(["H", "LLLH", "RRRH"])
            self.send("PLACE", epoch=well.epoch, n=well.n, path=path, garbage=well.inbox.last_batch)
            self.busy_until = self.party.now + self.pace * SECOND


class Party:
    def __init__(self, game):
        self.table = Table(game)
        self.tables, self.people, self.now = {game.code: self.table}, [], 0

    def join(self, name, pace=None, hosts=False, **entry):
        self.people.append(Person(self, name, pace, hosts, **entry))
        return self.people[-1]

    def table_of(self, code):
        if code not in self.tables:
            self.tables[code] = Table(Game.objects.get(code=code))
        return self.tables[code]

    @property
    def round(self):
        return self.table_of(self.table.match.night.games[-1].code)

    @property
    def board(self):
        watcher = Guest(self.table, Role.WATCH, self.table.game.owner, {})
        watcher.drop()
        return watcher.welcome["state"]["board"]

    def run(self, seconds=4800, until=lambda: False, step=1):
        """Returns the seconds that passed. With `until`, that must come true."""
        began = self.now
        while self.now - began < seconds * SECOND and not until():
            self.now += step * SECOND
            for table in {self.table, *(person.socket.table for person in self.people)}:
                table.advance(step * SECOND)
            for person in self.people:
                person.follow()
                person.play()
        assert seconds < 4800 or until()
        return (self.now - began) / SECOND

    def run_to(self, kind, phase="play"):
        def there():
            table = self.people[0].socket.table
            return table.game.kind == kind and table.room.autopilot.info.phase == phase

        self.run(until=there)
        return self.round

    def skip_to(self, name, host, phase="play"):
        while True:
            self.run(until=lambda: host.socket.table is not self.table)
            if self.table.match.night.rounds[-1].slot.format == name:
                return self.run_to(self.round.game.kind, phase)
            host.send("SKIP_ROUND")
            self.run(1)

    def is_over(self):
        return self.table.room.over and not self.table.match.night.next_at

    def crash(self):
        tables = [person.socket.table for person in self.people]
        for table in {self.table, *tables}:
            table.restart()
        for person, table in zip(self.people, tables, strict=True):
            person.enter(table)
