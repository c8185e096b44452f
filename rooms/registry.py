"""The games that this site offers. Each app registers its own in a `game` module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import ModuleType
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec import Struct

from accounts.models import User
from rooms.core.draws import DRAWN, ChoosesQuiz, in_language
from rooms.core.match import Match
from rooms.core.questions import Questions
from rooms.core.room import Room
from rooms.core.state import Kind
from rooms.core.wording import OwnWords
from rooms.party_rounds import PartyRound

OCCASION = _("What is the occasion?")
BOT = _("Bot")
YOUR_NAME = _("Your name")


@dataclass(frozen=True)
class Prepared:
    # A lazy translation is stored in English: list it among the game's `own_words`.
    title: StrOrPromise
    # Frozen for the life of the game, and given to its Match as JSON. Players never receive it.
    content: object = None
    # (its group's id) -> the content instead, where that is drawn afresh. It is called in the
    # transaction that creates the game or its rematch, and may raise as `prepare` does.
    draw: Callable[[int | None], object] | None = None


@dataclass(frozen=True)
class Preset:
    """A card that chooses settings for a kind of occasion."""

    name: str
    title: StrOrPromise
    blurb: StrOrPromise
    icon: str
    # Where they differ from the defaults.
    settings: Mapping[str, object]
    # Whether a game that is started with one click, and has only these settings, should use it.
    suits: Callable[[Mapping[str, object]], bool] = lambda _given: False
    for_nights: bool = True
    # Whether hosts look for it by name. It then has a link wherever a game is picked.
    shortcut: bool = False
    # Its page in the manual.
    guide: str = ""


@dataclass(frozen=True)
class Stored:
    """One line of what an account stores."""

    label: StrOrPromise
    bytes: int
    # How to free it, and the URL name of the page on which to.
    advice: StrOrPromise
    page: str


@dataclass(frozen=True)
class Lender:
    """How one game lends its questions to others, whose content is then the frozen quiz."""

    # These four are as in `GameType`. The choices are for `quiz` and the `draw_` settings.
    choices: Callable[[User], Mapping[str, Sequence[tuple[object, str]]]]
    warnings: Callable[[int], Sequence[str]]
    prepare: Callable[[ChoosesQuiz, User], Prepared]
    created: Callable[[int, bytes], None]
    # (room, content) -> its questions. It reads the database, as `Match.__init__` may.
    open: Callable[[Room, bytes], Questions]
    # (game's id, what `Questions.note` returned), as `Match.store`.
    store: Callable[[int, Sequence[Any]], None]
    # Static paths. The script's `lend()` loads what shows a question: see rooms/questions.d.ts.
    script: str
    stylesheet: str


@dataclass(frozen=True)
class Made:
    """A quiz that has just been added to someone's library."""

    id: int
    url: str
    questions: int


@dataclass(frozen=True)
class Marking:
    """What the game that marks answers offers a gradebook, whichever game asked the questions."""

    # URL names that take a game's code: the host's report, and a player's own answers.
    report: str
    answers: str
    # (games, latest first; what to name it after; its owner; an idempotency key) -> a quiz of the
    # questions that were missed. Raises DRF's ValidationError, with a `detail`.
    quiz_of_missed: Callable[[Iterable[Any], str, User, str], Made]
    # The ids of open games -> (game, member, mark) for the work that has been handed in.
    marks_so_far: Callable[[list[int]], Iterable[tuple[int, int, float]]]


@dataclass(frozen=True)
class GameType(Kind):
    title: StrOrPromise
    blurb: StrOrPromise
    settings: type[Struct]
    match: type[Match[Any]]
    # Static paths. The script exports `mount(stage, room)`.
    script: str
    stylesheets: Sequence[str] = ()
    # Other matches, each with whether it takes the place of `match` under some settings.
    variants: Mapping[type[Match[Any]], Callable[[Any], bool]] = field(default_factory=dict)
    # Setting up starts from these. The site uses the first unasked; the API uses none.
    presets: Sequence[Preset] = ()
    presets_question: StrOrPromise = OCCASION
    # For every view but a player's.
    screen_stylesheets: Sequence[str] = ()
    # settings -> those that only some games need.
    more_stylesheets: Callable[[Any], Sequence[str]] = lambda settings: ()
    # settings -> what the door asks a guest for.
    name_label: Callable[[Any], StrOrPromise] = lambda settings: YOUR_NAME
    # What is written on a seat that has nobody behind it.
    bot_label: StrOrPromise = BOT
    # Whether such a seat stands for people in the room, who may be members of a group.
    bots_are_people: bool = False
    # The titles, teams and bots that the game itself names. Pages show them translated.
    own_words: Sequence[StrOrPromise] = ()
    # The module that declares what the game sends. The browser's types are written from it.
    events: ModuleType | None = None
    # The module of the game's own pages and API, if it has any.
    urls: str = ""
    # (settings, user) -> Prepared. Raises DRF's ValidationError, keyed by the field at fault.
    prepare: Callable[[Any, User], Prepared] | None = None
    # (game's id, its content as JSON), in the transaction that creates a game or a rematch.
    created: Callable[[int, bytes], None] | None = None
    # (game's id) -> sentences that its host should read before playing.
    warnings: Callable[[int], Sequence[str]] = lambda game_id: ()
    # (the id of a finished game) -> the state with which its rematch begins.
    carry_over: Callable[[int], object] | None = None
    # user -> {setting: [(value, label), ...]}, for settings that the form offers as a list.
    choices: Callable[[User], Mapping[str, Sequence[tuple[object, str]]]] | None = None
    # Whether it has screens of the class `streamed`, which are all that /stream/CODE/ shows.
    streams: bool = False
    # Whether players are offered a WebRTC data channel for urgent events.
    data_channel: bool = False
    # settings -> whether players may see each other's results. If not, only the host sees any.
    shows_standings: Callable[[Any], bool] = lambda settings: True
    # (settings, scores by place) -> sentences for the results page, where score is not all.
    explain_ranks: Callable[[Any, list[int]], Sequence[StrOrPromise]] = lambda settings, scores: ()
    # (game's id) -> whether it has points to win. If not, its results page ranks nobody.
    is_scored: Callable[[int], bool] = lambda game_id: True
    # settings -> the score that reads as one point, where halves can be won.
    point: Callable[[Any], int] = lambda settings: 1
    # Whether a game in which nobody scored has no winner, and earns no points in a night.
    won_by_scoring: bool = False
    # Included in the results page, with `game` in its context.
    results_template: str = ""
    # Extra cells for the results table: included with `result`, and without it for the headings.
    result_columns: str = ""
    # (a game's stored settings) -> what lists call its kind, if not by `title`.
    other_title: Callable[[Mapping[str, object]], StrOrPromise] = lambda options: ""
    # (label, URL name) pairs for the game's card on the home page.
    links: Sequence[tuple[StrOrPromise, str]] = ()
    # (label, URL name) pairs for more tabs on a group's pages. The URL takes the group's id.
    group_tabs: Sequence[tuple[StrOrPromise, str]] = ()
    # The same for a member's pages. The URL takes the group's key.
    member_tabs: Sequence[tuple[StrOrPromise, str]] = ()
    # settings -> whether people play it in their own time. It then stays open, and on members'
    # pages, however long nobody has been in. Its match's `ring` is called once it has been made.
    # It has no rematch, and is no part of a night.
    waits_for_members: Callable[[Any], bool] = lambda settings: False
    # Included under an open game's title on a member's page, with `game` and `member`.
    member_template: str = ""
    marking: Marking | None = None
    # Takes the place of that card, above the others, with `type` in its context.
    home_template: str = ""
    # Whether its children are rounds, which teach and start themselves.
    runs_itself: bool = False
    # What a party may play of this game. Its match then has `begin`, `hold` and `release`.
    party_rounds: Sequence[PartyRound] = ()
    # More ASGI applications, served at /ws/<name>/<key>/.
    sockets: Mapping[str, Any] = field(default_factory=dict)
    # user -> what they keep outside any game's rows. It counts toward their quota.
    stored: Callable[[User], Sequence[Stored]] | None = None
    lends: Lender | None = None
    # Housekeeping, run in a database thread about once an hour.
    tidy: Callable[[], None] | None = None

    @cached_property
    def reword(self) -> OwnWords:
        return OwnWords(self.own_words if self.prepare else [self.title, *self.own_words])

    @property
    def shortcuts(self) -> list[Preset]:
        return [preset for preset in self.presets if preset.shortcut]

    @property
    def guided(self) -> list[Preset]:
        return [preset for preset in self.presets if preset.guide]

    @property
    def matches(self) -> list[type[Match[Any]]]:
        return [self.match, *self.variants]

    def match_for(self, settings: Struct) -> type[Match[Any]]:
        return next(
            (match for match, suits in self.variants.items() if suits(settings)), self.match
        )

    def site_settings(self, given: Mapping[str, object]) -> dict[str, object]:
        """For a game that is started with one click: the card that suits it, or else the first."""
        cards = [preset for preset in self.presets if preset.suits(given)] or self.presets
        drawn = in_language(get_language()) if str(given.get("quiz")) == str(DRAWN) else {}
        return {**(cards[0].settings if cards else {}), **drawn, **given}


GAME_TYPES: dict[str, GameType] = {}


def lender() -> Lender:
    return next(kind.lends for kind in GAME_TYPES.values() if kind.lends)


def register(game_type: GameType) -> GameType:
    GAME_TYPES[game_type.name] = game_type
    return game_type


def marking() -> Marking:
    return next(game_type.marking for game_type in GAME_TYPES.values() if game_type.marking)
