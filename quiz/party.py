"""What the quiz offers a party."""

from collections.abc import Sequence

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rooms.core.match import Standing
from rooms.party_rounds import Award, Order, PartyRound, total

# Reading, answering, the reveal and the leaderboard; and a round's title and podium.
QUESTION_SECONDS, TRIMMINGS_SECONDS = 28, 10
FEWEST_QUESTIONS = 2


def _settings(order: Order) -> dict[str, object]:
    questions = round((order.seconds - TRIMMINGS_SECONDS) / QUESTION_SECONDS)
    drawn = order.draw(max(questions, FEWEST_QUESTIONS))
    return {**drawn, "pace": "auto", "show": True, "streak_bonus": True}


def _answering_ms(results: Sequence[Standing]) -> int:
    """Only of a guest who got a third right, since guessing at once is no feat."""
    times = [ms for result in results if (ms := result.details["average_ms"])]
    knows = 3 * total("right")(results) >= total("questions")(results)
    return round(sum(times) / len(times)) if times and knows else 0


def _streak(results: Sequence[Standing]) -> int:
    best: int = max(result.details["best_streak"] for result in results)
    return best if best > 1 else 0


AWARDS = [
    Award(
        _("Know-it-all"),
        "check",
        total("right"),
        lambda n: ngettext("%(count)d right answer", "%(count)d right answers", n) % {"count": n},
    ),
    Award(
        _("Quick draw"),
        "clock",
        _answering_ms,
        lambda ms: (
            gettext("Answers in %(seconds)s seconds")
            % {"seconds": number_format(round(ms / 1000, 1), 1)}
        ),
        lowest_wins=True,
    ),
    Award(
        _("On fire"),
        "bolt",
        _streak,
        lambda n: gettext("%(count)d right in a row") % {"count": n},
    ),
]
ROUNDS = [
    PartyRound(
        "quiz",
        _("Quiz"),
        [
            _("Read the question"),
            _("Answer on your phone"),
            _("Right and quick scores the most"),
        ],
        _settings,
        seconds=(66, 150, 360),
        staple=True,
        takes_latecomers=True,
        awards=AWARDS,
    )
]
