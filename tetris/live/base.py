"""What the parts of a Tetris match share."""

from django.utils.translation import gettext_lazy as _

from rooms.core.errors import Refusal
from rooms.core.match import Match
from tetris.live.brackets import Brackets
from tetris.live.lineup import Lineup
from tetris.live.play import Play
from tetris.live.quiz import Quiz
from tetris.settings import Settings


class MatchBase(Match[Settings]):
    lineup: Lineup
    play: Play | None = None
    quiz: Quiz | None = None

    def _check_lobby(self) -> None:
        if self.room.started:
            raise Refusal("out_of_turn", _("This game has already started."))

    def _check_space(self, newcomers: int) -> None:
        if len(self.room.seats) + newcomers > self.settings.capacity:
            raise Refusal("full", _("This game is full."))

    def _playing(self) -> Play:
        if self.play is None:
            raise Refusal("out_of_turn", _("This game has not started."))
        return self.play

    def _brackets(self) -> Brackets:
        brackets = self._playing().brackets
        if brackets is None:
            raise Refusal("no_bracket", _("Only a championship has a bracket."))
        return brackets
