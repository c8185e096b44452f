"""Who has won a game, by its stored results. Where there are teams, they are what is placed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet

from rooms.models import Game, Result

PODIUM_STEPS = 3
# More than a podium has room for. The others are counted.
PODIUM_LINES = 12


@dataclass
class Placings:
    game: Game
    # Best first.
    results: QuerySet[Result]

    @cached_property
    def teams(self) -> list[dict[str, Any]]:
        """Best first. Each member's `details` hold their team's whole line."""
        members = self.results.filter(details__team__has_keys=["name", "rank", "score"])
        lines = members.order_by().values_list("details__team", flat=True).distinct()
        return sorted(lines, key=lambda team: (team["rank"], team.get("team"), team["name"]))

    @property
    def shown_teams(self) -> list[dict[str, Any]]:
        return [team | {"name": str(self.game.type.reword(team["name"]))} for team in self.teams]

    def has_winner(self) -> bool:
        if not self.game.type.won_by_scoring:
            return self.results.exists()
        if self.teams:
            scored = any(team["score"] > 0 for team in self.teams)
            return scored or self.results.filter(details__has_key="walkover").exists()
        return self.results.filter(Q(score__gt=0) | Q(details__has_key="walkover")).exists()

    def winners(self) -> list[str]:
        if not self.has_winner():
            return []
        if self.teams:
            return [team["name"] for team in self.teams if team["rank"] == 1]
        return list(self.results.filter(rank=1).values_list("participant__name", flat=True))

    def podium(self) -> dict[str, Any] | None:
        """The first `lines`, and how many more are `tied` with the last of them."""
        if not self.has_winner():
            return None
        if self.teams:
            return {"lines": self.shown_teams, "tied": 0}
        placed = self.results.filter(rank__lte=PODIUM_STEPS)
        lines = [
            {
                "rank": line.rank,
                "score": line.score,
                "name": self.game.shown_name(line.participant),
                "about": line.participant.about,
                "picture": line.participant.picture,
            }
            for line in placed[:PODIUM_LINES]
        ]
        return {"lines": lines, "tied": placed.count() - len(lines)}
