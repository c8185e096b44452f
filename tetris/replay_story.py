"""What the replay of a duel says around its wells: see `Billing` and `Outcome` in watch/duel.js."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from rooms.models import Game
from tetris.live.closeups import MOST_WELLS
from tetris.models import Ending, Replay, ReplayPlayer
from tetris.settings import Settings


def duel_story(
    game: Game, replay: Replay, players: Sequence[ReplayPlayer]
) -> dict[str, object] | None:
    """None unless it is a whole duel, stored with its next pieces. `players` are left to right."""
    sides = {player.team or player.participant.seat for player in players}
    if replay.version < 2 or len(sides) != 2 or not len(players) == replay.size <= MOST_WELLS:
        return None
    settings = msgspec.convert(game.options, Settings)
    winners = [player for player in players if (player.team_rank or player.rank) == 1]
    won = _games_won_before(replay)
    before = [won[player.participant_id] for player in players[:2]]
    if replay.ending == Ending.PLAYED:
        won.update(player.participant_id for player in winners)
    return {
        "billing": {
            "title": replay.match_name if replay.match else game.shown_title,
            "aim": "",
            "attacks": settings.attacks or settings.is_knockout or bool(settings.quiz),
            "scored": not settings.is_knockout,
            "firstTo": replay.first_to or 1,
            "wins": before,
        },
        "outcome": {
            "winners": [player.participant.seat for player in winners],
            "how": replay.ending,
            "wins": [won[player.participant_id] for player in players[:2]],
        },
    }


def _games_won_before(replay: Replay) -> Counter[int]:
    """In its match, by participant."""
    earlier = Replay.objects.filter(game=replay.game_id, match=replay.match, heat__lt=replay.heat)
    winners = ReplayPlayer.objects.filter(replay__in=earlier, rank=1)
    return Counter(winners.values_list("participant", flat=True))
