"""How many bytes a game's rows take.

The tables are found by following what is deleted with a game, so a new one is counted by itself.
A game is measured when asked, unless it has not been played since `remember` noted its size.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from django.db import models
from django.db.models import Case, F, Func, OuterRef, Subquery, When
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce, Length

from rooms.models import Game, Picture, SavedRoom

# A row's numbers and its entries in indexes, roughly.
ROW_BYTES = 64
# Games measured in one statement, which holds SQLite's write lock.
BATCH = 20

UP_TO_DATE = models.Q(measured=F("saved__active"))


class TextBytes(Func):
    template = "OCTET_LENGTH(CAST(%(expressions)s AS TEXT))"
    output_field = models.IntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "LENGTH(CAST(%(expressions)s AS BLOB))"
        return self.as_sql(compiler, connection, template=template, **context)


def size() -> Case:
    """For a query of games. It leaves out their content, which they share, and guests' pictures."""
    return Case(When(UP_TO_DATE, then="size"), default=_measure(), output_field=Game.size.field)


def remember() -> None:
    stale = Game.objects.filter(saved__isnull=False).exclude(UP_TO_DATE)
    ids = iter(list(stale.values_list("pk", flat=True)))
    active = SavedRoom.objects.filter(pk=OuterRef("pk")).values("active")
    while batch := list(islice(ids, BATCH)):
        Game.objects.filter(pk__in=batch).update(size=_measure(), measured=Subquery(active))


@cache
def _measure() -> Combinable:
    total = _row(Game)
    for model, path in _tables():
        rows = model._base_manager.filter(**{path: OuterRef("pk")}).order_by()
        added_up = Func(_row(model), function="SUM", output_field=models.BigIntegerField())
        total += Coalesce(Subquery(rows.values(bytes=added_up)), 0)
    return total


def _row(model: type[models.Model]) -> Combinable:
    total: Combinable = models.Value(ROW_BYTES)
    for field in model._meta.fields:
        if isinstance(field, models.BinaryField):
            total += Coalesce(Length(field.name), 0)
        elif isinstance(field, models.CharField | models.TextField | models.JSONField):
            total += Coalesce(TextBytes(field.name), 0)
    return total


def _tables() -> Iterator[tuple[type[models.Model], str]]:
    """Each model that is deleted with a game, and its shortest way to the game."""
    # Pictures come and go while no room is running, which a noted size would miss.
    seen: set[type[models.Model]] = {Game, Picture}
    queue: list[tuple[type[models.Model], list[str]]] = [(Game, [])]
    for model, path in queue:
        for link in model._meta.get_fields(include_hidden=True):
            if not (isinstance(link, models.ManyToOneRel) and link.on_delete is models.CASCADE):
                continue
            if (child := link.field.model) not in seen:
                seen.add(child)
                queue.append((child, [link.field.name, *path]))
                yield child, "__".join([link.field.name, *path])
