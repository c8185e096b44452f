"""A term or a season, and the games that were played in it."""

from dataclasses import dataclass
from datetime import date, tzinfo

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce, TruncDate

from groups.models import Uncounted
from rooms.models import Game


@dataclass(frozen=True)
class Period:
    """Both days belong to it. Without a zone, they are the reader's."""

    since: date | None = None
    until: date | None = None
    zone: tzinfo | None = None

    def games(self, group_id: int) -> QuerySet[Game]:
        """Oldest first, each with the `day` on which it began and whether it `counts`."""
        began = Coalesce("started", "created")

        games = Game.objects.filter(group=group_id).annotate(
            day=TruncDate(began, tzinfo=self.zone),
            counts=~Exists(Uncounted.objects.filter(game=OuterRef("pk"))),
        )
        bounds = {"day__gte": self.since, "day__lte": self.until}
        return games.filter(**{k: day for k, day in bounds.items() if day}).order_by(began, "pk")


def set_counting(game: Game, counts: bool) -> None:
    """A night takes its games along."""
    games = [game, *game.children.all()]
    if counts:
        Uncounted.objects.filter(game__in=games).delete()
    else:
        Uncounted.objects.bulk_create(
            [Uncounted(game=each) for each in games], ignore_conflicts=True
        )
