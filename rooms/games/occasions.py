"""What the rooms of an occasion share, to and from the database. All of it blocks.

It lives in the rows of the occasion's parent game. Each change raises that game's `revision`, by
which a room asks for what it has not yet seen.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import msgspec
from django.db.models import F, QuerySet

from rooms.core.journal import Flags
from rooms.core.occasion import Changes, News
from rooms.core.seats import Seat
from rooms.games import member_seats
from rooms.models import Game, Member, Participant, Result, SavedRoom

SEAT_FIELDS = ("bot", "user_id", *sorted(Changes.__optional_keys__))
# A finished game shows a guest as they are now, but keeps its result of one who has since gone.
FOLLOWED = ("name", "about", "picture", "picture_barred", "token_version", "stamp")


def seats_of(participants: QuerySet[Participant]) -> list[Seat]:
    rows = participants.order_by("seat").values("seat", *SEAT_FIELDS)
    return [Seat(row.pop("seat"), **row) for row in map(dict, rows)]


def add_seats(game_id: int, seats: Collection[Seat], revision: int) -> None:
    """Since they came through the door, a member may have been changed or deleted."""
    members = Member.objects.in_bulk({seat.member for seat in seats if seat.member})
    rows = (
        {name: getattr(seat, name) for name in SEAT_FIELDS}
        | {"seat": seat.number, "member": members.get(seat.member)}
        for seat in seats
    )
    Participant.objects.bulk_create(
        Participant(game_id=game_id, revision=revision, **row) for row in rows
    )
    for seat in seats:
        if member := members.get(seat.member):
            if (member.stamp, member.extra_time) != (seat.stamp, seat.extra_time):
                member_seats.publish(member.seats.filter(game=game_id), stamp=member.stamp)
        elif seat.member:
            member_seats.erase(Participant.objects.filter(game=game_id, seat=seat.number))


def _guests_since(occasion_id: int, revision: int) -> list[Seat]:
    """With the extra time that members have now, of which their match may not have heard."""
    changed = Participant.objects.filter(game=occasion_id, revision__gt=revision)
    guests = seats_of(changed)
    if any(guest.member for guest in guests):
        times = dict(changed.exclude(member=None).values_list("seat", "member__extra_time"))
        for guest in guests:
            guest.extra_time = times.get(guest.number, guest.extra_time)
    return guests


def revise(occasion_id: int) -> int:
    """Begin a change. This also locks the occasion until the transaction ends."""
    saved = SavedRoom.objects.filter(pk=occasion_id)
    saved.update(revision=F("revision") + 1)
    return saved.values_list("revision", flat=True).get()


def revisions(occasion_ids: Collection[int]) -> dict[int, int]:
    return dict(SavedRoom.objects.filter(pk__in=occasion_ids).values_list("pk", "revision"))


def read(occasion_id: int, since: int) -> News | None:
    """None once the game has been deleted."""
    saved = SavedRoom.objects.filter(pk=occasion_id)
    again = ("game__rematch__code", "game__rematch__saved__flags")
    row = saved.values_list("revision", "locked", "name_filter", *again).first()
    if row is None:
        return None
    revision, locked, name_filter, rematch, flags = row
    results = Game.objects.filter(parent=occasion_id, saved__revision__gt=max(since, 0))
    return News(
        revision=revision,
        rules={"locked": locked, "name_filter": name_filter},
        guests=_guests_since(occasion_id, since),
        results=list(results.values_list("code", flat=True)),
        rematch=rematch if flags and msgspec.json.decode(flags, type=Flags).rematch else None,
    )


def change_guests(occasion_id: int, guests: Mapping[int, Changes], revision: int) -> None:
    change_seats(occasion_id, guests, revision=revision)
    for changes, numbers in _alike(guests):
        if followed := {name: changes[name] for name in FOLLOWED if name in changes}:
            seats = Participant.objects.filter(game__parent=occasion_id, origin__in=numbers)
            seats.filter(removed=False).update(**followed)


def change_seats(game_id: int, seats: Mapping[int, Changes], **also: int) -> None:
    participants = Participant.objects.filter(game=game_id)
    for changes, numbers in _alike(seats):
        participants.filter(seat__in=numbers).update(**changes, **also)
    if removed := [number for number, changes in seats.items() if changes.get("removed")]:
        Result.objects.filter(game=game_id, participant__seat__in=removed).delete()
        Game.objects.filter(pk=game_id).update(players=participants.filter(removed=False).count())


def _alike(seats: Mapping[int, Changes]) -> Iterable[tuple[dict[str, Any], list[int]]]:
    """Removing five hundred seats is one change, and so one query."""
    groups = defaultdict(list)
    for number, changes in seats.items():
        groups[frozenset(changes.items())].append(number)
    return ((dict(changes), numbers) for changes, numbers in groups.items())
