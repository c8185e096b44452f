"""Changing a group's members, for pages, the API and the admin alike. Raises ValidationError."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rooms import limits
from rooms.core.direction import isolate
from rooms.core.errors import Refusal
from rooms.core.names import UNSAFE, name_key
from rooms.games import member_seats, signing_in
from rooms.models import Game, Group, Member, Participant
from rooms.models.groups import new_secret

PROBLEMS_SHOWN = 10
QUOTED_LENGTH = 40


def clean_names(typed: Sequence[str]) -> list[str]:
    """Two of one name may be two people, so neither is dropped."""
    if len(typed) > limits.MEMBERS:
        raise _too_many()
    names: dict[str, str] = {}
    problems = []
    for text in typed:
        try:
            name = signing_in.clean_member_name(text)
        except Refusal as refusal:
            quoted = Truncator(UNSAFE.sub(" ", text[: QUOTED_LENGTH * 2])).chars(QUOTED_LENGTH)
            problems.append(
                _("“%(name)s”: %(problem)s") % {"name": isolate(quoted), "problem": refusal}
            )
            continue
        if name_key(name) in names:
            message = _("“%(name)s” is there twice. Take one out, or add a letter to one of them.")
            problems.append(message % {"name": isolate(name)})
        names[name_key(name)] = name
    if problems:
        raise ValidationError(list(dict.fromkeys(problems))[:PROBLEMS_SHOWN])
    return list(names.values())


def clean_new_name(member: Member, typed: str) -> str:
    [name] = clean_names([typed])
    namesakes = Member.objects.filter(group=member.group_id, key=name_key(name))
    if namesakes.exclude(pk=member.pk).exists():
        raise ValidationError(_("Another member has that name."))
    return name


@transaction.atomic
def add(group: Group, typed: Sequence[str]) -> list[Member]:
    """Those who are members already stay as they are, so a newer list can be given whole."""
    names = clean_names(typed)
    signing_in.lock(group)
    known = set(group.members.values_list("key", flat=True))
    new = [Member.named(group.pk, name) for name in names if name_key(name) not in known]
    if len(known) + len(new) > limits.MEMBERS:
        raise _too_many()
    return Member.objects.bulk_create(new)


def change(member: Member, changed: Sequence[str]) -> None:
    """Save the `changed` fields, of name and extra time, and tell the member's games."""
    with member_seats.rooms_held(Game.objects.filter(group=member.group_id)):
        signing_in.lock(member.group)
        member.name = clean_new_name(member, member.name)
        member.save(update_fields=[*changed, "key", "sort_key"] if "name" in changed else changed)
        member.refresh_from_db()
        member_seats.follow(member, renamed="name" in changed)


def reset_pins(group: Group, chosen: QuerySet[Member]) -> int:
    """Signs them out on every device, also in the middle of a game. Their seats wait for them."""
    with member_seats.rooms_held(group.games.all()):
        stamp = new_secret()
        count = chosen.update(pin="", stamp=stamp, device="", wrong_pins=0, next_try=None)
        signed_in = Participant.objects.filter(member__in=chosen).exclude(stamp="")
        member_seats.publish(signed_in, stamp=stamp, user=None)
    return count


def delete(group: Group, chosen: QuerySet[Member]) -> None:
    """For good, with their results, answers and pictures in every game."""
    with member_seats.rooms_held(group.games.all()):
        member_seats.erase(Participant.objects.filter(member__in=chosen))
        chosen.delete()
        member_seats.announce_deletion(group.pk)


def _too_many() -> ValidationError:
    return ValidationError(_("A group can have %(most)d members.") % {"most": limits.MEMBERS})
