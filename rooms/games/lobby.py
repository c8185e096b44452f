"""Creating and deleting games, for the API, the pages and the rooms alike."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from rooms import limits
from rooms.core.errors import Refusal
from rooms.core.journal import Flags
from rooms.games import codes
from rooms.games.options import read_settings
from rooms.models import Code, Content, Game, SavedRoom
from rooms.registry import GAME_TYPES, Prepared


def create_game(
    owner: User, kind: str, data: Any, *, public: bool = False, parent_id: int | None = None
) -> Game:
    """`data` holds the settings as a user sent them. Raises DRF's ValidationError."""
    game_type = GAME_TYPES[kind]
    settings = read_settings(game_type.settings, data)
    prepared = (
        game_type.prepare(settings, owner) if game_type.prepare else Prepared(str(game_type.title))
    )
    game = Game(
        kind=kind,
        title=prepared.title,
        owner=owner,
        parent_id=parent_id,
        public=public,
        options=msgspec.to_builtins(settings),
    )
    return _open(game, msgspec.json.encode(prepared.content))


@transaction.atomic
def rematch(game_id: int) -> str:
    """The code of a game like this one. Asking twice gives the same game."""
    saved = SavedRoom.objects.select_for_update().defer("state").filter(pk=game_id).first()
    if saved is None:
        raise Refusal("deleted", _("This game has been deleted."))
    old = saved.game
    if existing := Game.objects.filter(rematch_of=old).first():
        return existing.code
    game = Game(
        kind=old.kind,
        title=old.title,
        owner_id=old.owner_id,
        public=old.public,
        options=old.options,
        rematch_of=old,
    )
    before = msgspec.json.decode(saved.flags, type=Flags)
    flags = Flags(before.locked, before.name_filter, rematch=True, banned=before.banned)
    try:
        return _open(game, bytes(old.content.json), flags).code
    except ValidationError as error:
        raise Refusal("too_many_games", _too_many_games()) from error


@transaction.atomic
def delete_game(game_id: int) -> None:
    """Delete a game with its guests' data. A room that is running notices within a second."""
    # Taking the room's row first makes its writes wait, and then fail, rather than race.
    list(SavedRoom.objects.select_for_update().filter(pk=game_id).values_list("pk"))
    Game.objects.filter(pk=game_id).delete()


@transaction.atomic
def _open(game: Game, content: bytes, flags: Flags | None = None) -> Game:
    games = Game.objects.filter(owner_id=game.owner_id)
    if (
        games.open().count() >= limits.OPEN_GAMES_PER_ACCOUNT
        or games.count() >= limits.GAMES_PER_ACCOUNT
    ):
        raise ValidationError({"game": [_too_many_games()]})
    fresh = False
    while not fresh:
        code, fresh = Code.objects.get_or_create(code=codes.random_code())
    game.code = code.code
    game.save()
    Content.objects.create(game=game, json=content)
    SavedRoom.objects.create(game=game, flags=msgspec.json.encode(flags or Flags()))
    if game.type.created:
        game.type.created(game.pk, content)
    return game


def _too_many_games() -> str:
    return _("An account can have %(open)d open games, and %(all)d in all. Delete some first.") % {
        "open": limits.OPEN_GAMES_PER_ACCOUNT,
        "all": limits.GAMES_PER_ACCOUNT,
    }
