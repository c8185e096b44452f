"""The rows of a party's rounds. All of it blocks."""

from typing import Any

import msgspec

from accounts.models import User
from rooms.core.journal import Flags
from rooms.core.party import Cue, TeachingCard
from rooms.games import lobby
from rooms.models import Game, SavedRoom


def create_round(owner: User, kind: str, data: Any, party_id: int, card: TeachingCard) -> Game:
    """A game that teaches and starts itself. Raises DRF's ValidationError."""
    game = lobby.create_game(owner, kind, data, parent_id=party_id)
    SavedRoom.objects.filter(game=game).update(flags=msgspec.json.encode(Flags(cue=Cue(card))))
    return game


def progress(code: str) -> tuple[Cue | None, bool]:
    """A round's cue, unless it has been deleted, and whether its guests have been sent back."""
    saved = SavedRoom.objects.filter(game__code=code).values_list("flags", flat=True).first()
    if saved is None:
        return None, True
    flags = msgspec.json.decode(saved, type=Flags)
    return flags.cue, flags.forward is not None
