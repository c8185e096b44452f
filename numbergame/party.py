"""What the number game offers a party."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from numbergame.rules.game import FEWEST_PLAYERS
from rooms.party_rounds import Award, Order, PartyRound

# A round's picks and the pause that follows them.
USUAL_ROUND_SECONDS = 11
# With more, the hundred numbers are gone before a third round.
MOST_GUESTS = 40


def _settings(order: Order) -> dict[str, object]:
    rounds = round(order.seconds / USUAL_ROUND_SECONDS)
    return {"lives": 3, "round_seconds": 15 if order.children else 10, "rounds": rounds}


ROUNDS = [
    PartyRound(
        "numbergame",
        _("Number game"),
        [
            _("Pick a number from 1 to 100"),
            _("Picked before, by anyone? Lose one of 3 lives"),
            _("Stay in, and keep the most numbers"),
        ],
        _settings,
        seconds=(55, 100, 160),
        guests=range(FEWEST_PLAYERS, MOST_GUESTS + 1),
        takes_latecomers=True,
        awards=[
            Award(
                _("Mind reader"),
                "eye",
                lambda results: sum(result.score for result in results),
                lambda n: (
                    ngettext("%(count)d free number found", "%(count)d free numbers found", n)
                    % {"count": n}
                ),
            )
        ],
    )
]
