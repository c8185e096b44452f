"""The door's moves, mixed over nights, their games and rematches, with restarts."""

from collections import defaultdict
from random import Random

import pytest

from night.series import POLL_MS
from rooms.core.admission import digest
from rooms.games.occasions import SEAT_FIELDS
from rooms.models import Game, Participant, Picture
from tests.machines.support import LONGER
from tests.rooms.test_guests import give_picture
from tests.support.table import Table

# Each has one phone, which goes by their name.
PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed", "Gus"]


def people_of(room):
    seats = room.roster.everyone.values()
    people = [{name: getattr(seat, name) for name in SEAT_FIELDS} for seat in seats]
    # A finished game learns only when it loads that its rematch has deleted a picture.
    served = {picture.get_absolute_url() for picture in Picture.objects.only("key")}
    return [
        person | {"picture": ""} if room.over and person["picture"] not in served else person
        for person in people
    ]


def state_of(room):
    door = room.guests.door_list()
    lists = {(ban.guest, ban.name) for ban in door.bans}, {r.number for r in door.requests}
    return room.status, room.rules, room.flags.forward, people_of(room), lists


class Evening:
    def __init__(self, owner, kind, seed):
        self.random = Random(seed)
        self.tables, self.hosts = {}, {}
        self.sockets = []
        # Every token and pass that a person was ever given, by game.
        self.kept = defaultdict(list)
        self.latest = self.open(Table.create(owner, kind).code)
        self.crowd_in()

    def open(self, code):
        table = self.tables[code] = Table(Game.objects.get(code=code))
        self.hosts[code] = table.host()
        return table

    def pick(self, among):
        return self.random.choice(list(among))

    def table(self):
        return self.pick(list(self.tables.values())[-3:])

    def occasion(self, table):
        return self.tables[table.room.occasion.code]

    # Guests

    def come(self):
        table, person = self.table(), self.pick(PEOPLE)
        ways = [{"name": person}, {"name": self.pick(PEOPLE), "reclaim": True}] * 2
        tokens = self.kept[person, table.code]
        ways += [{"token": token} for token in (*tokens[-1:] * 3, *tokens[:1])]
        self.enter(table, person, self.pick(ways))

    def enter(self, table, person, way):
        seats = len(table.room.seats)
        guests = self.occasion(table).game.participants
        banned = guests.filter(banned=True, device=digest(person)).exists()
        guest = table.join(device=person, **way)
        if guest.seat:
            self.sockets.append((person, guest))
            owner = table.room.guests.of(table.room.seats[guest.seat])
            assert not banned
            assert (owner.device, owner.removed) == (digest(person), False)
        if table.room.rules["locked"] and "token" not in way:
            assert len(table.room.seats) == seats
        if banned:
            assert not table.watch(device=person).welcome

    def crowd_in(self):
        """Everyone follows the latest link, or else types their name."""
        table = list(self.tables.values())[-1]
        for person in PEOPLE:
            tokens = self.kept[person, table.code]
            self.enter(table, person, {"token": tokens[-1]} if tokens else {"name": person})

    def act(self):
        if here := [guest for _, guest in self.sockets if not guest.closed]:
            guest = self.pick(here)
            match self.pick(["leave", "about", "picture"]):
                case "leave":
                    guest.send("LEAVE_GAME")
                case "about":
                    guest.send("SET_ABOUT", about=self.pick(["", "Hi", "Ho"]))
                case _ if not guest.table.room.seats[guest.seat].picture_barred:
                    give_picture(guest.table, guest)

    # The host

    def keep_order(self):
        table, yes = self.table(), self.pick([True, False])
        room, host = table.room, self.hosts[table.code]
        door, bans = room.guests.door_list(), set(room.guests.banned)
        moves = [("SET_ROOM", {"locked": yes and self.pick([True, False]), "nameFilter": yes})]
        moves += [("UNBAN", {"guest": ban.guest}) for ban in door.bans]
        for request in door.requests:
            moves += [("GRANT_SEAT", {"guest": request.guest, "number": request.number})] * 3
        if len(room.seats) > 1:
            seat = self.pick(room.seats)
            moves += [
                ("REMOVE_PLAYERS", {"seats": [seat], "ban": yes}),
                ("RENAME_PLAYER", {"seat": seat, "name": self.pick([*PEOPLE, "Flo"])}),
                ("REMOVE_PICTURE", {"seat": seat}),
            ]
        event, data = self.pick(moves)
        host.send(event, data)
        assert event == "UNBAN" or bans <= set(room.guests.banned)

    def go_on(self):
        table = self.latest
        room, host = table.room, self.hosts[table.code]
        if room.over:
            host.send("MOVE_ON")
            self.latest = self.open(host.last("FORWARD")["code"])
        elif table.game.kind != "night":
            table.step(room.finish if room.started else room.start)
        elif current := table.match.night.current:
            game = self.tables[current.code]
            game.step(game.room.finish if game.room.started else game.room.start)
        elif len(table.match.night.games) == 2:
            host.send("END_NIGHT")
        else:
            host.send("ADD_GAME", game="taps")
            host.send("PLAY_GAME", id=host.last("GAME_ADDED")["id"])
            self.open(host.last("FORWARD")["code"])
            self.check()
            self.crowd_in()

    # The server

    def restart(self, table=None):
        table = table or self.table()
        before = state_of(table.room)
        self.reopen(table)
        assert state_of(table.room) == before

    def reopen(self, table):
        table.restart()
        self.hosts[table.code].connect()
        self.sockets = [(person, g) for person, g in self.sockets if g.table is not table]

    def miss_the_news(self):
        """A room is not running while the host is at work in another."""
        asleep, awake = self.table(), self.tables
        if len(awake) > 1:
            asleep.parked = True
            self.tables = {code: table for code, table in awake.items() if table is not asleep}
            self.keep_order()
            self.tables = awake
            self.reopen(asleep)

    def check(self):
        self.latest.advance(POLL_MS)
        for person, guest in self.sockets:
            given = [(news["code"], news["token"]) for news in guest.all("FORWARD")]
            for code, token in [(guest.table.code, guest.token), *given]:
                if token and token not in self.kept[person, code]:
                    self.kept[person, code].append(token)
        for table in self.tables.values():
            room, night = table.room, self.occasion(table).room
            origins = [seat.origin for seat in room.seats.values() if seat.origin]
            assert len(origins) == len(set(origins))
            assert (room.rules, set(room.guests.banned)) == (night.rules, set(night.guests.banned))
            for seat in room.seats.values() if room.parent else ():
                guest = night.roster.everyone[seat.origin]
                for name in "name", "about", "picture_barred", "token_version":
                    assert getattr(seat, name) == getattr(guest, name)
                assert not guest.removed or (room.over and not seat.viewer)
        guests = Participant.objects.filter(removed=False, game__parent=None)
        shown = {Picture.key_in(url) for url in guests.values_list("picture", flat=True)}
        assert set(Picture.objects.values_list("key", flat=True)) <= shown


@pytest.mark.parametrize("seed", range(3 * LONGER))
@pytest.mark.parametrize("kind", ["night", "taps"])
def test_the_door_holds_whatever_happens(owner, taps, kind, seed):
    evening = Evening(owner, kind, seed)
    weights = {
        evening.come: 8,
        evening.crowd_in: 2,
        evening.act: 3,
        evening.keep_order: 4,
        evening.go_on: 1.5,
        evening.restart: 1,
        evening.miss_the_news: 0.5,
    }
    for move in evening.random.choices(list(weights), list(weights.values()), k=150):
        move()
        evening.check()
    for table in evening.tables.values():
        evening.restart(table)
