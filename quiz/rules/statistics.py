"""How a round or a whole game went."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest, nsmallest
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from .markup import flattened, pieces
from .scoreboard import Player, Scoreboard
from .turn import Turn

HIGHLIGHTS = 3
# As many points as a chart on a phone can show.
RANK_POINTS = 20


class Recap(Struct, gc=False):
    """One player's figures."""

    questions: int
    answered: int
    right: int
    average_ms: int | None
    best_streak: int
    ranks: list[int]
    # Answers that are partly right, which `right` leaves out.
    partly: int = 0
    # The sum of their answers' shares of credit.
    credit: float = 0


class Hard(Struct):
    index: int
    text: str
    key: str
    accuracy: float
    markup: bool
    # The key again, as literal text and markup by turns.
    key_pieces: list[str]


class Highlight(NamedTuple):
    seat: int
    value: int
    # How many other players have the same value.
    tied: int


def accuracy(*turns: Turn) -> float | None:
    """The mean credit of all who were asked: no answer has none, and one partly right has some."""
    asked = sum(turn.asked for turn in turns)
    return sum(turn.outcome.credit for turn in turns) / asked if asked else None


def percent_right(turn: Turn) -> int | None:
    """The accuracy with a half rounded up, as browsers round it."""
    return int(200 * turn.outcome.credit + turn.asked) // (2 * turn.asked) if turn.asked else None


class Statistics:
    """The figures of some turns. Each list of highlights is best first."""

    def __init__(self, turns: Sequence[Turn], board: Scoreboard) -> None:
        self.turns = [turn for turn in turns if turn.counts]
        self.recaps: dict[int, Recap] = {}
        self._right_ms: dict[int, int] = {}
        for seat, player in board.players.items():
            self._follow(seat, player)

        outcomes = [turn.outcome for turn in self.turns]
        answered = sum(outcome.answered for outcome in outcomes)
        total_ms = sum((outcome.average_ms or 0) * outcome.answered for outcome in outcomes)
        self.accuracy = accuracy(*self.turns)
        self.average_ms = round(total_ms / answered) if answered else None
        self.hardest = self._hardest()
        self.fastest = _best(self._right_ms, least=True)
        self.streaks = _best(
            {s: r.best_streak for s, r in self.recaps.items() if r.best_streak > 1}
        )
        self.climbers = _best(
            {s: rise for s, p in board.players.items() if (rise := _climb(p, len(self.turns)))}
        )

    def recap(self, seat: int) -> Recap:
        return self.recaps.get(seat) or Recap(len(self.turns), 0, 0, None, 0, [])

    def news(self, player: Player) -> tuple[int, int]:
        """Places risen and points won in these turns, which are the latest."""
        seat, count = player.setup.seat, len(self.turns)
        moved = player.ranks[-count - 1] - player.ranks[-1] if len(player.ranks) > count else 0
        return moved, sum(turn.answers[seat].points for turn in self.turns if seat in turn.answers)

    def _follow(self, seat: int, player: Player) -> None:
        answered = right = partly = total_ms = right_ms = streak = best_streak = 0
        credit = 0.0
        for turn in self.turns:
            answer = turn.answers.get(seat)
            if answer:
                answered += 1
                total_ms += answer.ms
                partly += answer.partly_right
                credit += answer.credit or 0
            if answer and answer.right:
                right += 1
                right_ms += answer.ms
                streak += 1
                best_streak = max(best_streak, streak)
            else:
                streak = 0
        average_ms = round(total_ms / answered) if answered else None
        ranks = thinned(player.ranks)
        self.recaps[seat] = Recap(
            len(self.turns), answered, right, average_ms, best_streak, ranks, partly, credit
        )
        # One lucky tap does not make the fastest player.
        if right and 2 * right >= len(self.turns):
            self._right_ms[seat] = round(right_ms / right)

    def _hardest(self) -> list[Hard]:
        missed = (
            (share, t) for t in self.turns if (share := accuracy(t)) is not None and share < 1
        )
        return [_hard(t, share) for share, t in nsmallest(HIGHLIGHTS, missed, key=itemgetter(0))]


def _hard(turn: Turn, share: float) -> Hard:
    question, key = turn.question, turn.question.edged().describe_key()
    return Hard(turn.index, question.text, flattened(key), share, question.markup, pieces(key))


def thinned(ranks: list[int]) -> list[int]:
    """Evenly spaced ranks, with the first and the last."""
    if len(ranks) <= RANK_POINTS:
        return ranks[:]
    return [ranks[n * (len(ranks) - 1) // (RANK_POINTS - 1)] for n in range(RANK_POINTS)]


def _climb(player: Player, turns: int) -> int:
    """Places risen from the lowest rank held since just before the last few turns."""
    return max(player.ranks[-turns - 1 :]) - player.ranks[-1] if player.ranks else 0


def _best(values: dict[int, int], *, least: bool = False) -> list[Highlight]:
    seats = (nsmallest if least else nlargest)(HIGHLIGHTS, values, key=values.__getitem__)
    headcount = Counter(values.values())
    return [Highlight(seat, values[seat], headcount[values[seat]] - 1) for seat in seats]
