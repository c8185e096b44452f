"""The smallest game: the first to tap three times wins. docs/adding-a-game.md shows it."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.protocol import Event, Nothing
from rooms.core.ranks import shared_ranks
from rooms.registry import GameType


class Settings(Struct):
    taps: Annotated[int, Meta(ge=1, le=100, title="Taps to win")] = 3


class Tapped(Struct):
    seat: int
    taps: int


TAPPED = Event("TAPPED", Tapped)


class Taps(Match[Settings]):
    def __init__(self, room, settings, content):
        super().__init__(room, settings, content)
        self.taps = {}

    @command("START", Who.IN_CHARGE)
    def start(self, viewer, message: Nothing):
        self.room.start()

    @command("TAP", Who.PLAYER)
    def tap(self, viewer, message: Nothing):
        if not self.room.started or self.room.over:
            raise Refusal("out_of_turn", "Not now.")
        seat = viewer.player.number
        self.taps[seat] = self.taps.get(seat, 0) + 1
        self.room.changed()
        self.room.commit()
        self.room.broadcast(TAPPED, Tapped(seat, self.taps[seat]))
        if self.taps[seat] == self.settings.taps:
            self.room.finish()

    def snapshot(self, viewer):
        return self.taps

    def standings(self):
        scores = {seat: self.taps.get(seat, 0) for seat in self.room.seats}
        return [Standing(seat, rank, scores[seat]) for seat, rank in shared_ranks(scores).items()]

    def dump(self):
        return self.taps

    def restore(self, state):
        self.taps = msgspec.json.decode(state, type=dict[int, int])


TAPS = GameType("taps", "Taps", "Tap first.", Settings, Taps, script="taps/main.js")
