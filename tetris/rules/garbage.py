"""One player's incoming garbage: it waits, is cancelled or committed, and then rises."""

from msgspec import Struct

from tetris.rules.messages import Strategy

WAIT = 500
ROWS_PER_PIECE = 8

# In a crowd a player takes at most the largest single attack at once, and after that about what
# one strong opponent sends, however many aim at them.
CROWD_BURST = 12
CROWD_ROWS_PER_SECOND = 1.5

# As many as can land an attack each within one burst.
REMEMBERED_ATTACKERS = 3


class Attack(Struct, array_like=True):
    rows: int
    hole: int
    at: int


class Committed(Struct, array_like=True):
    holes: list[int]
    at: int


class Inbox(Struct, omit_defaults=True):
    """Across a heat without waves, sent = cancelled + received + still to rise."""

    strategy: Strategy = "random"
    attacks: list[Attack] = []
    batches: list[Committed] = []
    raised: int = 0
    """The number of the last batch raised; `batches` are numbered on from it."""
    attackers: list[int] = []
    relieved_at: int = 0
    """When the crowd limit will have forgotten every attack so far."""
    sent_part: int = 0
    taken_part: int = 0
    """Hundredths of a row that percentages have left over, which go with the next attack."""
    sent: int = 0
    cancelled: int = 0
    received: int = 0

    @property
    def waiting(self) -> int:
        return sum(attack.rows for attack in self.attacks)

    def bears(self, rows: int, at: int) -> bool:
        load = max(0, self.relieved_at - at) / 1000 * CROWD_ROWS_PER_SECOND
        return load + rows <= CROWD_BURST

    def outgoing(self, rows: int, percent: int) -> int:
        rows, self.sent_part = divmod(rows * percent + self.sent_part, 100)
        return rows

    def incoming(self, rows: int, percent: int) -> int:
        rows, self.taken_part = divmod(rows * percent + self.taken_part, 100)
        return rows

    def add(self, attack: Attack, by: int | None) -> None:
        self.attacks.append(attack)
        if by is None:
            return
        strain = int(attack.rows * 1000 / CROWD_ROWS_PER_SECOND)
        self.relieved_at = max(self.relieved_at, attack.at) + strain
        others = [seat for seat in self.attackers if seat != by]
        self.attackers = [by, *others][:REMEMBERED_ATTACKERS]

    def cancel(self, rows: int, at: int) -> int:
        """Spend an attack on the oldest waiting rows, and return what is left of it."""
        cancelled = len(self._take(rows, sent_by=at))
        self.cancelled += cancelled
        return rows - cancelled

    def commit(self, at: int) -> list[int]:
        """Make a batch of the rows that have waited long enough, if any, and return their holes."""
        if holes := self._take(ROWS_PER_PIECE, sent_by=at - WAIT):
            self.batches.append(Committed(holes, at))
        return holes

    def release(self) -> list[int]:
        """Hand over the oldest batch, to be raised."""
        holes = self.batches.pop(0).holes
        self.raised += 1
        self.received += len(holes)
        return holes

    @property
    def last_batch(self) -> int:
        return self.raised + len(self.batches)

    def _take(self, most: int, sent_by: int) -> list[int]:
        holes: list[int] = []
        while self.attacks and len(holes) < most and self.attacks[0].at <= sent_by:
            attack = self.attacks[0]
            rows = min(attack.rows, most - len(holes))
            holes += [attack.hole] * rows
            attack.rows -= rows
            if not attack.rows:
                del self.attacks[0]
        return holes
