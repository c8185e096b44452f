"""The night, played with a tiny game that it knows only from the registry."""

from dataclasses import replace

import pytest
from msgspec import Struct

from night.series import POLL_MS
from rooms import limits
from rooms.core.commands import Who, command
from rooms.core.match import Standing
from rooms.core.places import places_among_guests, points
from rooms.core.tokens import key_for
from rooms.models import Game
from rooms.registry import GAME_TYPES
from tests.support.table import Table
from tests.support.tiny import TAPS, Taps


class Order(Struct):
    names: list[str]


class Race(Taps):
    """The host says who came where."""

    names = []
    details = {}

    @command("FINISH", Who.IN_CHARGE)
    def finish(self, viewer, message: Order):
        self.names = message.names
        self.room.finish()

    def standings(self):
        seats = {seat.name: seat.number for seat in self.room.seats.values()}
        return [
            Standing(seats[name], rank, 0, self.details.get(name, {}))
            for rank, name in enumerate(self.names, 1)
        ]


RACE = replace(TAPS, name="race", match=Race)


class Evening:
    def __init__(self, owner):
        self.table = Table.create(owner, "night", title="Friday")
        self.host = self.table.host()
        self.guests = {name: self.table.join(name, about="Hi") for name in ("Ann", "Bob", "Cy")}

    def add(self, **settings):
        self.host.send("ADD_GAME", game="race", settings=settings)
        return self.host.last("GAME_ADDED")["id"]

    def open(self):
        """Open a race, and follow the night's FORWARD as browsers do."""
        self.host.send("PLAY_GAME", id=self.add())
        race = Table(Game.objects.get(code=self.host.last("FORWARD")["code"]))
        for guest in self.guests.values():
            race.join(token=guest.last("FORWARD")["token"])
        return race

    def play(self, *names):
        race = self.open()
        race.host().send("FINISH", names=names)
        self.table.advance(POLL_MS)
        return race

    def reconnect(self):
        for guest in (self.host, *self.guests.values()):
            guest.events.clear()
            guest.reload()
        self.table.advance(POLL_MS)

    @property
    def board(self):
        return self.table.host().welcome["state"]["board"]

    @property
    def scores(self):
        return [(row["rank"], row["name"], row["score"]) for row in self.board["leaders"]]


@pytest.fixture
def night(owner, monkeypatch):
    monkeypatch.setitem(GAME_TYPES, "race", RACE)
    return Evening(owner)


def test_places_earn_points_and_everyone_who_plays_gets_one():
    places = [1, 2, 3, 4, 5, 6, 7, 8, 5000, None]
    assert [points(place) for place in places] == [10, 8, 6, 5, 4, 3, 2, 1, 1, 0]


def test_a_night_adds_up_its_games_and_stores_the_podium(night, client):
    night.play("Ann", "Bob", "Cy")
    night.play("Cy", "Bob")
    assert night.scores == [(1, "Bob", 16), (1, "Cy", 16), (3, "Ann", 10)]
    assert night.guests["Cy"].last("YOU")["gain"] == 10
    night.host.send("END_NIGHT")
    client.force_login(night.table.game.owner)
    players = client.get(f"/api/games/{night.table.code}/results/").json()["players"]
    assert [(row["rank"], row["name"], row["score"]) for row in players] == night.scores
    assert night.host.refusal("ADD_GAME", game="race") == "full"


def test_players_whom_only_a_tie_break_parted_earn_the_same(night, monkeypatch):
    monkeypatch.setattr(Race, "details", {"Cy": {"shared_rank": 2}})
    night.play("Ann", "Bob", "Cy")
    assert night.scores == [(1, "Ann", 10), (2, "Bob", 8), (2, "Cy", 8)]


def test_guests_take_their_profiles_along_and_the_projector_follows(night):
    screen = night.table.watch(projector=True)
    race = night.open()
    assert [(seat.name, seat.about) for seat in race.room.seats.values()] == [
        *(("Ann", "Hi"), ("Bob", "Hi"), ("Cy", "Hi"))
    ]
    assert screen.last("FORWARD") == {"code": race.code, "token": None, "key": key_for(race.code)}


def test_the_host_lines_games_up_with_their_settings(night):
    first, second, third = night.add(taps=3), night.add(taps="4"), night.add()
    night.host.send("MOVE_GAME", id=third, position=0)
    night.host.send("DROP_GAME", id=first)
    night.table.restart()
    night.reconnect()
    assert [game["id"] for game in night.board["lineup"]] == [third, second]
    night.host.send("PLAY_GAME", id=second)
    assert night.table.game.children.get().options == {"taps": 4}


def test_a_bad_plan_is_refused_with_its_cause(night):
    [(_, error)] = night.host.send("ADD_GAME", game="race", settings={"taps": 101})
    assert error["message"] == "Taps to win: Ensure this value is less than or equal to 100."
    night.host.send("ADD_GAME", game="race", settings={"tap": 3})
    assert night.host.last("ERROR")["message"] == "There is no setting “tap”. Did you mean “taps”?"
    assert night.host.refusal("ADD_GAME", game="night") == "unknown_game"
    assert night.host.refusal("PLAY_GAME", id=7) == "no_such_game"
    assert night.host.refusal("END_NIGHT") == "out_of_turn"
    assert night.guests["Ann"].refusal("ADD_GAME", game="race") == "forbidden"


def test_a_line_up_has_a_limit(night, monkeypatch):
    monkeypatch.setattr(limits, "NIGHT_GAMES", 1)
    night.add()
    assert night.host.refusal("ADD_GAME", game="race") == "full"


def test_a_double_click_opens_one_game(night):
    room, pick = night.table.room, b'{"id": %d}' % night.add()

    def click_twice():
        for _ in range(2):
            room.dispatcher.handle("here", night.host.socket, "PLAY_GAME", pick)

    night.table.step(click_twice)
    assert night.table.game.children.get().code == night.host.last("FORWARD")["code"]
    assert night.host.refusal("PLAY_GAME", id=night.add()) == "out_of_turn"


def test_a_late_arrival_joins_a_game_in_its_lobby_or_else_the_next(night):
    race = night.open()
    early = night.table.join("Di")
    night.table.advance(POLL_MS)
    race.step(race.room.start)
    late = night.table.join("Ed")
    night.table.advance(POLL_MS)
    assert early.last("FORWARD")["code"] == race.code
    assert late.last("FORWARD") is None
    race.host().send("FINISH", names=["Ann"])
    night.table.advance(POLL_MS)
    night.guests["Ed"] = late
    night.play("Ed", "Ann")
    assert night.scores[:2] == [(1, "Ann", 18), (2, "Ed", 10)]


def test_a_restart_sends_guests_back_to_their_game_and_counts_it_once(night):
    race = night.open()
    night.table.restart()
    night.reconnect()
    assert night.guests["Ann"].last("FORWARD")["code"] == race.code
    race.host().send("FINISH", names=["Ann", "Bob", "Cy"])
    for _ in range(2):
        night.table.restart()
        night.reconnect()
        assert night.guests["Ann"].last("FORWARD") is None
        assert night.scores == [(1, "Ann", 10), (2, "Bob", 8), (3, "Cy", 6)]


def test_a_corrected_result_replaces_the_points_and_a_later_deletion_keeps_them(night):
    race = night.play("Ann", "Bob")
    race.host().send("FINISH", names=["Bob", "Ann"])
    night.reconnect()
    race.game.delete()
    night.reconnect()
    assert night.scores == [(1, "Bob", 10), (2, "Ann", 8), (3, "Cy", 0)]


@pytest.mark.parametrize(
    "call_off", [lambda race: race.game.delete(), lambda race: race.step(race.room.abandon)]
)
def test_a_deleted_or_abandoned_game_earns_nothing_and_the_night_goes_on(night, call_off):
    call_off(night.open())
    night.table.advance(POLL_MS)
    night.play("Bob")
    assert [game["outcome"] for game in night.board["games"]] == ["called_off", "counted"]
    assert night.scores[0] == (1, "Bob", 10)


def test_a_games_own_way_of_ranking_ties_is_kept():
    assert places_among_guests([(1, 1), (2, 1), (3, 2), (4, 2)]) == {1: 1, 2: 1, 3: 2, 4: 2}


def test_bots_take_no_place(night):
    race = night.open()
    race.step(race.room.add_bot, "Robo")
    race.host().send("FINISH", names=["Robo", "Cy"])
    night.table.advance(POLL_MS)
    assert night.scores[0] == (1, "Cy", 10)


def test_a_game_that_hides_its_standings_earns_no_points(night):
    GAME_TYPES["race"] = replace(RACE, shows_standings=lambda game: False)
    night.play("Ann", "Bob")
    assert night.scores == []
    assert night.board["games"][0]["outcome"] == "unscored"


def test_a_removed_guest_leaves_the_standings(night):
    night.play("Ann", "Bob", "Cy")
    night.host.send("REMOVE_PLAYER", seat=night.guests["Ann"].seat)
    assert night.scores == [(1, "Bob", 8), (2, "Cy", 6)]
