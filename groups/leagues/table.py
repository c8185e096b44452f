"""A league's table, worked out from stored results, so that it follows every correction."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from heapq import nlargest
from operator import attrgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet

from groups.models import ANY_GAME, EACH_GAME, League
from groups.periods import Period
from rooms.core import places
from rooms.core.percentages import percent
from rooms.core.ranks import in_points, shared_ranks
from rooms.core.status import Status
from rooms.models import Game, Result
from rooms.registry import GAME_TYPES


class Placed(NamedTuple):
    """A player's result. In a team, the rank and the score are the team's."""

    member: int | None
    rank: int
    score: int
    mark: float | None
    team: str | None = None
    walkover: bool = False


@dataclass
class Fixture:
    """A game of the season, with what each member won in it."""

    game: Game
    day: date
    counts: bool
    points: dict[int, float]
    winners: set[int]


@dataclass
class Line:
    member: int
    name: str
    rank: int
    points: float
    played: int
    wins: int
    # Places risen with the latest game.
    moved: int
    # The ids of the games whose points are in the total.
    best: set[int] = field(repr=False)


@dataclass
class Table:
    # Oldest first.
    fixtures: list[Fixture]
    lines: list[Line]
    # How many games are left out since they hide their standings, which points would give away.
    hidden: int

    @property
    def counted(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.counts]


def of(league: League) -> Table:
    names = dict(league.group.members.values_list("pk", "name"))
    season = _games(league)
    games = [game for game in season if game.shows_standings]
    results = _results(games)
    fixtures = (_fixture(league, game, results[game.pk], names) for game in games)
    table = Table([fixture for fixture in fixtures if fixture.points], [], len(season) - len(games))
    counted = table.counted
    best, before = _best(counted, names, league.best), _best(counted[:-1], names, league.best)
    ranks_before = _ranks(before)
    table.lines = [
        Line(
            member=member,
            name=names[member],
            rank=rank,
            points=sum(best[member].values()),
            played=sum(member in fixture.points for fixture in counted),
            wins=sum(member in fixture.winners for fixture in counted),
            moved=ranks_before.get(member, rank) - rank,
            best=set(best[member]),
        )
        for member, rank in _ranks(best).items()
    ]
    return table


def _games(league: League) -> QuerySet[Any]:
    """Never both a night and its games. A night counts even if nobody pressed its End."""
    nights = [name for name, game_type in GAME_TYPES.items() if game_type.has_children]
    games = Period(league.since, league.until, ZoneInfo(league.zone)).games(league.group_id)
    games = games.filter(Q(status=Status.FINISHED) | Q(status=Status.EXPIRED, kind__in=nights))
    games = games.only("code", "kind", "title", "options")
    if league.games not in (ANY_GAME, EACH_GAME):
        return games.filter(kind=league.games)
    if league.games == EACH_GAME or league.points == League.Points.MARK:
        return games.exclude(kind__in=nights)
    return games.exclude(parent__group=league.group_id)


def _results(games: Sequence[Game]) -> dict[int, list[Placed]]:
    """Details are slow to read, so only those with something to say are."""
    rows = Result.objects.filter(game__in=[game.pk for game in games], participant__removed=False)
    telling = Q(details__team__has_keys=["name", "rank", "score"])
    telling |= Q(details__has_any_keys=["walkover", "shared_rank"])
    details = dict(rows.filter(telling).values_list("pk", "details"))
    results: dict[int, list[Placed]] = defaultdict(list)
    fields = ("pk", "game", "participant__member", "rank", "score", "mark")
    for pk, game, member, rank, score, mark in rows.values_list(*fields):
        if pk not in details:
            placed = Placed(member, rank, score, mark)
        elif team := details[pk].get("team"):
            placed = Placed(member, team["rank"], team["score"], mark, team["name"])
        elif shared := details[pk].get("shared_rank"):
            placed = Placed(member, shared, score, mark)
        else:
            placed = Placed(member, rank, score, mark, walkover=True)
        results[game].append(placed)
    return results


def _fixture(league: League, game: Any, results: list[Placed], names: dict[int, str]) -> Fixture:
    if game.type.has_children:
        # A night gives a point for taking part, so these only looked in.
        results = [placed for placed in results if placed.score]
    has_winner = not game.type.won_by_scoring or any(p.score > 0 or p.walkover for p in results)
    if not has_winner and league.points != League.Points.MARK:
        results = []
    # Worst first, so that a member who was matched to two seats keeps the better.
    worst_first = sorted(results, key=attrgetter("rank"), reverse=True)
    members = {p.member: p for p in worst_first if p.member is not None and p.member in names}
    points: dict[int, float]
    if league.points == League.Points.MARK:
        points = {m: percent(p.mark) for m, p in members.items() if p.mark is not None}
    elif league.points == League.Points.SCORE:
        point = game.point
        points = {member: in_points(placed.score, point) for member, placed in members.items()}
    else:
        points = {m: places.points(place) for m, place in _places(members, results).items()}
    most = max(points.values(), default=0)
    winners = {member for member, won in points.items() if won == most and won > 0}
    return Fixture(game, game.day, game.counts, points, winners)


def _places(members: dict[int, Placed], results: list[Placed]) -> dict[int, int]:
    """Bots and visitors push no member down. Nor does a team that has no member in it."""
    ours = {placed.team for placed in members.values()}
    teams = {p.team: p.rank for p in results if p.team and p.team not in ours}
    alone = [p.rank for p in results if not p.team and members.get(p.member or 0) is not p]
    ranks: list[tuple[int | None, int]] = [(None, rank) for rank in [*teams.values(), *alone]]
    return places.places_among_guests([*ranks, *((m, p.rank) for m, p in members.items())])


def _best(
    fixtures: Sequence[Fixture], names: dict[int, str], count: int | None
) -> dict[int, dict[int, float]]:
    """For each member who has played, in the order of their names: points by game."""
    best = {}
    won = [(fixture.game.pk, fixture.points) for fixture in fixtures]
    for member in names:
        if own := {game: points[member] for game, points in won if member in points}:
            kept = nlargest(count or len(own), own, key=own.__getitem__)
            best[member] = {game: own[game] for game in kept}
    return best


def _ranks(best: dict[int, dict[int, float]]) -> dict[int, int]:
    return shared_ranks({member: sum(points.values()) for member, points in best.items()})
