"""The rounds that the registered games offer, and the party's use of its time."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils import translation

from accounts.models import User
from night import games
from night.party.state import Party
from night.rules.awards import MOST_AWARDS
from night.rules.plan import Format, Slot, running_order
from night.state import Opened
from rooms import limits
from rooms.core.errors import Refusal
from rooms.core.party import CARD_MS, RESULT_MS, TeachingCard
from rooms.core.ranks import PODIUM_MS
from rooms.core.wording import in_english
from rooms.games import lobby, rounds
from rooms.models import Game
from rooms.party_rounds import Order, PartyRound
from rooms.registry import GAME_TYPES, GameType

# The standings between rounds: the points land, and everyone finds their name.
BREAK_MS = 8000
AWARD_MS = 4000
FINAL_WEIGHT = 2


class Offered(NamedTuple):
    game: GameType
    round: PartyRound


def offered() -> dict[str, Offered]:
    return {
        each.name: Offered(game, each) for game in GAME_TYPES.values() for each in game.party_rounds
    }


def left_ms(party: Party, minutes: int) -> float:
    """Pauses, and times when the server was down or nobody was there, are not counted."""
    over = party.rounds[:-1] if party.current else party.rounds
    results = sum(RESULT_MS for each in over if each.took is not None)
    return minutes * 60_000 - sum(each.spent + BREAK_MS for each in over) - results


def replan(party: Party, minutes: int, guests: int) -> list[Slot]:
    formats = [
        Format(name, *each.seconds, each.staple)
        for name, (_game, each) in offered().items()
        if max(guests, 1) in each.guests
    ]
    ending = min(guests, MOST_AWARDS) * AWARD_MS + PODIUM_MS
    return running_order(
        formats,
        party.rounds,
        length=minutes * 60,
        left=(left_ms(party, minutes) - ending) / 1000,
        overhead=(CARD_MS + RESULT_MS + BREAK_MS) / 1000,
        most=limits.NIGHT_GAMES - len(party.games),
    )


def open_round(
    party_id: int, known: Sequence[str], slot: Slot, children: bool, language: str
) -> tuple[int, Opened] | Refusal:
    """Runs in a database thread. `known` are the codes of the rounds so far."""
    # One that was made just before a crash, and that no guest has heard of.
    for stray in Game.objects.filter(parent=party_id).exclude(code__in=known):
        lobby.delete_game(stray.pk)
    owner = User.objects.filter(games=party_id).first()
    if owner is None:
        return Refusal("deleted", translation.gettext_lazy("This game has been deleted."))
    game_type, kind = offered()[slot.format]
    try:
        with translation.override(language), games.refusing(game_type):
            title, steps = in_english(kind.title), list(map(in_english, kind.steps))
            card = TeachingCard(len(known) + 1, title, steps, slot.final)
            settings = kind.settings(Order(slot.seconds, children, language))
            game = rounds.create_round(owner, game_type.name, settings, party_id, card)
    except Refusal as refusal:
        return refusal
    weight = FINAL_WEIGHT if slot.final else 1
    return game.pk, Opened(
        game.code, game.kind, title, weight=weight, takes_latecomers=kind.takes_latecomers
    )
