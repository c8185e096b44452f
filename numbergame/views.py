"""Pages about games played over UDP."""

from typing import Any

from django.db.models import QuerySet
from django.views.generic import DetailView, ListView

from numbergame.models import Game, Player
from numbergame.rules.events import Verdict
from numbergame.rules.game import NUMBERS

LEADERS_SHOWN = 10


class Running(ListView[Game]):
    """The part of the overview that the browser keeps fresh."""

    template_name = "numbergame/running.html"
    context_object_name = "running"

    def get_queryset(self) -> QuerySet[Game]:
        return Game.objects.running()


class Overview(ListView[Game]):
    template_name = "numbergame/overview.html"
    paginate_by = 20

    def get_queryset(self) -> QuerySet[Game]:
        return Game.objects.past()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            running=Game.objects.running(),
            leaders=Player.objects.leaderboard()[:LEADERS_SHOWN],
            **kwargs,
        )


class GameDetail(DetailView[Game]):
    template_name = "numbergame/game.html"
    queryset = Game.objects.in_full()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if not self.object.is_secret:
            used = {
                submission.number
                for played in self.object.rounds.all()
                for submission in played.submissions.all()
                if submission.verdict == Verdict.ACCEPTED
            }
            kwargs["board"] = [(number, number in used) for number in NUMBERS]
        return super().get_context_data(**kwargs)
