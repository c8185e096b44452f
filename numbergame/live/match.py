from collections.abc import Sequence
from functools import partial
from typing import Annotated

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from msgspec import Meta, Struct

from numbergame.live import events, screens
from numbergame.rules.events import Event, Fell, Judged, LostLife, Verdict
from numbergame.rules.game import NUMBERS, RETURN_MS, NumberGame, Phase
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.protocol import Nothing
from rooms.core.ranks import unlisted_ties
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer

# Long enough to see who fell, and to count down to the next round.
PAUSE_MS = 3000
# With lives to spare, collisions show their numbers, which players need time to take in.
REPLAY_MS = 1500
# A tap at the last moment is still on its way at the deadline.
GRACE_MS = 200
# A crowd's answers are shown four times a second, rather than one by one.
PROGRESS_MS = 250


class Settings(Struct):
    round_seconds: Annotated[int, Meta(ge=5, le=300, title=gettext_noop("Seconds per round"))] = 30
    lives: Annotated[
        int,
        Meta(
            ge=1,
            le=5,
            title=gettext_noop("Lives"),
            description=gettext_noop("With more than one, all see each number that cost a life."),
        ),
    ] = 1
    rounds: Annotated[
        int,
        Meta(
            ge=0,
            le=len(NUMBERS),
            title=gettext_noop("Most rounds"),
            description=gettext_noop("Then whoever has kept the most numbers wins. 0 is no limit."),
        ),
    ] = 0


class Submit(Struct):
    round: int
    number: Annotated[int, Meta(ge=NUMBERS[0], le=NUMBERS[-1])]


class Saved(Struct):
    game: NumberGame
    version: int = 1


class NumberMatch(Match[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        self.game = NumberGame(
            round_ms=settings.round_seconds * 1000,
            pause_ms=PAUSE_MS,
            lives=settings.lives,
            most_rounds=settings.rounds,
            replay_ms=REPLAY_MS if settings.lives > 1 else 0,
        )
        self._final_ranks: dict[int, int] = {}
        self._tied = 0

    def admit(self) -> None:
        """Players may join at any time, and play from the next round."""

    def seated(self, seat: Seat) -> None:
        self.game.join(seat.number, grace=GRACE_MS)
        self._show_soon()

    def unseated(self, seats: Sequence[Seat]) -> None:
        if self.room.over:
            self._rank()
            self._show()
        else:
            leave = partial(self.game.leave, now=self.room.now)
            self._carry_out([event for seat in seats for event in leave(seat.number)])

    def gave_up(self, seat: Seat) -> None:
        self.unseated([seat])

    @command("START_GAME", Who.IN_CHARGE)
    def start(self, viewer: Viewer, message: Nothing) -> None:
        if self.room.started:
            raise Refusal("out_of_turn", _("This game has already started."))
        self.begin()
        if not self.room.started:
            raise Refusal("too_few_players", _("The number game needs two players or more."))

    def begin(self) -> None:
        if happened := self.game.start(self.room.now):
            self.room.start()
            self._carry_out(happened)

    def hold(self) -> None:
        """Without a word to the screens, which are covered."""
        game = self.game
        game.allow_until(self.room.now + (game.round_ms if game.phase is Phase.ROUND else PAUSE_MS))
        self._set_timer()

    def release(self) -> None:
        self.hold()
        self._show()

    def sidelined(self) -> set[int]:
        return self.game.players.keys() - self.game.still_in

    @command("SUBMIT_NUMBER", Who.PLAYER)
    def submit(self, viewer: Viewer, message: Submit) -> None:
        assert viewer.seat
        if self.room.over:
            raise Refusal("out_of_turn", _("This game is over."))
        happened = self.game.submit(
            viewer.seat.number, message.number, self.room.now, message.round
        )
        match happened:
            case [Judged(verdict=Verdict.OUT_OF_TURN)]:
                raise Refusal("out_of_turn", _("That round is not open to you."))
            case [Judged(verdict=Verdict.REPEATED)]:
                self._tell(viewer.seat.number)
            case _:
                self._carry_out(happened)

    def snapshot(self, viewer: Viewer) -> events.State:
        return events.State(self._board(), self._you(viewer.seat) if viewer.seat else None)

    def standings(self) -> list[Standing]:
        players = self.game.players
        return [
            Standing(seat, rank, players[seat].score, {"fate": players[seat].fate})
            for seat, rank in self.game.ranks(among=self.room.seats).items()
        ]

    def dump(self) -> Saved:
        return Saved(self.game)

    def restore(self, state: bytes) -> None:
        self.game = msgspec.json.decode(state, type=Saved).game
        self._rank()

    def resume(self) -> None:
        self.game.allow_until(self.room.now + RETURN_MS)
        self._set_timer()
        self._show()

    def _advance(self) -> None:
        if not self.room.over:
            self._carry_out(self.game.advance(self.room.now))

    def _carry_out(self, happened: list[Event]) -> None:
        """Save what happened, and only then let anyone hear of it."""
        self.room.changed()
        self.room.commit(batched=True)
        self._set_timer()
        personal = [each.player for each in happened if isinstance(each, Judged | Fell | LostLife)]
        concerned = set(personal)
        if self.game.phase is Phase.OVER:
            self._rank()
            self.room.finish()
            concerned = set(self.room.seats)
        for seat in concerned:
            self._tell(seat)
        if len(personal) == len(happened):
            self._show_soon()
        else:
            self._show()

    def _set_timer(self) -> None:
        if self.game.due is None:
            self.room.cancel("due")
        else:
            self.room.at("due", self.game.due, self._advance)

    def _rank(self) -> None:
        if self.game.phase is Phase.OVER:
            self._final_ranks = self.game.ranks(among=self.room.seats)
            self._tied = unlisted_ties(self._final_ranks.values(), screens.LEADERS)

    def _tell(self, number: int) -> None:
        if seat := self.room.seats.get(number):
            self.room.send(seat, events.YOU, self._you(seat))

    def _you(self, seat: Seat) -> events.You:
        return screens.you(self.game, self.room.seats, seat.number, self._final_ranks)

    def _show_soon(self) -> None:
        if self.room.started:
            self.room.coalesce("board", PROGRESS_MS, self._show)

    def _show(self) -> None:
        self.room.cancel("board")
        self.room.broadcast(events.BOARD, self._board())

    def _board(self) -> events.Board:
        return screens.board(self.game, self.room.seats, self._final_ranks, self._tied)
