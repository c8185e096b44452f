"""A whole room's figures for each question, added up by the database from the stored verdicts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Avg, Count, Q, QuerySet, Sum

from quiz import models
from quiz.live import storage
from quiz.live.played import Played
from quiz.rules.questions.base import Value, Verdict
from quiz.rules.turn import Outcome, Turn
from rooms.models import Participant

Given = Counter[tuple[Value, Verdict]]


def fill(played: Played, turns: Sequence[Turn]) -> None:
    """Give revealed turns the whole room's `outcome` and `asked`, whichever answers they hold.

    The tallies stay empty, since few questions need one: see `given`.
    """
    rows = _answers(played).values_list("turn")
    sums = rows.annotate(
        answered=Count("*"),
        right=Count("turn", filter=Q(credit=1)),
        partly=Count("turn", filter=Q(credit__gt=0, credit__lt=1)),
        earned=Sum("credit", default=0),
        mean_ms=Avg("ms"),
    )
    outcomes = {
        turn: Outcome(answered, right, partly, earned, round(ms), Counter())
        for turn, answered, right, partly, earned, ms in sums
    }
    for turn in turns:
        if not turn.anonymous:
            turn.outcome = outcomes.get(turn.number, Outcome(0, 0, 0, 0, None, Counter()))
    if played.lent:
        for turn in turns:
            turn.asked = turn.outcome.answered
        return
    players, missing = played.seats().count(), _missing(played, turns)
    for turn in turns:
        turn.asked = players - missing[turn.number]


def given(played: Played, turns: Collection[Turn]) -> dict[int, Given]:
    """By turn number, how many gave each answer."""
    answers = _answers(played).filter(turn__in=[turn.number for turn in turns])
    rows = answers.values_list("turn", "value", "credit", "parts").annotate(count=Count("*"))
    tallies: dict[int, Given] = defaultdict(Counter)
    for turn, value, credit, parts, count in rows.order_by("turn", "value"):
        tallies[turn][storage.read_value(value), Verdict(credit or 0, parts)] += count
    return tallies


def _answers(played: Played) -> QuerySet[models.Answer]:
    removed = Participant.objects.filter(game=played.game, removed=True).values("seat")
    return models.Answer.objects.filter(game=played.game).exclude(seat__in=removed)


def _missing(played: Played, turns: Sequence[Turn]) -> Counter[int]:
    """By turn number, how many players came late, were away or wrote on paper."""
    unusual = models.PlayerSetup.objects.filter(
        Q(joined__gt=1) | ~Q(absences=[]) | Q(paper__isnull=False),
        game=played.game,
        seat__in=played.seats().values("seat"),
    )
    setups = storage.read_setups(unusual)
    if not setups:
        return Counter()
    answers = models.Answer.objects.filter(game=played.game, seat__in=unusual.values("seat"))
    answered = set(answers.values_list("turn", "seat"))
    return Counter(
        turn.number
        for turn in turns
        for setup in setups
        if not setup.was_asked(turn.opened, answered=(turn.number, setup.seat) in answered)
    )
