"""Creating and deleting games, for the API, the pages and the rooms alike."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from hashlib import sha256
from typing import Any, cast

import msgspec
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import ErrorDetail, ValidationError

from accounts.models import User
from rooms import limits
from rooms.core import draws
from rooms.core.errors import Refusal
from rooms.core.journal import Flags
from rooms.core.wording import in_english
from rooms.games import codes, occasions, quota
from rooms.games.options import read_settings
from rooms.machine import disk
from rooms.models import Code, Content, Game, Group, Participant, Picture, SavedRoom
from rooms.registry import GAME_TYPES, Prepared

UNTRUSTED = gettext_lazy(
    "Listing a game on the home page needs an admin’s trust, which they give under Account, "
    "People. Guests can always join by code."
)


def create_game(
    owner: User,
    kind: str,
    data: Any,
    *,
    public: bool = False,
    parent_id: int | None = None,
    group: Group | None = None,
) -> Game:
    """`data` holds the settings as a user sent them. Raises DRF's ValidationError."""
    if public and not owner.may_list:
        raise ValidationError({"public": [UNTRUSTED]})
    if group and not group.hosts.contains(owner):
        raise _no_such_group()
    if parent_id:
        group = group_to_go_on_with(parent_id)
    game_type = GAME_TYPES[kind]
    settings = read_settings(game_type.settings, data)
    prepared = (
        game_type.prepare(settings, owner) if game_type.prepare else Prepared(game_type.title)
    )
    game = Game(
        kind=kind,
        title=in_english(prepared.title),
        owner=owner,
        parent_id=parent_id,
        group=group,
        public=public,
        options=msgspec.to_builtins(settings),
    )
    return _open(game, partial(_freeze, prepared, game))


def group_to_go_on_with(game_id: int) -> Group | None:
    """For a further game of a night, or a rematch. Refuses a host who has left the group."""
    group = Group.objects.filter(games=game_id).first()
    if group and not group.hosts.filter(games=game_id).exists():
        raise Refusal("forbidden", _("You are no longer a host of this game’s group."))
    return group


def chosen_group(owner: User, sent: object) -> Group | None:
    """The group whose id a form or a request names, if any. Raises DRF's ValidationError."""
    if sent in (None, ""):
        return None
    try:
        return Group.objects.hosted_by(owner).get(pk=int(str(sent)))
    except (Group.DoesNotExist, ValueError) as error:
        raise _no_such_group() from error


def _no_such_group() -> ValidationError:
    return ValidationError({"group": [_("You have no such group.")]})


@transaction.atomic
def rematch(game_id: int, *, guests_waiting: bool = False) -> str:
    """The code of a game like this one. Asking twice gives the same game."""
    saved = SavedRoom.objects.select_for_update().defer("state").filter(pk=game_id).first()
    if saved is None:
        raise Refusal("deleted", _("This game has been deleted."))
    old = saved.game
    if old.waits_for_members:
        raise Refusal("no_rematch", _("This game has no rematch. Set up a new one."))
    if existing := Game.objects.filter(rematch_of=old).first():
        return existing.code
    game = Game(
        kind=old.kind,
        title=old.title,
        owner_id=old.owner_id,
        public=old.public and old.owner.may_list,
        group=group_to_go_on_with(old.pk),
        options=old.options,
        rematch_of=old,
    )
    try:
        _open(game, partial(_content_again, old))
    except ValidationError as error:
        [[why]] = cast(dict[str, list[ErrorDetail]], error.detail).values()
        raise Refusal(str(why.code), why) from error
    new = game.saved
    new.name_filter = saved.name_filter
    if old.type.carry_over:
        new.state = msgspec.json.encode(old.type.carry_over(old.pk))
    # Otherwise it is for another class.
    gap = game.created - (old.finished or game.created)
    if guests_waiting or gap < timedelta(hours=limits.REMATCH_HOURS):
        new.locked = saved.locked
        new.flags = msgspec.json.encode(Flags(rematch=True, lock_inherited=saved.locked))
        bans = old.participants.filter(banned=True).values("name", "device", "user_id", "member_id")
        Participant.objects.bulk_create(
            Participant(game=game, seat=seat, removed=True, banned=True, **ban)
            for seat, ban in enumerate(bans, 1)
        )
    new.save()
    occasions.revise(old.pk)
    return game.code


def play_again(game: Game) -> Game:
    """The open rematch of a game that is over, however many have been played since."""
    while not game.is_open:
        game = Game.objects.get(code=rematch(game.pk))
    return game


@transaction.atomic
def delete_game(game_id: int) -> None:
    """Delete a game with its guests' data. A room that is running notices within a second."""
    # Taking the rooms' rows first makes their writes wait, and then fail, rather than race.
    for rooms in Q(game__parent=game_id), Q(pk=game_id):
        list(SavedRoom.objects.select_for_update(of=["self"]).filter(rooms).values_list("pk"))
    games = Game.objects.filter(Q(pk=game_id) | Q(parent=game_id))
    _hand_on_pictures(games)
    SavedRoom.objects.filter(game__rematch=game_id).update(revision=F("revision") + 1)
    _lock_account(User.objects.filter(games=game_id))
    contents = list(games.values_list("content", flat=True))
    games.delete()
    Content.objects.filter(pk__in=contents, game=None).only("pk").delete()


def _lock_account(user: QuerySet[User]) -> None:
    """Its games share their content and their quota, so they come and go one at a time."""
    list(user.select_for_update(of=["self"], no_key=True).values_list("pk"))


def _hand_on_pictures(games: QuerySet[Game]) -> None:
    """A picture that the guest took along to another game now belongs to that one."""
    pictures = Picture.objects.filter(game__in=games).only("key")
    if by_url := {picture.get_absolute_url(): picture for picture in pictures}:
        others = Participant.objects.filter(game__owner__games__in=games, picture__in=by_url)
        heirs = others.exclude(game__in=games).order_by("game_id")
        for url, game, seat in heirs.values_list("picture", "game", "seat").distinct():
            taken = Picture.objects.filter(game=game, seat=seat)
            if url in by_url and not taken.exists():
                Picture.objects.filter(pk=by_url.pop(url).pk).update(game=game, seat=seat)


def _freeze(prepared: Prepared, game: Game) -> bytes:
    return msgspec.json.encode(prepared.draw(game.group_id) if prepared.draw else prepared.content)


def _content_again(old: Game) -> bytes:
    """A rematch has the same content, unless that was drawn: everyone knows those answers now."""
    if old.type.prepare and draws.is_drawn(old.options):
        return _freeze(old.type.prepare(old.chosen, old.owner), old)
    return bytes(old.content.json)


@transaction.atomic
def _open(game: Game, freeze: Callable[[], bytes]) -> Game:
    _lock_account(User.objects.filter(pk=game.owner_id))
    games = Game.objects.filter(owner_id=game.owner_id)
    if (
        games.current().count() >= limits.OPEN_GAMES_PER_ACCOUNT
        or games.count() >= limits.GAMES_PER_ACCOUNT
    ):
        raise ValidationError({"game": [_too_many_games()]}, "too_many_games")
    # Under the account's lock, so that two games made at once do not draw the same questions.
    content = freeze()
    try:
        disk.require_for_rows(len(content), under_way=game.parent_id is not None)
    except disk.Full as full:
        raise ValidationError({"game": [str(full)]}, "disk_full") from full
    fresh = False
    while not fresh:
        code, fresh = Code.objects.get_or_create(code=codes.random_code())
    game.code = code.code
    game.content, _new = Content.objects.only("pk").get_or_create(
        owner_id=game.owner_id, digest=sha256(content).hexdigest(), defaults={"json": content}
    )
    game.save()
    SavedRoom.objects.create(game=game, alarm=0 if game.waits_for_members else None)
    if game.type.created:
        game.type.created(game.pk, content)
    quota.check_new(game)
    return game


def _too_many_games() -> str:
    return _("An account can have %(open)d open games, and %(all)d in all. Delete some first.") % {
        "open": limits.OPEN_GAMES_PER_ACCOUNT,
        "all": limits.GAMES_PER_ACCOUNT,
    }
