"""What each host and group has had from the bank, and what a host has flagged."""

from collections.abc import Iterable, Iterator
from random import Random

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from quiz.bank import drawing
from quiz.bank.drawing import Drawn, History, Wanted
from quiz.models import Had

# More than all the bank but its arithmetic, which has no end.
REMEMBERED = 5_000


def of(host: User, group_id: int | None = None) -> History:
    """What only the host has had will do again sooner than what the players have."""
    by_host, by_group = (dict(_times(Q(host=host))), dict(_times(Q(group=group_id or 0))))
    had = {id_: (by_group.get(id_, 0), by_host.get(id_, 0)) for id_ in by_host | by_group}
    return History(had, flagged_by(host))


def flagged_by(host: User) -> set[str]:
    return set(host.flagged_questions.values_list("entry", flat=True))


@transaction.atomic
def draw(wanted: Wanted, host: User, group_id: int | None, random: Random | None = None) -> Drawn:
    """A draw that counts as had from now on, so that the next game of a night avoids it too."""
    drawn = drawing.draw(wanted, of(host, group_id), random or Random())
    remember(drawn, host, group_id)
    return drawn


def remember(drawn: Drawn, host: User, group_id: int | None) -> None:
    _remember(drawn.entries, "host", host.pk)
    if group_id:
        _remember(drawn.entries, "group", group_id)


def _times(whose: Q) -> Iterator[tuple[str, float]]:
    for entry, when in Had.objects.filter(whose).values_list("entry", "when"):
        yield entry, when.timestamp()


def _remember(entries: Iterable[str], field: str, pk: int) -> None:
    now, whose = timezone.now(), {f"{field}_id": pk}
    Had.objects.bulk_create(
        [Had(entry=entry, when=now, **whose) for entry in sorted(set(entries))],
        update_conflicts=True,
        unique_fields=[field, "entry"],
        update_fields=["when"],
    )
    oldest = Had.objects.filter(**whose).order_by("-when", "-pk").values("pk")[REMEMBERED:]
    Had.objects.filter(pk__in=oldest).delete()
