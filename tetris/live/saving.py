"""A game's state as JSON, and back."""

import msgspec
from msgspec import Raw, Struct

from rooms.models import SavedRoom
from tetris.live.events import FeedEntry
from tetris.live.lineup import Choices
from tetris.live.quizzing import Progress
from tetris.rules.board import Board
from tetris.rules.championship import Championship
from tetris.rules.contest import OneHeat


class Versioned(Struct):
    version: int


class Saved(Choices, kw_only=True):
    contest: OneHeat | Championship | None
    feed: list[FeedEntry]
    version: int = 2
    quiz: Progress | None = None


# Boards are the only part that is not plain data: they are saved as their text.
_encoder = msgspec.json.Encoder(enc_hook=str)
_decoder = msgspec.json.Decoder(Saved, dec_hook=lambda _type, text: Board(text))


def write(saved: Saved) -> Raw:
    return Raw(_encoder.encode(saved))


def read(state: bytes) -> Saved:
    if msgspec.json.decode(state, type=Versioned).version == 1:
        state = _upgraded(state)
    return _decoder.decode(state)


def choices_before_rematch(game_id: int) -> Choices:
    """Those made in the lobby of the game that this one is a rematch of."""
    states = SavedRoom.objects.filter(game__rematch=game_id).values_list("state", flat=True)
    state = states.first()
    return msgspec.json.decode(state, type=Choices) if state else Choices()


def _upgraded(state: bytes) -> bytes:
    """Version 1 had one kind of bracket, with no seeds, and called a whole round at once."""
    saved = msgspec.json.decode(state)
    if (contest := saved["contest"]) and contest["kind"] == "championship":
        contest["starts"] = contest["round_starts"]
        contest["withdrawn"] = {seat: n for n, seat in enumerate(contest["withdrawn"])}
        contest["bracket"] |= {"kind": "single", "seeds": list(map(int, contest["totals"]))}
        for pairing in contest["bracket"]["pairings"].values():
            if pairing.get("begun"):
                pairing["called_at"] = contest["round_starts"]
    return msgspec.json.encode(saved)
