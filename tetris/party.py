"""What Tetris offers a party. Both rounds go against the clock, so their length is known."""

from collections.abc import Sequence

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rooms.core.match import Standing
from rooms.party_rounds import Award, Order, PartyRound, total
from tetris import limits

# A quick player's pace. Any who get through them all are asked again.
SECONDS_PER_QUESTION = 10
GUESTS = range(1, limits.PLAYERS + 1)


def _plain(order: Order) -> dict[str, object]:
    return {"goal": "time", "seconds": round(order.seconds, -1), "attacks": not order.children}


def _with_questions(order: Order) -> dict[str, object]:
    return _plain(order) | order.draw(order.seconds // SECONDS_PER_QUESTION)


def _pieces(results: Sequence[Standing]) -> int:
    """An empty seat has pieces dropped for it, but they earn no score."""
    return total("pieces")([result for result in results if result.score])


ROUNDS = [
    PartyRound(
        "tetris",
        _("Tetris"),
        [
            _("Move and turn the falling pieces"),
            _("Fill a whole row to clear it"),
            _("Top score when time is up wins"),
        ],
        _plain,
        seconds=(60, 90, 180),
        guests=GUESTS,
        awards=[
            Award(
                _("Master builder"),
                "chart",
                total("lines"),
                lambda n: (
                    ngettext("%(count)d line cleared", "%(count)d lines cleared", n) % {"count": n}
                ),
            ),
            Award(
                _("Fast fingers"),
                "phone",
                _pieces,
                lambda n: (
                    ngettext("%(count)d piece placed", "%(count)d pieces placed", n) % {"count": n}
                ),
            ),
        ],
    ),
    PartyRound(
        "quiz_tetris",
        _("Quiz Tetris"),
        [
            _("Stack pieces, as in Tetris"),
            _("Every few pieces, answer a question"),
            _("Right answers score, and get you back in"),
        ],
        _with_questions,
        seconds=(90, 140, 240),
        guests=GUESTS,
        awards=[
            Award(
                _("Brains and bricks"),
                "edit",
                lambda results: max(result.score for result in results),
                lambda score: (
                    gettext("A Quiz Tetris score of %(score)s")
                    % {"score": number_format(score, force_grouping=True)}
                ),
            )
        ],
    ),
]
