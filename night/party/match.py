"""A party as a room. Between rounds it shows the standings, plans again, and opens the next."""

from copy import deepcopy
from functools import partial
from typing import Annotated, Literal

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from msgspec import Meta, Struct

from night import events, games, screens
from night.party import prizes, programme
from night.party.programme import AWARD_MS, BREAK_MS
from night.party.state import Party, Round, Won
from night.series import ARRIVAL_MS, Series
from night.state import Opened, Outcome
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Standing
from rooms.core.party import CARD_MS, RESULT_MS
from rooms.core.protocol import Nothing
from rooms.core.ranks import PODIUM_MS
from rooms.core.room import Room
from rooms.core.seats import Viewer
from rooms.core.status import Status
from rooms.core.wording import filled, worded_in
from rooms.games import lobby

# For a crowd to come back from a round, and for the drums before the first award.
GATHER_MS = 3000
# Work that the database has dropped is asked for again after this long.
RETRY_MS = 20_000
FINAL = _("The final")


class Settings(Struct):
    minutes: Annotated[Literal[20, 40, 60], Meta(title=gettext_noop("Minutes"))] = 20
    children: Annotated[
        bool,
        Meta(
            title=gettext_noop("Children are playing"),
            description=gettext_noop("Easier questions, and no attacks in Tetris."),
        ),
    ] = False


class PartyMatch(Series[Settings]):
    night: Party

    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        self.night = Party()
        # Only the latest request to the database is heeded.
        self._errand = 0
        self._opening = False
        self._awarding: object = None

    # The host's commands. During a round, its own room takes the same ones.

    @command("START_PARTY", Who.HOST)
    def start(self, viewer: Viewer, message: Nothing) -> None:
        if self.room.started:
            raise Refusal("out_of_turn", _("This party has already started."))
        if not self._present:
            raise Refusal("too_few_players", _("Nobody is here yet. Join in, or wait for a guest."))
        self.night.language = viewer.language
        self.night.plan = programme.replan(self.night, self.settings.minutes, self._present)
        self.room.start()
        self._open()

    @command("PAUSE_PARTY", Who.HOST)
    def pause(self, viewer: Viewer, message: Nothing) -> None:
        self._check_between_rounds()
        self.night.paused = True
        self._go_on_in(None)

    @command("RESUME_PARTY", Who.HOST)
    def unpause(self, viewer: Viewer, message: Nothing) -> None:
        self._check_between_rounds()
        if self.night.paused:
            self.night.paused, self.night.problem = False, ""
            self._go_on_in(GATHER_MS)

    @command("SKIP_ROUND", Who.HOST)
    def skip(self, viewer: Viewer, message: Nothing) -> None:
        """Between rounds, there is only the wait to skip."""
        self._check_between_rounds()
        self.night.paused, self.night.problem = False, ""
        if not self._opening:
            self._open()

    @command("END_NIGHT", Who.HOST)
    def end(self, viewer: Viewer, message: Nothing) -> None:
        self._check_between_rounds()
        self.night.plan, self.night.paused = [], False
        self._go_on_in(GATHER_MS)
        self._award()

    def _check_between_rounds(self) -> None:
        if not self.room.started:
            raise Refusal("out_of_turn", _("This party has not started."))
        if self.room.over or not (self.night.plan or self.night.current):
            raise Refusal("out_of_turn", _("This party is over."))
        if game := self.night.current:
            message = _("A round is being played. Send this to its game, %(code)s.")
            raise Refusal("out_of_turn", filled(message, code=game.code))

    # From one round to the next

    @property
    def _present(self) -> int:
        return sum(seat.online for seat in self.room.seats.values())

    def _go_on_in(self, delay: float | None) -> None:
        """None waits for the host, or for a guest to come."""
        self._errand, self._opening = self._errand + 1, False
        self.night.next_at = None if delay is None else self.room.now + delay
        self._set_timer()
        self._save_and_show()

    def _set_timer(self) -> None:
        party = self.night
        if party.next_at is None:
            self.room.cancel("next")
        elif party.plan:
            self.room.at("next", party.next_at, self._open)
        elif self.room.over:
            self.room.at("next", self._podium_ends, partial(self._go_on_in, None))
        else:
            self.room.at("next", self.room.now + RETRY_MS, self._award)

    def _open(self) -> None:
        room, party = self.room, self.night
        if room.over or not self._present:
            self._go_on_in(None)
            return
        if self._present not in programme.offered()[party.plan[0].format].round.guests:
            party.plan = programme.replan(party, self.settings.minutes, self._present)
        self._go_on_in(0)
        self._opening = True
        room.at("next", room.now + RETRY_MS, self._open)
        known, children = [game.code for game in party.games], self.settings.children
        make = partial(
            programme.open_round, room.game_id, known, party.plan[0], children, party.language
        )
        room.call(make, partial(self._opened, self._errand))

    def _opened(self, errand: int, made: tuple[int, Opened] | Refusal) -> None:
        party = self.night
        if errand != self._errand:
            if not isinstance(made, Refusal):
                self.room.call(partial(lobby.delete_game, made[0]), lambda _result: None)
        elif isinstance(made, Refusal):
            party.paused, party.problem = True, worded_in(party.language, made.message)
            self._go_on_in(None)
        else:
            self.room.cancel("next")
            party.next_at, self._opening = None, False
            party.rounds.append(Round(party.plan.pop(0)))
            self._send_guests_to(made[1])

    def entered(self, viewer: Viewer) -> None:
        super().entered(viewer)
        room, party = self.room, self.night
        if party.current or not room.started:
            return
        if party.rounds and not party.rounds[-1].back:
            room.coalesce("arrival", ARRIVAL_MS, self._look)
        if room.over:
            self._set_timer()
        elif viewer.seat and party.next_at is None and not party.paused:
            room.coalesce("gathering", 0, self.resume)

    def _heard(self, game: Opened, report: games.Report) -> None:
        party = self.night
        latest, ends_now = party.rounds[-1], game is party.current
        super()._heard(game, report)
        if self.room.status is Status.FINISHED and not report.deleted:
            # A correction can change the awards' figures and leave every place as it was.
            self._award()
        if not report.outcome or game is not party.games[-1] or latest.back or self._opening:
            return
        if ends_now:
            latest.spent = report.cue.spent if report.cue else 0
            if report.outcome is not Outcome.CALLED_OFF:
                latest.took = max(latest.spent - CARD_MS, 0) / 1000
            # The guests are still on their way back, so those that the round placed are counted.
            guests = len(report.places) + self._present if report.places else len(self.room.seats)
            minutes, guests = self.settings.minutes, min(guests, len(self.room.seats))
            party.plan = [] if latest.slot.final else programme.replan(party, minutes, guests)
        elif not report.back:
            return
        latest.back = report.back
        party.paused = bool(party.plan) and (party.paused or bool(report.cue and report.cue.paused))
        wait = (BREAK_MS if party.plan else GATHER_MS) + (0 if report.back else RESULT_MS)
        self._go_on_in(None if party.paused else wait)
        if not (party.plan or self.room.over):
            self._award()

    def resume(self) -> None:
        party = self.night
        if not self.room.started or party.current or party.paused:
            return
        self._go_on_in(BREAK_MS)
        if not party.plan:
            self._award()

    # The end

    def _award(self) -> None:
        if not self.room.over:
            self._set_timer()
        decide = partial(prizes.decide, deepcopy(self.night), list(self.room.seats))
        self._awarding = decide
        self.room.call(decide, partial(self._awarded, decide))

    def _awarded(self, decide: object, awards: list[Won]) -> None:
        status = self.room.status
        if status is Status.FINISHED and awards == self.night.awards:
            return
        if decide is self._awarding and status is not Status.EXPIRED:
            self.night.awards = awards
            self.room.finish()
            self._set_timer()
            super()._rank_and_show()

    def _rank_and_show(self) -> None:
        """A correction or a removal can change who has earned an award."""
        super()._rank_and_show()
        if self.room.status is Status.FINISHED:
            self._award()

    @property
    def _podium_ends(self) -> float:
        party = self.night
        if party.next_at is None or not (self.room.over and self._table):
            return 0
        return party.next_at + len(party.awards) * AWARD_MS + PODIUM_MS

    def standings(self) -> list[Standing]:
        lines = {line.seat: line for line in super().standings()}
        for won in self.night.awards:
            if line := lines.get(won.seat):
                award = {"title": won.title, "sentence": won.sentence, "best": won.best}
                award["figure"] = won.figure
                line.details.setdefault("awards", []).append(award)
        return list(lines.values())

    def _board(self) -> events.Board:
        room, party, minutes = self.room, self.night, self.settings.minutes
        offered = programme.offered()
        lineup = [
            events.Upcoming(
                number,
                each.game.name,
                room.worded("title", FINAL if slot.final else each.round.title),
            )
            for number, slot in enumerate(party.plan, len(party.games) + 1)
            if (each := offered.get(slot.format))
        ]
        board = screens.board(party, room, self._table, self._tied, lineup, self._podium_ends)
        board.party = events.Show(
            minutes=minutes,
            minutes_left=max(round(programme.left_ms(party, minutes) / 60_000), 1),
            paused=party.paused,
            next_at=party.next_at,
            break_ms=BREAK_MS,
            award_ms=AWARD_MS,
            awards=[self._prize(won) for won in party.awards if won.seat in room.seats],
            problem=party.problem,
        )
        return board

    def _prize(self, won: Won) -> events.Prize:
        seat = self.room.seats[won.seat]
        title, sentence = prizes.words(won.title, won.sentence, won.figure)
        title, sentence = self.room.worded("title", title), self.room.worded("sentence", sentence)
        return events.Prize(won.seat, seat.name, seat.picture, title, won.icon, sentence, won.best)

    def restore(self, state: bytes) -> None:
        self.night = msgspec.json.decode(state, type=Party)
        self._rank()
