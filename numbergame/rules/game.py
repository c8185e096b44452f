"""One game: each round, every player names a number that nobody has named before.

Players are integers and times are milliseconds, both chosen by the caller. Each method changes
the game and returns what happened, in order. The caller runs `advance` when `due` comes.
"""

from collections.abc import Container
from enum import StrEnum

from msgspec import Struct

from numbergame.rules.events import (
    Ended,
    Ending,
    Event,
    Fate,
    Fell,
    Judged,
    LostLife,
    RoundClosed,
    RoundOpened,
    Started,
    Verdict,
)
from rooms.core.ranks import shared_ranks

NUMBERS = range(1, 101)
FEWEST_PLAYERS = 2
# After a restart or a freeze, players get this long to find the server again.
RETURN_MS = 15_000
# A pause grows with the numbers that players collided on, up to this many.
MOST_REPLAYS = 4


class Phase(StrEnum):
    LOBBY = "lobby"
    PAUSE = "pause"
    ROUND = "round"
    OVER = "over"


class Slip(Struct, frozen=True):
    """What cost a player a life."""

    round: int
    cause: Fate
    number: int | None = None


class Claim(Struct, frozen=True):
    """Who had a number first, and when."""

    player: int
    round: int


class Player(Struct):
    first_round: int
    grace: float = 0
    """How long after the deadline this player's number may still arrive."""
    score: int = 0
    """How many numbers the player has kept."""
    number: int | None = None
    answered_round: int = 0
    fate: Fate | None = None
    last_round: int = 0
    lives_lost: int = 0
    slip: Slip | None = None
    """The latest."""
    spared_round: int = 0
    """The latest round that cost a life, but not the last one."""


class NumberGame(Struct):
    round_ms: float
    pause_ms: float
    lenient: bool = False
    lives: int = 1
    replay_ms: float = 0
    """How much longer a pause is for each number that was collided on."""
    most_rounds: int = 0
    """With a limit, those still in at the end are ranked by the numbers that they kept."""

    phase: Phase = Phase.LOBBY
    round: int = 0
    deadline: float = 0
    """When the round or the pause ends."""
    due: float | None = None
    """When `advance` next has work. It is past the deadline while someone's grace runs."""
    ending: Ending | None = None
    players: dict[int, Player] = {}
    still_in: set[int] = set()
    awaited: set[int] = set()
    used: set[int] = set()
    claims: dict[int, Claim] = {}
    """By number. A game that 0.1.0 saved has none for the numbers used until then."""
    collisions: dict[int, list[int]] = {}
    """In the latest round: each used number that was named again, and by whom."""

    @property
    def numbers_left(self) -> int:
        return len(NUMBERS) - len(self.used)

    def lives_left(self, player: int) -> int:
        return self.lives - self.players[player].lives_lost

    def may_join(self, player: int) -> bool:
        """Newcomers may, and so may those who left. The eliminated may not."""
        known = self.players.get(player)
        return self.phase is not Phase.OVER and (known is None or known.fate is Fate.LEFT)

    def join(self, player: int, grace: float = 0) -> None:
        """Add a player from the next round on."""
        if not self.may_join(player):
            raise ValueError(f"Player {player} may not join")
        joined = Player(first_round=self.round + 1, grace=grace)
        if before := self.players.get(player):
            joined.score, joined.lives_lost = before.score, before.lives_lost
        self.players[player] = joined
        self.still_in.add(player)

    def start(self, now: float) -> list[Event]:
        """Start the game, if it has not started and enough players are there."""
        if self.phase is not Phase.LOBBY or len(self.still_in) < FEWEST_PLAYERS:
            return []
        self._enter(Phase.PAUSE, until=now + self.pause_ms)
        return [Started(len(self.still_in))]

    def leave(self, player: int, now: float) -> list[Event]:
        if player not in self.still_in or self.phase is Phase.OVER:
            return []
        fell = self._fall(player, Fate.LEFT)
        if self.phase is Phase.LOBBY:
            del self.players[player]
            return [fell]
        if len(self.still_in) == 1 and (self.phase is Phase.PAUSE or self.awaited):
            return [fell, *self._close_round(), self._end(Ending.LAST_PLAYER, self.still_in)]
        return [fell, *self._settle(now)]

    def submit(
        self, player: int, number: int | None, now: float, for_round: int | None = None
    ) -> list[Event]:
        """Judge a number; None stands for anything that is not one.

        A submission that names its round counts in that round only.
        """
        for_round = self.round if for_round is None else for_round
        verdict = self._judge(player, number, now, for_round)
        events: list[Event] = [Judged(player, for_round, number, verdict)]
        if verdict is Verdict.ACCEPTED and number is not None:
            self._keep(player, number)
        elif verdict is Verdict.USED and number is not None:
            self.collisions.setdefault(number, []).append(player)
            events.append(self._take_life(player, Fate.USED, number))
        elif verdict is Verdict.INVALID and not self.lenient:
            events.append(self._take_life(player, Fate.INVALID))
        return events + self._settle(now)

    def advance(self, now: float) -> list[Event]:
        """Let time pass: open the next round, or take a life from those who are too late."""
        if self.due is None or now < self.due:
            return []
        if self.phase is Phase.PAUSE:
            self.round += 1
            self.awaited, self.collisions = set(self.still_in), {}
            self._enter(Phase.ROUND, until=now + self.round_ms)
            return [RoundOpened(self.round, sorted(self.awaited))]
        late = [player for player in sorted(self.awaited) if now >= self._cutoff(player)]
        events: list[Event] = [self._take_life(player, Fate.TIMEOUT) for player in late]
        self.due = min(map(self._cutoff, self.awaited), default=None)
        return events + self._settle(now)

    def allow_until(self, when: float) -> None:
        """Make the round or the pause last until `when` at least."""
        if self.due is not None and when > self.deadline:
            self._enter(self.phase, until=when)

    def interrupt(self) -> list[Event]:
        if self.phase is Phase.OVER:
            return []
        return [*self._close_round(), self._end(Ending.INTERRUPTED, set())]

    def ranks(self, among: Container[int]) -> dict[int, int]:
        """Winners come first, then whoever came through a round latest. Equals share a rank."""
        merits = {
            number: (
                player.fate is Fate.WON,
                self._came_through(player),
                player.score if self.most_rounds else 0,
            )
            for number, player in self.players.items()
            if number in among
        }
        return shared_ranks(merits)

    def _came_through(self, player: Player) -> int:
        """The last numbers can run out before everyone has had their pick."""
        if self.ending is Ending.MOST_KEPT and not player.fate and player.first_round <= self.round:
            return self.round
        return max(player.answered_round, player.spared_round)

    def _judge(self, player: int, number: int | None, now: float, for_round: int) -> Verdict:
        sender = self.players[player]
        if number is not None and (sender.number, sender.answered_round) == (number, for_round):
            return Verdict.REPEATED
        if not sender.fate and sender.slip == Slip(for_round, Fate.USED, number):
            return Verdict.REPEATED
        if for_round != self.round or player not in self.awaited or now >= self._cutoff(player):
            return Verdict.OUT_OF_TURN
        if number is None or number not in NUMBERS:
            return Verdict.INVALID
        return Verdict.USED if number in self.used else Verdict.ACCEPTED

    def _cutoff(self, player: int) -> float:
        return self.deadline + self.players[player].grace

    def _keep(self, player: int, number: int) -> None:
        keeper = self.players[player]
        keeper.number, keeper.answered_round = number, self.round
        keeper.score += 1
        self.used.add(number)
        self.claims[number] = Claim(player, self.round)
        self.awaited.remove(player)

    def _take_life(self, player: int, cause: Fate, number: int | None = None) -> Fell | LostLife:
        """It ends the player's round, so no round costs more than one."""
        loser = self.players[player]
        loser.lives_lost += 1
        loser.slip = Slip(self.round, cause, number)
        if not self.lives_left(player):
            return self._fall(player, cause)
        loser.spared_round = self.round
        self.awaited.remove(player)
        return LostLife(player, cause)

    def _fall(self, player: int, fate: Fate) -> Fell:
        self.players[player].fate = fate
        self.players[player].last_round = self.round
        self.still_in.remove(player)
        self.awaited.discard(player)
        return Fell(player, fate)

    def _settle(self, now: float) -> list[Event]:
        """End the round if it has nothing more to wait for, and the game if it is decided."""
        if self.phase is not Phase.ROUND or (self.awaited and self.numbers_left):
            return []
        closed = self._close_round()
        survivors = {p for p in self.still_in if self.players[p].first_round <= self.round}
        if (
            survivors
            and self.most_rounds
            and (self.round >= self.most_rounds or not self.numbers_left)
        ):
            most = max(self.players[p].score for p in survivors)
            best = {p for p in survivors if self.players[p].score == most}
            return [*closed, self._end(Ending.MOST_KEPT, best)]
        if not self.numbers_left:
            return [*closed, self._end(Ending.ALL_USED, survivors)]
        if len(self.still_in) < FEWEST_PLAYERS:
            ending = Ending.LAST_PLAYER if survivors else Ending.ALL_FELL
            return [*closed, self._end(ending, survivors)]
        replays = self.replay_ms * min(len(self.collisions), MOST_REPLAYS)
        self._enter(Phase.PAUSE, until=now + self.pause_ms + replays)
        return closed

    def _close_round(self) -> list[Event]:
        if self.phase is not Phase.ROUND:
            return []
        self.awaited.clear()
        return [RoundClosed(self.round, len(self.still_in), self.numbers_left)]

    def _end(self, ending: Ending, winners: set[int]) -> Ended:
        self.phase, self.ending, self.due = Phase.OVER, ending, None
        for winner in winners:
            self.players[winner].fate = Fate.WON
            self.players[winner].last_round = self.round
        return Ended(ending, sorted(winners))

    def _enter(self, phase: Phase, until: float) -> None:
        self.phase = phase
        self.deadline = self.due = until
