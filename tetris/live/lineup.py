"""What the lobby settles: the bots, and each player's team, handicap and seed."""

from bisect import insort
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice
from random import SystemRandom

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms import limits
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer
from rooms.core.wording import OwnWords, in_english
from tetris.live import events
from tetris.live.bots import NAMES, NUMBERED
from tetris.live.events import EntrantView, LineupView, Team
from tetris.rules import handicaps, teams
from tetris.rules.bots import RATINGS, Strength
from tetris.rules.handicaps import EVEN, NEWCOMER, Handicap
from tetris.rules.well import Entrant
from tetris.settings import Settings

# After the shapes that go with the first four colours.
TEAM_NAMES = [_("Stars"), _("Circles"), _("Bolts"), _("Triangles")]
# Where events hold a player's name.
NAMING_FIELDS = ("name", "by", "scores")
# Working it out looks at everyone, so a rush of arrivals shares one go.
REST, CROWD_REST = 100, 1000


@cache
def team_name(team: int) -> str:
    return in_english(TEAM_NAMES[team - 1])


@cache
def _bot_names() -> OwnWords:
    return OwnWords([*NAMES.values(), *NUMBERED])


class Choices(Struct):
    """What people have chosen, by seat. The rest follows from the ratings, until the start."""

    bots: dict[int, Strength] = {}
    teams: dict[int, int] = {}
    handicaps: dict[int, Handicap] = {}
    seeds: list[int] = []
    # From the start: all that was settled, for those of whom there is anything to say.
    settled: list[EntrantView] = []
    # In Quiz Tetris, the percentage that a bot gets right, if not the usual for its strength.
    knowledge: dict[int, int] = {}


class Lineup:
    def __init__(
        self, room: Room, settings: Settings, ratings: Mapping[int, float], earlier: Choices
    ) -> None:
        """`ratings` are by member. `earlier` is from the game that this one is a rematch of."""
        self.room, self.settings, self.ratings, self.earlier = room, settings, ratings, earlier
        self.choices = Choices()
        self.earlier_seeds: dict[int, int] = {}
        self.entrants: dict[int, EntrantView] = {}
        self.view = self._view()

    def restore(self, saved: Choices) -> None:
        self.choices = Choices(*(getattr(saved, name) for name in Choices.__struct_fields__))
        for seat in saved.bots.keys() & self.room.seats.keys():
            self._word(self.room.seats[seat])
        settled = {entrant.seat: entrant for entrant in saved.settled}
        self.entrants = settled if self.room.started else self._work_out()
        self.view = self._view()

    def add_bot(self, strength: Strength) -> Seat:
        seat = self.room.add_bot(in_english(NAMES[strength]))
        self._word(seat)
        self.choices.bots[seat.number] = strength
        return seat

    def _word(self, bot: Seat) -> None:
        for field in NAMING_FIELDS:
            self.room.worded(field, _bot_names()(bot.name))

    def bring_back_bots(self) -> None:
        for before, strength in self.earlier.bots.items():
            self._inherit(self.add_bot(strength).number, before)

    def seated(self, seat: Seat) -> None:
        if seat.origin is not None:
            self._inherit(seat.number, seat.origin)
        self._tell_soon()

    def unseated(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            for chosen in self.choices.bots, self.choices.teams, self.choices.handicaps:
                chosen.pop(seat.number, None)
        self._tell_soon()

    def changed(self) -> None:
        """Call this after changing `choices`."""
        self.room.changed()
        self._tell_soon()

    def is_one_sided(self) -> bool:
        return bool(self.settings.teams) and len(set(self._teams(self._ratings()).values())) < 2

    def close(self) -> tuple[list[int], dict[int, Entrant]]:
        """Settle it for good. Returns the seats, by seed if there are seeds, and their terms."""
        self.room.cancel("lineup")
        self._tell()
        self.choices.settled = list(self.entrants.values())
        entrants = {seat: Entrant(bot=True) for seat in self.choices.bots}
        for seat, view in self.entrants.items():
            entrants[seat] = Entrant(view.team or 0, view.handicap or EVEN, seat in entrants)
        seats = list(self.room.seats)
        if self.settings.mode == "championship":
            SystemRandom().shuffle(seats)
            seats = self._seeded(seats, self._ratings())
        return seats, entrants

    def fill_in(self, snapshot: events.Snapshot, viewer: Viewer) -> None:
        snapshot.lineup = self.view
        snapshot.entrant = self.entrants.get(viewer.seat.number) if viewer.seat else None

    def _inherit(self, seat: int, before: int) -> None:
        choices, earlier = self.choices, self.earlier
        if before in earlier.knowledge:
            choices.knowledge[seat] = earlier.knowledge[before]
        if before in earlier.teams:
            choices.teams[seat] = earlier.teams[before]
        if before in earlier.handicaps:
            choices.handicaps[seat] = earlier.handicaps[before]
        if before in earlier.seeds:
            self.earlier_seeds[seat] = earlier.seeds.index(before)
            insort(choices.seeds, seat, key=lambda each: self.earlier_seeds.get(each, -1))

    def _tell_soon(self) -> None:
        if self._has_terms() or self.entrants:
            self.room.coalesce("lineup", REST if self.room.small else CROWD_REST, self._tell)

    def _has_terms(self) -> bool:
        settings = self.settings
        chosen = settings.teams or settings.auto_handicaps or self.choices.handicaps
        return bool(chosen or self._by_hand)

    @property
    def _by_hand(self) -> bool:
        return self.settings.mode == "championship" and self.settings.seeding == "manual"

    def _tell(self) -> None:
        room, before = self.room, self.entrants
        if not room.started:
            self.entrants = self._work_out()
        for number, seat in room.seats.items():
            if (entrant := self.entrants.get(number)) != before.get(number):
                room.send(seat, events.ENTRANT, entrant or EntrantView(number))
        if (view := self._view()) != self.view:
            self.view = view
            room.broadcast(events.LINEUP, view)

    def _work_out(self) -> dict[int, EntrantView]:
        if not self._has_terms():
            return {}
        ratings = self._ratings()
        dealt = self._teams(ratings)
        given = handicaps.automatic(ratings) if self.settings.auto_handicaps else {}
        given = {
            seat: each for seat, each in (given | self.choices.handicaps).items() if each != EVEN
        }
        order = self._seeded(list(ratings), ratings) if self._by_hand else list(ratings)
        return {
            seat: EntrantView(
                seat, dealt.get(seat), seed if self._by_hand else None, given.get(seat)
            )
            for seed, seat in enumerate(order, 1)
            if seat in dealt or seat in given or self._by_hand
        }

    def _view(self) -> LineupView:
        """A large room is not sent a list of teams' players, only their numbers."""
        entrants = [each for each in self.entrants.values() if each.seat in self.room.seats]
        sizes = Counter(each.team for each in entrants)
        numbers = range(1, self.settings.teams + 1)
        listed = (each for each in entrants if self.room.small or each.seed or each.handicap)
        return LineupView(
            [Team(team, team_name(team), sizes[team]) for team in numbers],
            list(islice(listed, limits.SMALL_ROOM)),
        )

    def _ratings(self) -> dict[int, float]:
        bots = self.choices.bots
        return {
            number: RATINGS[bots[number]]
            if number in bots
            else self.ratings.get(seat.member or 0, NEWCOMER)
            for number, seat in self.room.seats.items()
        }

    def _teams(self, ratings: dict[int, float]) -> dict[int, int]:
        count = self.settings.teams
        return teams.deal(ratings, count, self.choices.teams) if count else {}

    def _seeded(self, seats: list[int], ratings: dict[int, float]) -> list[int]:
        """`seats` is the order of equals. By hand, those not placed follow by rating."""
        if self.settings.seeding == "random":
            return seats
        if not self._by_hand:
            return sorted(seats, key=lambda seat: -ratings[seat])
        placed = {seat: place for place, seat in enumerate(self.choices.seeds)}
        return sorted(seats, key=lambda seat: (placed.get(seat, len(placed)), -ratings[seat], seat))
