"""A night's dealings with its games' rows. Everything here runs in a database thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.exceptions import ValidationError

from accounts.models import User
from night.state import Night, Opened, Outcome, Planned
from rooms.core.errors import Refusal
from rooms.core.party import Cue
from rooms.core.places import places_among_guests
from rooms.core.status import Status
from rooms.core.wording import in_english
from rooms.games import lobby, rounds
from rooms.games.options import read_settings, serializer_for
from rooms.games.placings import Placings
from rooms.models import Game, SavedRoom
from rooms.registry import GAME_TYPES, GameType


class Report(Struct):
    """How a game stands. It has no outcome while it is open."""

    started: bool
    outcome: Outcome | None = None
    places: dict[int, int] = {}
    deleted: bool = False
    # For a round of a party that is over, with whether its guests have been sent back.
    cue: Cue | None = None
    back: bool = True


def playable() -> dict[str, GameType]:
    return {name: game_type for name, game_type in GAME_TYPES.items() if not game_type.has_children}


def plan(night_id: int, owner_id: int, game_type: GameType, data: dict[str, Any]) -> Planned:
    """Check a game now, so that a mistake does not wait until the guests are watching."""
    lobby.group_to_go_on_with(night_id)
    with refusing(game_type):
        settings = read_settings(game_type.settings, data)
        if game_type.waits_for_members(settings):
            message = _("A night is played together. Set homework as a game by itself.")
            raise ValidationError(message)
        title = game_type.title
        if game_type.prepare:
            title = game_type.prepare(settings, User.objects.get(pk=owner_id)).title
    return Planned(0, game_type.name, in_english(title), msgspec.to_builtins(settings))


def open_game(night_id: int, owner_id: int, planned: Planned) -> tuple[int, Opened]:
    owner = User.objects.get(pk=owner_id)
    with refusing(GAME_TYPES[planned.kind]):
        game = lobby.create_game(owner, planned.kind, planned.settings, parent_id=night_id)
    return game.pk, Opened(game.code, game.kind, game.title)


def report(code: str) -> Report:
    found = _outcome(code)
    if found.outcome:
        found.cue, found.back = rounds.progress(code)
    return found


def _outcome(code: str) -> Report:
    game = Game.objects.filter(code=code).first()
    if game is None or game.status == Status.EXPIRED:
        return Report(True, Outcome.CALLED_OFF, deleted=game is None)
    if game.is_open:
        return Report(started=game.status != Status.LOBBY)
    guests = game.results.exclude(participant__origin=None)
    if not (game.shows_standings and Placings(game, guests).has_winner()):
        return Report(True, Outcome.UNSCORED)
    fields = ("participant__origin", "rank", "details__shared_rank", "details__team__rank")
    rows = list(game.results.values_list(*fields))
    places = places_among_guests([(seat, shared or rank) for seat, rank, shared, _team in rows])
    places |= {seat: team_rank for seat, *_own, team_rank in rows if seat in places and team_rank}
    return Report(True, Outcome.COUNTED, places)


def line_up_again(night_id: int) -> Night:
    """The games that a night played and those that it did not get to, for its rematch."""
    state = SavedRoom.objects.values_list("state", flat=True).get(pk=night_id)
    before = msgspec.json.decode(state, type=Night) if state else Night()
    played = Game.objects.filter(parent=night_id).order_by("pk")
    plans = [
        *played.values_list("kind", "title", "options"),
        *((planned.kind, planned.title, planned.settings) for planned in before.lineup),
    ]
    return Night([Planned(n, *plan) for n, plan in enumerate(plans, 1)], last_id=len(plans))


@contextmanager
def refusing(game_type: GameType) -> Iterator[None]:
    """Turn the lobby's complaint about settings into a refusal that names them."""
    try:
        yield
    except ValidationError as error:
        fields = serializer_for(game_type.settings)().fields
        problems = error.detail if isinstance(error.detail, dict) else {"": error.detail}
        sentences = (
            (f"{fields[str(name)].label}: " if name in fields else "") + _sentence(problem)
            for name, problem in problems.items()
        )
        raise Refusal("invalid_settings", " ".join(sentences)) from error


def _sentence(problem: object) -> str:
    return " ".join(map(str, problem)) if isinstance(problem, list) else str(problem)
