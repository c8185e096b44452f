"""Saying afterwards which member sat in each seat of a game. Raises ValidationError."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from groups import hosting
from rooms import limits
from rooms.core.direction import isolate
from rooms.core.names import name_key
from rooms.games import member_seats
from rooms.models import Game, Group, Member, Participant


def players(game: Game) -> QuerySet[Participant]:
    """A team that answered on paper counts, but a computer player does not."""
    seats = game.participants.filter(removed=False).order_by("seat")
    return seats if game.type.bots_are_people else seats.filter(bot=False)


def check(game: Game) -> None:
    if game.parent_id:
        raise ValidationError(_("This game is part of a night. Match the whole night."))
    if game.is_open:
        raise ValidationError(_("A game can be matched to a group once it is over."))
    if game.players > limits.MEMBERS:
        raise ValidationError(_("This game had more players than a group can have."))


def suggest(seats: Sequence[Participant], members: Sequence[Member]) -> dict[int, int]:
    """Seat -> member: by the whole name, or else by a part of it that only one member has."""
    found = {seat.seat: seat.member_id for seat in seats if seat.member_id}
    for keys in (lambda member: [member.key]), _short_forms:
        candidates = defaultdict(set)
        for member in members:
            for key in keys(member):
                candidates[key].add(member.pk)
        taken = set(found.values())
        fits = {s.seat: candidates[name_key(s.name)] for s in seats if s.seat not in found}
        single = {seat: min(ids) for seat, ids in fits.items() if len(ids) == 1}
        wanted = Counter(single.values())
        found |= {seat: pk for seat, pk in single.items() if wanted[pk] == 1 and pk not in taken}
    return found


def match(game: Game, group: Group | None, chosen: Mapping[int, int | None]) -> None:
    """`chosen` gives seats their members; others keep theirs. With no group, all are let go."""
    check(game)
    games = Game.objects.filter(Q(pk=game.pk) | Q(parent=game.pk))
    with member_seats.rooms_held(games):
        seats = Participant.objects.filter(game__in=games)
        if games.exclude(group=group).exists():
            member_seats.release(games)
            games.update(group=group)
        before = dict(players(game).values_list("seat", "member"))
        _check_choices(group, before, chosen)
        for number, member in chosen.items():
            if member != before[number]:
                same = Q(game=game, seat=number) | Q(game__parent=game, origin=number)
                member_seats.publish(seats.filter(same), member=member, stamp="")
    game.group = group


@transaction.atomic
def make_group(host: User, group: Group, game: Game) -> Group:
    """Of the game's players. The game is the group's first."""
    check(game)
    seats = list(players(game))
    hosting.create(host, group, list({name_key(seat.name): seat.name for seat in seats}.values()))
    match(game, group, suggest(seats, list(group.members.all())))
    return group


def _short_forms(member: Member) -> Iterable[str]:
    """Ada Byron may have typed Ada, Byron, Ada B or Byron Ada."""
    words = member.name.replace(",", " ").split() or [member.name]
    forms = [*words, words[0] + words[-1][0], f"{words[0]}{words[-1][0]}.", words[-1] + words[0]]
    return map(name_key, [*forms, "".join(words)])


def _check_choices(
    group: Group | None,
    before: Mapping[int, int | None],
    chosen: Mapping[int, int | None],
) -> None:
    if unknown := chosen.keys() - before.keys():
        raise ValidationError(_("No player has seat %(seat)d.") % {"seat": min(unknown)})
    names = dict(group.members.values_list("pk", "name")) if group else {}
    for member, seats in Counter(filter(None, {**before, **chosen}.values())).items():
        if member not in names:
            raise ValidationError(_("The group has no member %(id)d.") % {"id": member})
        if seats > 1:
            message = _("%(name)s can only be one of the players.")
            raise ValidationError(message % {"name": isolate(names[member])})
