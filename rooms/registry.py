"""The games that this site offers. Each app registers its own in a `game` module."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django_stubs_ext import StrOrPromise
from msgspec import Struct

from rooms.core.match import Match

if TYPE_CHECKING:
    from accounts.models import User
    from rooms.models import Game


@dataclass(frozen=True)
class Prepared:
    title: str
    # Frozen for the life of the game, and given to its Match as JSON. Players never receive it.
    content: object = None


@dataclass(frozen=True)
class GameType:
    name: str
    title: StrOrPromise
    blurb: StrOrPromise
    settings: type[Struct]
    match: type[Match[Any]]
    # Static paths. The script exports `mount(stage, room)`.
    script: str
    stylesheets: Sequence[str] = ()
    # For every view but a player's.
    screen_stylesheets: Sequence[str] = ()
    # (settings, user) -> Prepared. Raises DRF's ValidationError, keyed by the field at fault.
    prepare: Callable[[Any, "User"], Prepared] | None = None
    # (settings, game), in the transaction that creates the game. Also called for a rematch.
    created: Callable[[Any, "Game"], None] | None = None
    # user -> {setting: [(value, label), ...]}, for settings that the form offers as a list.
    choices: Callable[["User"], Mapping[str, Sequence[tuple[object, str]]]] | None = None
    # The game's own names for shared events, such as {"JOIN_GAME": "JOIN_TETRIS_GAME_SESSION"}.
    event_names: Mapping[str, str] = field(default_factory=dict)
    # Whether the creator takes a seat when entering with a name.
    host_plays: bool = False
    # Whether a player steers while the creator is away.
    stand_in: bool = False
    # Whether players are offered a WebRTC data channel for urgent events.
    data_channel: bool = False
    # False for a game that is itself made of games.
    in_night: bool = True
    # game -> whether players may see each other's results. If not, only the owner sees any.
    shows_standings: Callable[["Game"], bool] = lambda game: True
    # Included in the results page, with `game` in its context.
    results_template: str = ""
    # Extra cells for the results table: included with `result`, and without it for the headings.
    result_columns: str = ""
    # (label, URL name) pairs for the game's card on the home page.
    links: Sequence[tuple[StrOrPromise, str]] = ()
    # More ASGI applications, served at /ws/<name>/<key>/.
    sockets: Mapping[str, Any] = field(default_factory=dict)
    # Housekeeping, run in a database thread about once an hour.
    tidy: Callable[[], None] | None = None

    def event(self, shared_name: str) -> str:
        return self.event_names.get(shared_name, shared_name)


GAME_TYPES: dict[str, GameType] = {}


def register(game_type: GameType) -> GameType:
    GAME_TYPES[game_type.name] = game_type
    return game_type
