"""Players leave and are removed, alone and in bulk, at any moment of each kind of game."""

from random import Random

import pytest

from tests.machines.support import LONGER
from tests.quiz.authoring import saved
from tests.support.table import Table

GAMES = {
    "number game": ("numbergame", {"round_seconds": 5}, "START_GAME"),
    "straight": ("tetris", {"mode": "straight"}, "START_TETRIS_GAME"),
    "championship": ("tetris", {"mode": "championship"}, "START_TETRIS_GAME"),
    "last man standing": ("tetris", {"mode": "last_man_standing"}, "START_TETRIS_GAME"),
    "quiz": ("quiz", {}, "NEXT"),
    "teams": ("quiz", {"teams": "own", "team_names": "Red, Blue"}, "NEXT"),
}


class Game:
    def __init__(self, owner, name, random):
        kind, settings, self.next_event = GAMES[name]
        quiz = {"quiz": saved(owner).pk} if kind == "quiz" else {}
        self.table, self.random = Table.create(owner, kind, **settings, **quiz), random
        self.host, self.screen = self.table.host(), self.table.watch(projector=True)
        self.players = [self.table.join(f"P{number}") for number in range(7)]

    def go_on(self):
        self.host.reload().send(self.next_event)

    def wait(self):
        self.table.advance(self.random.choice([500, 4000]))

    def leave(self):
        self.random.choice(self.players).send("LEAVE_GAME")

    def come_back(self):
        self.random.choice(self.players).reload()

    def remove(self):
        some = self.random.sample(self.players, self.random.choice([1, 1, 1, 2, 2, 6]))
        seats, status = [player.seat for player in some], self.table.room.status
        self.host.reload().send("CHECK_REMOVAL", seats=seats)
        assert self.host.refusal("REMOVE_PLAYERS", seats=seats) is None
        assert self.table.room.status == status or status == "playing"

    def restart(self):
        self.table.restart()
        for guest in self.host, self.screen, *self.players:
            guest.connect()

    def abandon(self):
        if not self.table.room.over:
            self.table.step(self.table.room.abandon)

    def check(self):
        table = self.table
        if table.room.status == "finished":
            stored = dict(table.game.results.values_list("participant__seat", "rank"))
            assert stored == {line.seat: line.rank for line in table.match.standings()}
            assert stored.keys() == table.room.seats.keys()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_outlasts_any_departures_and_stores_those_who_stay(owner, name):
    for seed in range(4 * LONGER):
        game = Game(owner, name, Random(seed))
        weights = {
            game.go_on: 5,
            game.wait: 4,
            game.leave: 2,
            game.remove: 2,
            game.host.drop: 1,
            game.come_back: 1,
            game.restart: 1,
            game.abandon: 0.3,
        }
        for move in game.random.choices(list(weights), list(weights.values()), k=25):
            move()
            game.check()
