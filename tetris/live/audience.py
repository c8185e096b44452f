"""Who watches which boards."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from rooms.core.room import Room
from rooms.core.seats import Viewer
from tetris import limits
from tetris.live import events
from tetris.live.cards import card_of
from tetris.live.closeups import CloseUps, close_topic, is_duel
from tetris.live.events import BoardView, Watching
from tetris.rules.contest import Contest, OneHeat
from tetris.rules.heat import Heat
from tetris.rules.messages import AnyStep, Locked

# Up to this many seats, every watched piece is seen falling.
INTIMATE = 8
NEIGHBOURS = 6
LEADERS = 8
# Honest clients send every 100 ms, and the network may bunch them.
FALLING_GAP = 40


def well_topic(seat: int) -> str:
    return f"well:{seat}"


def falling_topic(seat: int) -> str:
    return f"falling:{seat}"


def _shortened(step: Locked) -> events.Lock:
    lock = step.seat, step.n, step.piece, step.cells, step.cleared, step.score, step.hold
    bonus = step.attack, step.spin, step.combo, step.back_to_back, step.perfect
    return events.LockWithBonus(*lock, *bonus) if any(bonus) else events.Lock(*lock)


@dataclass(slots=True)
class Gaze:
    seats: list[int] = field(default_factory=list)
    featured: int | None = None
    chosen: bool = False
    # In a championship: the player whose games are wanted, whenever they have one.
    duels_of: int | None = None
    # The heat that is seen whole, if it is a duel.
    close_up: Heat | None = None
    falling: frozenset[int] = frozenset()
    # The heat in which each watched seat's board was sent.
    sent: dict[int, int | None] = field(default_factory=dict)


class Audience:
    def __init__(self, room: Room, contest: Contest, close_ups: CloseUps) -> None:
        self.room, self.contest, self.close_ups = room, contest, close_ups
        # In a championship: the players of the match that is shown unasked.
        self.duel: list[int] = []
        self.gazes: dict[Viewer, Gaze] = {}
        self.watchers: dict[int, set[Viewer]] = defaultdict(set)
        self.featuring: Counter[int] = Counter()
        self.fell_at: dict[int, float] = {}
        self._survey()

    def enter(self, viewer: Viewer) -> Watching:
        self.gazes[viewer] = Gaze()
        return self._turn(viewer, *self._suggestion(viewer))

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.gazes:
            self._turn(viewer, [], None)
            del self.gazes[viewer]

    def view(self, viewer: Viewer) -> Watching:
        gaze = self.gazes[viewer]
        boards = [self._board(seat) for seat in gaze.seats]
        return Watching(gaze.seats, gaze.featured, boards, self._close_up(gaze))

    def choose(
        self, viewer: Viewer, seats: list[int] | None, featured: int | None, duels_of: int | None
    ) -> None:
        gaze = self.gazes[viewer]
        gaze.chosen, gaze.duels_of = seats is not None, duels_of
        choice = self._suggestion(viewer) if seats is None else (seats, featured)
        self.room.send(viewer, events.WATCHING, self._turn(viewer, *choice))

    def refresh(self) -> None:
        """Move on from boards that are out, and follow the lead as it changes."""
        self._survey()
        self._update(self.gazes)

    def began(self, seats: Iterable[int]) -> None:
        """These seats have new wells, which their watchers need before any step."""
        if self._pick_duel():
            self._update(self.gazes)
        for seat in seats:
            player = self.room.seats.get(seat)
            own = [player.viewer] if player and player.viewer in self.gazes else []
            self._update([*self.watchers[seat], *filter(None, own)])

    def show(self, step: AnyStep) -> None:
        """Send a step to its player, and to those who watch them."""
        room, topic = self.room, well_topic(step.seat)
        if player := room.seats.get(step.seat):
            room.send(player, events.STEP, events.Stepped(step))
        if isinstance(step, Locked):
            room.publish(topic, events.LOCK, _shortened(step))
        else:
            room.publish(topic, events.STEP, events.Stepped(step))

    def fall(self, seat: int, piece: str, state: int, x: int, y: int) -> None:
        now = self.room.now
        if self.featuring[seat] and now - self.fell_at.get(seat, -FALLING_GAP) >= FALLING_GAP:
            self.fell_at[seat] = now
            data = events.FallingPiece(seat, piece, state, x, y)
            self.room.publish(falling_topic(seat), events.FALLING, data)

    def _survey(self) -> None:
        contest, seats = self.contest, self.room.seats
        order = contest.order() if isinstance(contest, OneHeat) else []
        playing = [seat for seat in order if seat in seats and contest.state(seat) == "playing"]
        self.leaders, self.ring = playing[:LEADERS], sorted(playing)
        self._pick_duel()

    def _pick_duel(self) -> bool:
        """Stay with a match to its end, then take the newest. Returns whether it is another."""
        before = self.duel
        if isinstance(self.contest, OneHeat) or (before and self._duel_of(before[0]) == before):
            return False
        heat = max(self.contest.heats(), key=self._appeal, default=None)
        self.duel = list(heat.wells) if heat else []
        return self.duel != before

    def _appeal(self, heat: Heat) -> tuple[bool, int]:
        """People come before bots."""
        players = filter(None, map(self.room.seats.get, heat.wells))
        return not all(player.bot for player in players), heat.starts

    def _duel_of(self, seat: int | None) -> list[int]:
        heat = self.contest.heat_of.get(seat or 0)
        return list(heat.wells) if heat and not heat.over else []

    def _suggestion(self, viewer: Viewer) -> tuple[list[int], int | None]:
        everyone, own = self.room.seats, viewer.seat.number if viewer.seat else None
        if not isinstance(self.contest, OneHeat):
            if playing := self._duel_of(own):
                return [seat for seat in playing if seat != own], None
            pair = self._duel_of(self.gazes[viewer].duels_of) or self.duel
            return pair, next(iter(pair), None)
        if own is None:
            seats = list(everyone) if len(everyone) <= LEADERS else self.leaders
            return seats, next(iter(seats), None)
        if len(everyone) <= limits.WATCHED + 1:
            return [seat for seat in everyone if seat != own], None
        after = bisect_right(self.ring, own)
        seats = self.ring[after : after + NEIGHBOURS]
        seats += self.ring[: min(after, NEIGHBOURS - len(seats))]
        return [seat for seat in seats if seat != own and seat in everyone], None

    def _update(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            gaze = self.gazes[viewer]
            seats, featured = (
                (gaze.seats, gaze.featured) if gaze.chosen else self._suggestion(viewer)
            )
            if (
                seats != gaze.seats
                or featured != gaze.featured
                or any(self._heat(seat) != gaze.sent[seat] for seat in seats)
            ):
                self.room.send(viewer, events.WATCHING, self._turn(viewer, seats, featured))

    def _turn(self, viewer: Viewer, seats: list[int], featured: int | None) -> Watching:
        gaze, room = self.gazes[viewer], self.room
        own = viewer.seat and viewer.seat.number
        for seat in set(gaze.seats).difference(seats):
            self.watchers[seat].remove(viewer)
            if seat != own:
                room.unfollow(viewer, well_topic(seat))
        for seat in set(seats).difference(gaze.seats):
            self.watchers[seat].add(viewer)
            if seat != own:
                room.follow(viewer, well_topic(seat))

        self._frame(viewer, seats)
        all_fall = gaze.close_up is not None or len(room.seats) <= INTIMATE
        falling = frozenset(seat for seat in seats if all_fall or seat == featured)
        for seat in gaze.falling - falling:
            room.unfollow(viewer, falling_topic(seat))
            self._feature(seat, -1)
        for seat in falling - gaze.falling:
            room.follow(viewer, falling_topic(seat))
            self._feature(seat, +1)

        sent = {seat: self._heat(seat) for seat in seats}
        boards = [self._board(seat) for seat, _heat in sent.items() - gaze.sent.items()]
        gaze.seats, gaze.featured, gaze.falling, gaze.sent = seats, featured, falling, sent
        return Watching(seats, featured, boards, self._close_up(gaze))

    def _frame(self, viewer: Viewer, seats: list[int]) -> None:
        """Whoever watches all of a duel, and nothing else, gets its close-up."""
        gaze = self.gazes[viewer]
        heat = self.contest.heat_of.get(seats[0]) if seats else None
        if heat and (heat.over or not is_duel(heat) or heat.wells.keys() != set(seats)):
            heat = None
        if heat is not gaze.close_up:
            if gaze.close_up:
                self.room.unfollow(viewer, close_topic(gaze.close_up.id))
            if heat:
                self.room.follow(viewer, close_topic(heat.id))
            gaze.close_up = heat

    def _close_up(self, gaze: Gaze) -> events.CloseUp | None:
        heat = gaze.close_up
        return self.close_ups.view(heat) if heat and not heat.over else None

    def _feature(self, number: int, change: int) -> None:
        was = bool(self.featuring[number])
        self.featuring[number] += change
        if was != bool(self.featuring[number]) and (seat := self.room.seats.get(number)):
            self.room.send(seat, events.FEATURED, events.Featured(not was))

    def _heat(self, seat: int) -> int | None:
        heat = self.contest.heat_of.get(seat)
        return heat.id if heat else None

    def _board(self, seat: int) -> BoardView:
        card = card_of(self.room, seat)
        view = BoardView(seat, card.name, card.picture)
        if heat := self.contest.heat_of.get(seat):
            well = heat.wells[seat]
            view.heat, view.board, view.hold = heat.id, str(well.board), well.hold
            view.score, view.lines, view.out = well.score, well.lines, well.out
            view.asked = bool(well.run and well.run.asked)
            view.team, view.handicap = well.team or None, well.shown_handicap
            view.pieces, view.attack = well.n, well.attack
        return view
