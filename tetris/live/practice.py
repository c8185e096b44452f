"""Solo practice: one well on a socket of its own, with no room, account or database row."""

import asyncio
import secrets
from typing import Annotated, ClassVar

from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct
from msgspec.json import Decoder

from rooms.core.errors import Refusal
from rooms.core.protocol import Close, Envelope, encode, encode_refusal, read
from rooms.core.wording import filled
from rooms.machine.clock import process_clock
from rooms.sockets.events import EventConsumer
from tetris import limits
from tetris.live import events
from tetris.live.commands import GiveUp, Played, refusal_for
from tetris.live.events import Goal
from tetris.rules.heat import Heat
from tetris.rules.messages import Placement, Refused
from tetris.rules.modes import Sprint, TimeTrial

SEAT = 0
COUNTDOWN = 2000
SPRINT_LINES = 40
TIMED_MILLISECONDS = 120_000
TICK = 1000


class Practise(Struct):
    goal: Goal
    level: Annotated[int, Meta(ge=1, le=limits.START_LEVEL)] = 1


PRACTISE, PLACE = Decoder(Practise), Decoder(Placement)
PLAYED, GIVE_UP = Decoder(Played), Decoder(GiveUp)


def heat_for(practise: Practise, starts: int) -> Heat:
    seed = secrets.randbits(62)
    if practise.goal == "lines":
        return Sprint(1, seed, starts, level=practise.level, target=SPRINT_LINES)
    duration = TIMED_MILLISECONDS if practise.goal == "timed" else None
    return TimeTrial(1, seed, starts, duration, level=practise.level)


class PracticeConsumer(EventConsumer):
    everyone: ClassVar[set["PracticeConsumer"]] = set()

    goal: Goal = "endless"
    heat: Heat | None = None
    timer: asyncio.TimerHandle | None = None

    def opened(self) -> None:
        if len(self.everyone) >= limits.PRACTICE_SOCKETS:
            self.refuse(Refusal("practice_full", _("Too many people are practising. Try later.")))
            self.hang_up(Close.NEVER_ENTERED)
            return
        self.everyone.add(self)
        self.awake = process_clock()
        self.origin, self.lost = self.awake.now(), self.awake.lost
        self._set_timer()

    def ended(self) -> None:
        self.everyone.discard(self)
        if self.timer:
            self.timer.cancel()

    def clock(self) -> int:
        return int(self.awake.now() - self.origin)

    def _time_to_play(self) -> int | None:
        """None if the server has stood still, which ends a practice as a restart does."""
        now = self.clock()
        if self.awake.lost == self.lost:
            return now
        self.hang_up(Close.RETRY)
        return None

    def handle(self, envelope: Envelope) -> None:
        if (now := self._time_to_play()) is None:
            return
        match envelope.event:
            case "PRACTISE":
                self._begin(read(PRACTISE, envelope.data), now)
            case "PLACE":
                placement = read(PLACE, envelope.data)
                if not (heat := self._begun()).over:
                    heat.place(SEAT, placement, now)
                    self._relay(heat)
            case "PLAYED":
                time = read(PLAYED, envelope.data).time
                if not (heat := self._begun()).over:
                    heat.hear(SEAT, time, now)
                    self._relay(heat)
            case "USER_GAME_OVER":
                epoch, heat = read(GIVE_UP, envelope.data).epoch, self._begun()
                if not heat.over and heat.issued(epoch):
                    heat.give_up(SEAT, "resigned", now)
                    self._relay(heat)
            case name:
                raise Refusal("unknown_event", filled(_("There is no event %(name)s."), name=name))

    def _begun(self) -> Heat:
        if self.heat is None:
            raise Refusal("out_of_turn", _("This game has not started."))
        return self.heat

    def _begin(self, practise: Practise, now: int) -> None:
        self.goal, self.heat = practise.goal, heat_for(practise, now + COUNTDOWN)
        self.heat.begin([SEAT])
        self.write(encode(events.PRACTICE_STARTED, events.PracticeStarted(self.goal, now)))
        self._relay(self.heat)
        self._set_timer()

    def _tick(self, heat: Heat) -> None:
        if (now := self._time_to_play()) is not None:
            heat.tick(now)
            self._relay(heat)
            self._set_timer()

    def _set_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        later, heat = asyncio.get_running_loop().call_later, self.heat
        if heat is None or heat.over:
            self.timer = later(limits.PRACTICE_IDLE_SECONDS, self.hang_up, Close.NEVER_ENTERED)
        else:
            left = TICK if heat.ends is None or heat.awaited else heat.ends - self.clock()
            self.timer = later(min(left, TICK) / 1000, self._tick, heat)

    def _relay(self, heat: Heat) -> None:
        frames = [encode(events.STEP, events.Stepped(step)) for step in heat.steps]
        for _seat, notice in heat.notices:
            if isinstance(notice, Refused):
                refusal = refusal_for(notice.code)
                frames.append(encode_refusal(refusal, self.caller.language, "PLACE"))
            else:
                frames.append(encode(events.FOR_NOTICE[type(notice)], notice))
        heat.steps.clear()
        heat.notices.clear()
        if heat.over:
            frames.append(encode(events.PRACTICE_OVER, self._result(heat)))
            self._set_timer()
        if frames:
            self.write(b"[%b]" % b",".join(frames))

    def _result(self, heat: Heat) -> events.PracticeResult:
        well = heat.wells[SEAT]
        tally = well.tally(well.out_at)
        return events.PracticeResult(
            goal=self.goal,
            completed=well.out == "ended",
            score=tally.score,
            lines=tally.lines,
            pieces=tally.pieces,
            time=tally.played,
            pps=tally.pps,
        )
