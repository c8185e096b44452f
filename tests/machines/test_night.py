"""A night of number games, with guests who come and go, silent rounds and crashes."""

from collections import Counter

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from numbergame.live.match import PAUSE_MS, RETURN_MS
from rooms.core.places import points
from tests.machines.support import Machine, Night, first
from tests.quiz.authoring import saved

# Few enough for players to choose the same.
numbers = st.integers(1, 12)


class Evening(Machine):
    @initialize()
    def create(self):
        self.night, self.game, self.totals = Night(self.owner, 3), None, Counter()

    @precondition(lambda self: len(self.night.guests) < 8)
    @rule()
    def arrive(self):
        self.night.join()

    @precondition(lambda self: not self.game)
    @rule()
    def open_a_game(self):
        self.game, passes = self.night.open("numbergame", round_seconds=5)
        self.host, self.screen = self.game.host(), self.game.watch(projector=True)
        self.players = [self.game.join(token=token) for token in passes.values()]
        assert self.host.refusal("START_GAME") is None
        self.game.advance(PAUSE_MS)

    @precondition(lambda self: self.game)
    @rule(picks=st.lists(numbers | st.none(), max_size=8), wait=st.booleans())
    def play_a_round(self, picks, wait):
        round_ = self.game.match.game.round
        for player, number in zip(self.players, picks, strict=False):
            if number:
                player.send("SUBMIT_NUMBER", round=round_, number=number)
        self.game.advance(RETURN_MS + 1000 if wait else PAUSE_MS)
        if self.game.room.over:
            self.count_the_game()

    @precondition(lambda self: self.game and self.players)
    @rule()
    def leave(self):
        assert self.players.pop().refusal("LEAVE_GAME") is None
        if self.game.room.over:
            self.count_the_game()

    @rule()
    def crash(self):
        self.night.restart()
        if self.game:
            self.game.restart()
            for guest in (self.host, self.screen, *self.players):
                guest.connect()

    def count_the_game(self):
        winners = self.stored_winners(self.game.code)
        for guest in (self.screen, *self.players):
            assert first(guest.last("BOARD")["leaders"]) == winners
        assert self.night.latest_winners() == winners
        for line in self.screen.last("BOARD")["leaders"] if winners else ():
            self.totals[line["name"]] += points(line["rank"])
        self.game = None

    @invariant()
    def each_game_counts_once(self):
        scores = {line["name"]: line["score"] for line in self.night.leaders() if line["score"]}
        assert scores == self.totals


def test_a_night_holds_its_invariants_whatever_happens(owner):
    Evening.run(owner, games=10, steps=20)


@pytest.mark.parametrize(
    ("kind", "events"),
    [
        ("numbergame", ["START_GAME"]),
        ("tetris", ["START_TETRIS_GAME"]),
        ("quiz", ["END"]),
        ("quiz", ["NEXT", "CLOSE", "END"]),
    ],
)
def test_a_game_in_which_nobody_does_anything_has_no_winner_and_no_points(
    owner, client, kind, events
):
    night = Night(owner, 3)
    game, passes = night.open(kind, **({"quiz": saved(owner).pk} if kind == "quiz" else {}))
    for token in passes.values():
        game.join(token=token)
    host = game.host()
    for event in events:
        assert host.refusal(event) is None
        game.advance(600_000)
    assert night.leaders() == []
    assert night.host.last("NIGHT")["games"][0]["outcome"] == "unscored"
    assert night.host.refusal("END_NIGHT") is None
    client.force_login(owner)
    for code in (game.code, night.table.code):
        assert "Nobody wins" in client.get(f"/games/{code}/").text


def test_all_who_tie_in_a_game_and_in_the_night_are_listed_or_counted(owner):
    night = Night(owner, 14)
    game, passes = night.open("numbergame", round_seconds=5)
    players = [game.join(token=token) for token in passes.values()]
    game.host().send("START_GAME")
    game.advance(PAUSE_MS)
    for number, player in enumerate(players, 1):
        player.send("SUBMIT_NUMBER", round=1, number=number)
    game.advance(60_000)
    night.leaders()
    for board in (players[0].last("BOARD"), night.host.last("NIGHT")):
        assert (len(first(board["leaders"])), board["tied"]) == (10, 4)
