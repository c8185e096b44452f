"""What the pages and the API say of ratings, in a fixed number of queries."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Q

from rooms.models import Member
from tetris.models import Replay, ShownRatings
from tetris.ratings.bouts import even_games
from tetris.ratings.ladder import Ladder, Outing, head_to_head

# Anyone is fast for the first few pieces.
SHORTEST_FOR_SPEED = 20_000
_LONG_ENOUGH = Q(played__gte=SHORTEST_FOR_SPEED)
_BESTS = {
    "best_score": Max("score"),
    "best_lines": Max("lines"),
    "best_pps": Max("pps", filter=_LONG_ENOUGH),
    "best_apm": Max("apm", filter=_LONG_ENOUGH),
}


@dataclass(frozen=True)
class Bests:
    score: int | None = None
    lines: int | None = None
    pps: float | None = None
    apm: float | None = None


@dataclass(frozen=True)
class Line:
    member: int
    name: str
    # These three are None before a rated game.
    rating: int | None
    deviation: int | None
    change: int | None
    provisional: bool
    games: int
    wins: int
    bests: Bests


@dataclass(frozen=True)
class RankedLine(Line):
    rank: int | None


@dataclass(frozen=True)
class RatedGame:
    code: str
    heat: int
    date: datetime
    place: int
    sides: int
    # In a duel.
    opponent: str | None
    rating: int
    change: int


@dataclass(frozen=True)
class Rivalry:
    member: int
    name: str
    won: int
    lost: int
    ahead: int
    behind: int


@dataclass(frozen=True)
class Profile(Line):
    peak: int | None
    history: list[RatedGame]
    head_to_head: list[Rivalry]


def is_shown(group_id: int) -> bool:
    return ShownRatings.objects.filter(group=group_id).exists()


def show(group_id: int, *, shown: bool) -> None:
    if shown:
        ShownRatings.objects.get_or_create(group_id=group_id)
    else:
        ShownRatings.objects.filter(group=group_id).delete()


def table(group_id: int, ladder: Ladder) -> list[RankedLine]:
    """Those with a rating, best first, and then those who have only personal bests."""
    rows = even_games(group_id).values_list("participant__member").annotate(**_BESTS)
    bests = {member: Bests(*figures) for member, *figures in rows}
    names = _names(group_id)
    rated = [member for member in ladder.order() if member in names]
    ranks = {member: rank for rank, member in enumerate(rated, 1)}
    others = [member for member in names if member in bests and member not in ranks]
    return [
        RankedLine(
            **vars(_line(member, names[member], ladder, bests.get(member, Bests()))),
            rank=ranks.get(member),
        )
        for member in rated + others
    ]


def profile(member: Member, ladder: Ladder) -> Profile:
    own = even_games(member.group_id).filter(participant__member=member)
    bests = Bests(*own.aggregate(**_BESTS).values())
    names, outings = _names(member.group_id), ladder.history(member.pk)
    replays = Replay.objects.filter(players__participant__member=member).values_list(
        "pk", "game__code", "heat", "game__created"
    )
    where = {pk: (code, heat, date) for pk, code, heat, date in replays}
    history = [
        RatedGame(
            *where[each.bout.replay],
            place=each.place,
            sides=len(each.bout.sides),
            opponent=_opponent(each, names),
            rating=each.rating,
            change=each.change,
        )
        for each in outings
        if each.bout.replay in where
    ]
    records = head_to_head(outings)
    rivals = [Rivalry(pk, name, **vars(records[pk])) for pk, name in names.items() if pk in records]
    rivals.sort(key=lambda rival: (-rival.won - rival.lost, -rival.ahead - rival.behind))
    return Profile(
        **vars(_line(member.pk, member.name, ladder, bests)),
        peak=max((each.rating for each in outings), default=None),
        history=history,
        head_to_head=rivals,
    )


def _names(group_id: int) -> dict[int, str]:
    return dict(Member.objects.filter(group=group_id).values_list("pk", "name"))


def _opponent(outing: Outing, names: dict[int, str]) -> str | None:
    members = [member for side in outing.bout.sides for member in side]
    return names.get(members[2 - outing.place]) if len(members) == 2 else None


def _line(member: int, name: str, ladder: Ladder, bests: Bests) -> Line:
    skill = ladder.skills.get(member)
    return Line(
        member=member,
        name=name,
        rating=round(skill.rating) if skill else None,
        deviation=round(skill.deviation) if skill else None,
        change=ladder.change(member) if skill else None,
        provisional=ladder.is_new(member),
        games=ladder.games[member],
        wins=ladder.wins[member],
        bests=bests,
    )
