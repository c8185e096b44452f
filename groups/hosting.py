"""Making, sharing and deleting a group. Raises ValidationError."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from groups import members
from rooms import limits
from rooms.core.direction import isolate
from rooms.core.status import OPEN
from rooms.games import lobby, member_seats, signing_in
from rooms.models import Game, Group
from rooms.models.games import GameQuerySet


@transaction.atomic
def create(host: User, group: Group, names: Sequence[str]) -> Group:
    """`group` is not saved yet."""
    _check_room_for_one_more(host)
    group.save()
    group.hosts.add(host)
    members.add(group, names)
    return group


@transaction.atomic
def invite(group: Group, username: str) -> User:
    """Nobody can put a group among another's without their consent."""
    named = User.objects.filter(username__iexact=User.normalize_username(username))
    user = named.filter(username=username).first() or named.first()
    if user is None:
        raise ValidationError(_("Nobody here has that username."))
    signing_in.lock(group)
    if group.hosts.contains(user):
        raise ValidationError(_("%(name)s is a host already.") % {"name": isolate(user.username)})
    if group.hosts.count() + group.invited.exclude(pk=user.pk).count() >= limits.HOSTS_PER_GROUP:
        message = _("A group can have %(most)d hosts.")
        raise ValidationError(message % {"most": limits.HOSTS_PER_GROUP})
    group.invited.add(user)
    return user


@transaction.atomic
def accept(group: Group, user: User) -> None:
    signing_in.lock(group)
    if group.invited.contains(user):
        _check_room_for_one_more(user)
        group.invited.remove(user)
        group.hosts.add(user)


@transaction.atomic
def remove_host(group: Group, user: User) -> None:
    """Also withdraws or declines an invitation. The games that they hosted stay theirs."""
    signing_in.lock(group)
    if not group.hosts.exclude(pk=user.pk).exists():
        raise ValidationError(_("A group needs a host. Invite another first, or delete the group."))
    group.hosts.remove(user)
    group.invited.remove(user)


def delete(group: Group, host: User) -> None:
    """For good, with this host's games. Nobody can delete another's games this way."""
    theirs = others_games(group, host)
    if game := theirs.open().filter(players__gt=0).select_related("owner").first():
        message = _("%(name)s has a game open with this group: “%(title)s”. It must end first.")
        raise ValidationError(
            message % {"name": isolate(game.owner.username), "title": isolate(game.shown_title)}
        )
    erase(group, keeping=theirs)


def others_games(group: Group, host: User) -> GameQuerySet:
    return group.games.filter(parent=None).exclude(owner=host)


def erase(group: Group, keeping: QuerySet[Game] | None = None) -> None:
    """With its games, one at a time so that other rooms can write between.

    Those in `keeping` stay as games without a group, if they are over: an open one would be left
    with no way in for its players.
    """
    for game in keeping.exclude(status__in=OPEN) if keeping is not None else ():
        member_seats.release(Game.objects.filter(Q(pk=game.pk) | Q(parent=game.pk)))
    while games := list(group.games.filter(parent=None).values_list("pk", flat=True)):
        for game_id in games:
            lobby.delete_game(game_id)
    group.delete()


def delete_unhosted(**_signal: object) -> None:
    """After an account is deleted: nobody could see or delete a group that has no host."""
    for group in Group.objects.filter(hosts=None):
        erase(group, keeping=group.games.filter(parent=None))


def _check_room_for_one_more(host: User) -> None:
    if host.hosted_groups.count() >= limits.GROUPS_PER_ACCOUNT:
        message = _("An account can have %(most)d groups. Delete one first.")
        raise ValidationError(message % {"most": limits.GROUPS_PER_ACCOUNT})
