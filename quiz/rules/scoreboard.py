"""Scores, streaks and ranks. They follow from the turns, so a correction just counts again."""

from bisect import bisect, insort
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from heapq import nlargest

from msgspec import Struct
from msgspec.structs import replace

from rooms.core.ranks import ranks_of, shared_ranks

from . import scoring
from .settings import Settings
from .setup import PlayerSetup
from .turn import Answer, Turn

# A leaderboard that fits a projector.
LEADERS = 10


@dataclass(slots=True, eq=False)
class Player:
    setup: PlayerSetup
    score: int = 0
    streak: int = 0
    gained: int = 0
    # Their rank after each turn that counts.
    ranks: list[int] = field(default_factory=list)

    @property
    def moved(self) -> int:
        return self.ranks[-2] - self.ranks[-1] if len(self.ranks) > 1 else 0


class TeamScore(Struct):
    team: int
    name: str
    size: int
    score: int
    rank: int


class Scoreboard:
    def __init__(self, settings: Settings, round_of: Sequence[int]) -> None:
        self.players: dict[int, Player] = {}
        self.leaders: list[Player] = []
        self.team_names = settings.team_list
        self.team_sizes: Counter[int | None] = Counter()
        # For those whose rank a tie-break gave them: how many with their score it put ahead.
        self.tiebreaks: dict[int, int] = {}
        self._round_of = round_of
        # A pub counts in halves.
        self._least = max(settings.point // 2, 1)
        self._streak_bonus = settings.streak_bonus
        self._team_points = [0.0] * len(self.team_names)
        self._headcount: Counter[int] = Counter()
        self._ranks = {0: 1}
        # Every score that somebody has, lowest first.
        self._ladder: list[int] = []
        # The scores that a newcomer is ahead of. Only the host's adjustments make any.
        self._below_zero: set[int] = set()

    def seat(self, setup: PlayerSetup) -> None:
        """Add a player, or change their setup; a score changes only on counting again."""
        if player := self.players.get(setup.seat):
            self.team_sizes[player.setup.team] -= 1
            player.setup = setup
        else:
            player = self.players[setup.seat] = Player(setup)
            self.leaders = self._best([*self.leaders, player])
            if not self._headcount[0]:
                insort(self._ladder, 0)
            self._headcount[0] += 1
            for score in self._below_zero:
                self._ranks[score] += 1
        self.team_sizes[setup.team] += 1

    def unseat(self, seat: int) -> None:
        self.team_sizes[self.players.pop(seat).setup.team] -= 1

    def smallest_team(self) -> int | None:
        return min(range(len(self.team_names)), key=self.team_sizes.__getitem__, default=None)

    def rank(self, player: Player) -> int:
        return self._ranks[player.score] + self.tiebreaks.get(player.setup.seat, 0)

    def behind(self, player: Player) -> int | None:
        """How many points more the next player up has, if there is one."""
        above = bisect(self._ladder, player.score)
        return self._ladder[above] - player.score if above < len(self._ladder) else None

    def paid(self, answer: Answer, turn: Turn, *, counts: bool) -> Answer:
        """The answer with its points, given the player's streak so far; itself if they are no news.

        One that is partly right earns its share, but is not part of a streak.
        """
        points = bonus = 0
        if answer.credit and counts:
            if self._streak_bonus and answer.right:
                bonus = scoring.streak_bonus(turn.question.points, self.players[answer.seat].streak)
            earned = round(answer.worth * answer.credit) // self._least * self._least
            setup = self.players[answer.seat].setup
            points = earned * setup.multiple_in(self._round_of[turn.index]) + bonus
        if answer.points == points and answer.bonus == bonus:
            return answer
        return replace(answer, points=points, bonus=bonus)

    def pay(self, turn: Turn) -> list[Answer]:
        """Turn verdicts into points, before counting a turn. Returns the changed answers."""
        counts = turn.counts
        changed = [
            paid
            for answer in turn.answers.values()
            if (paid := self.paid(answer, turn, counts=counts)) is not answer
        ]
        turn.answers.update((answer.seat, answer) for answer in changed)
        return changed

    def reset(self) -> None:
        self._team_points = [0.0] * len(self.team_names)
        for player in self.players.values():
            setup = player.setup
            player.score = setup.adjustment + sum(map(setup.paper_points, setup.paper or ()))
            player.streak = player.gained = 0
            player.ranks = []
            for team, share in setup.shares.items():
                self._team_points[team] += share

    def count(self, turn: Turn) -> None:
        """Add a marked turn. One that does not count leaves streaks as they are."""
        if not turn.revealed:
            return
        asked = [p for p in self.players.values() if turn.was_put_to(p.setup)]
        # An anonymous turn does not know which latecomers answered it.
        turn.asked = max(len(asked), turn.ballots.total()) if turn.ballots else len(asked)
        if not turn.counts:
            return
        for player in self.players.values():
            answer = turn.answers.get(player.setup.seat)
            if answer and answer.credit:
                player.score += answer.points
                player.gained = answer.points
                player.streak = player.streak + 1 if answer.right else 0
            else:
                player.gained = player.streak = 0
        seated = [
            player
            for seat, player in self.players.items()
            if player.setup.joined <= turn.number or seat in turn.answers
        ]
        ranks = ranks_of(player.score for player in seated)
        for player in seated:
            player.ranks.append(ranks[player.score])
        if self.team_names:
            self._count_teams(turn, asked)

    def settle(self) -> None:
        """Bring ranks up to date after counting."""
        players = self.players.values()
        scores = [player.score for player in players]
        # A late joiner has no points, and needs a rank without a sort of the whole room.
        self._ranks = ranks_of(scores) | {0: 1 + sum(score > 0 for score in scores)}
        self._below_zero = {score for score in self._ranks if score < 0}
        self._headcount = Counter(scores)
        self._ladder = sorted(self._headcount)
        self.tiebreaks = self._break_ties()
        self.leaders = self._best(players)

    @property
    def unlisted_ties(self) -> int:
        """How many players beyond the leaders share the last leader's rank."""
        scores = [player.score for player in self.leaders]
        return self._headcount[scores[-1]] - scores.count(scores[-1]) if scores else 0

    def ranked(self) -> list[Player]:
        return sorted(self.players.values(), key=self.rank)

    def teams(self) -> list[TeamScore]:
        """The teams that have members, best first."""
        scores = {
            team: round(points)
            for team, points in enumerate(self._team_points)
            if self.team_sizes[team]
        }
        ranks = ranks_of(scores.values())
        return [
            TeamScore(team, self.team_names[team], self.team_sizes[team], score, ranks[score])
            for team, score in sorted(scores.items(), key=lambda item: -item[1])
        ]

    def _count_teams(self, turn: Turn, asked: Iterable[Player]) -> None:
        """The average of those who were there, so that size and latecomers do not matter."""
        gains: dict[int | None, list[int]] = {}
        for player in asked:
            gains.setdefault(player.setup.team_in(turn.number), []).append(player.gained)
        for team, points in gains.items():
            if team is not None:
                self._team_points[team] += sum(points) / len(points)

    def _break_ties(self) -> dict[int, int]:
        """A tie-break holds only while all who have that score were in it."""
        places: dict[tuple[int, int], dict[int, int]] = {}
        for seat, player in self.players.items():
            if player.setup.tiebreak:
                number, place = player.setup.tiebreak
                places.setdefault((player.score, number), {})[seat] = -place
        return {
            seat: rank - 1
            for (score, _number), merits in places.items()
            if len(merits) == self._headcount[score] and len(set(merits.values())) > 1
            for seat, rank in shared_ranks(merits).items()
        }

    def _best(self, players: Iterable[Player]) -> list[Player]:
        ahead = self.tiebreaks.get
        return nlargest(LEADERS, players, key=lambda p: (p.score, -ahead(p.setup.seat, 0)))
