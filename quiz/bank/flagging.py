"""Flagging a question of a game, so that its host is never given it again."""

from dataclasses import dataclass
from typing import Self

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from quiz.bank import history
from quiz.bank.games import drawn_for
from quiz.models import Flagged
from quiz.rules.questions import Question
from rooms.models import Game


@dataclass(frozen=True)
class Asked:
    """A question that the bank gave one of a host's games."""

    host: User
    entry: str
    question: Question

    @classmethod
    def find(cls, host: User, game: Game, index: int) -> Self:
        if not game.is_readable_by(host):
            raise PermissionDenied(_("Only the game’s host can do this."))
        drawn = drawn_for(game)
        if not drawn or index >= len(drawn.entries):
            raise Http404(_("The bank gave this game no such question."))
        return cls(host, drawn.entries[index], drawn.questions()[index])

    @property
    def is_flagged(self) -> bool:
        return self._rows().exists()

    def flag(self) -> None:
        # Where the options are pictures, only the explanation has the answer in words.
        pictured = self.question.media_ids() and not self.question.image
        answer = self.question.explanation if pictured else self.question.describe_key()
        words = {"text": self.question.text, "answer": answer}
        Flagged.objects.get_or_create(words, host=self.host, entry=self.entry)

    def unflag(self) -> None:
        self._rows().delete()

    def _rows(self) -> QuerySet[Flagged]:
        return Flagged.objects.filter(host=self.host, entry=self.entry)


def in_game(host: User, game: Game) -> list[bool]:
    """Whether each of its questions is flagged. There are none unless they were drawn."""
    if not (drawn := drawn_for(game)):
        return []
    flagged = history.flagged_by(host)
    return [entry in flagged for entry in drawn.entries]
