"""Which of a group's stored games are rated."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from threading import Lock

from cachetools import LRUCache
from django.db.models import QuerySet

from tetris.models import Ending, ReplayPlayer
from tetris.ratings.ladder import Bout, Ladder

# Only a head start: every reading checks a ladder against the games. A large one is about 2 MB.
_latest: LRUCache[int, Ladder] = LRUCache(16)
_lock = Lock()


def even_games(group_id: int) -> QuerySet[ReplayPlayer]:
    """Members' parts in games with no handicap and no quiz. A seat with no points did not play."""
    return ReplayPlayer.objects.filter(
        replay__game__group=group_id,
        replay__even=True,
        participant__member__isnull=False,
        participant__removed=False,
        score__gt=0,
    )


def bouts_of(group_id: int) -> Iterator[Bout]:
    rows = (
        even_games(group_id)
        .exclude(replay__ending=Ending.DECIDED)
        .order_by("replay_id", "rank")
        .values_list("replay_id", "replay__size", "team_rank", "participant__member")
    )
    for (replay, size), players in groupby(rows, itemgetter(0, 1)):
        teams = {member: team or 0 for _replay, _size, team, member in players}
        sides: list[tuple[int, ...]]
        if not all(teams.values()):
            sides = [(member,) for member in teams]
        elif len(teams) == size:
            sides = _together(teams)
        else:
            # With a bot or a stranger in it, nobody knows how strong a team was.
            continue
        if len(sides) > 1:
            yield Bout(replay, tuple(sides))


def _together(teams: dict[int, int]) -> list[tuple[int, ...]]:
    """`teams` has the rank of each member's team."""
    members = defaultdict(list)
    for member, team in teams.items():
        members[team].append(member)
    return [tuple(members[rank]) for rank in sorted(members)]


def ladder_of(group_id: int) -> Ladder:
    with _lock:
        earlier = _latest.get(group_id)
    ladder = Ladder(list(bouts_of(group_id)), earlier)
    with _lock:
        _latest[group_id] = ladder
    return ladder


def ratings_of(group_id: int) -> dict[int, float]:
    """By member, for those who have had a rated game."""
    return {member: skill.rating for member, skill in ladder_of(group_id).skills.items()}
