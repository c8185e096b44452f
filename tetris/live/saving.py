"""A game's state as JSON, and back."""

import msgspec
from msgspec import Raw, Struct

from rooms.models import SavedRoom
from tetris.live.events import FeedEntry
from tetris.rules.board import Board
from tetris.rules.bots import Strength
from tetris.rules.championship import Championship
from tetris.rules.contest import OneHeat


class Lineup(Struct):
    bots: dict[int, Strength]


class Saved(Lineup):
    contest: OneHeat | Championship | None
    feed: list[FeedEntry]
    version: int = 1


# Boards are the only part that is not plain data: they are saved as their text.
_encoder = msgspec.json.Encoder(enc_hook=str)
_decoder = msgspec.json.Decoder(Saved, dec_hook=lambda _type, text: Board(text))


def write(saved: Saved) -> Raw:
    return Raw(_encoder.encode(saved))


def read(state: bytes) -> Saved:
    return _decoder.decode(state)


def bots_before_rematch(game_id: int) -> list[Strength]:
    """The bots of the game that this one is a rematch of."""
    states = SavedRoom.objects.filter(game__rematch=game_id).values_list("state", flat=True)
    state = states.first()
    return list(msgspec.json.decode(state, type=Lineup).bots.values()) if state else []
