"""Which quiz a game played, and who took part: a live quiz, homework, or another game's."""

from dataclasses import dataclass
from typing import Self

import msgspec
from django.db.models import Q, QuerySet

from quiz.live import lending
from quiz.models import Answer, Attempt
from quiz.rules.settings import Settings
from rooms.models import Game, Participant


@dataclass(frozen=True)
class Played:
    game: Game
    settings: Settings
    # Whether another game asked its questions. Each player then had only those that they answered.
    lent: bool

    @classmethod
    def of(cls, game: Game) -> Self | None:
        if game.kind == "quiz":
            return cls(game, msgspec.convert(game.options, Settings), lent=False)
        if game.options.get("quiz") and not game.type.has_children:
            return cls(game, lending.SETTINGS, lent=True)
        return None

    @property
    def alone(self) -> bool:
        """Whether players go at their own pace, so that a key may be secret to the very end."""
        return self.lent or self.settings.pace == "self"

    def seats(self) -> QuerySet[Participant]:
        """At their own pace, someone who has only opened the page has not taken part."""
        seats = Participant.objects.filter(game=self.game, removed=False)
        if not self.alone:
            return seats
        answered = Answer.objects.filter(game=self.game).values("seat")
        marked = Attempt.objects.filter(game=self.game, counted_mark__isnull=False).values("seat")
        return seats.filter(Q(seat__in=marked) | Q(seat__in=answered))
