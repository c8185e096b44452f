"""Where a game stands. It is saved whole, so it holds nothing for each player or turn."""

from msgspec import Struct, field

from .phases import Phase
from .tiebreak import Tiebreak
from .timing import Timer


class Held(Struct):
    """A question that a replay has interrupted."""

    turn: int
    timer: Timer


class Pub(Struct, omit_defaults=True):
    """What the pace `sheet` adds."""

    # The turn on the room's screen.
    showing: int = 0
    # Ranks down to this one wait for the host to name them.
    veiled: int = 0
    break_ends: float | None = None
    tiebreak: Tiebreak | None = None
    # How many of the quiz's own tie-breaks have been asked.
    reserve_used: int = 0


class Position(Struct):
    version: int = 1
    phase: Phase = Phase.LOBBY
    # Counts moves, so that a repeated one can be told from a new one.
    step: int = 0
    # The index of the question that comes next.
    upcoming: int = 0
    # The latest rounds that have had their summary and their title card.
    summarised: int = -1
    titled: int = -1
    # The index of the question that is being read. It has no turn until it opens.
    reading: int | None = None
    # The latest question's clock, and that of the phase in which nobody is answering.
    timer: Timer = field(default_factory=Timer)
    wait: Timer = field(default_factory=Timer)
    # The clock was stopped by a restart or an empty room, and not by the host.
    stalled: bool = False
    # Whether opinions show as they come in, once the host has overruled the setting.
    live: bool | None = None
    # These come back, the last first, before the quiz goes on.
    held: list[Held] = []
    pub: Pub = field(default_factory=Pub)
