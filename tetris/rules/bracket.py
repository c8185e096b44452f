"""A knock-out bracket, numbered like a heap: match m takes the winners of 2m and 2m + 1."""

from typing import Literal

from msgspec import Struct, field

How = Literal["played", "bye", "forfeit", "decided"]
FINAL = 1


class Pairing(Struct, omit_defaults=True):
    """One match of the bracket."""

    id: int
    players: list[int | None] = field(default_factory=lambda: [None, None])
    wins: list[int] = field(default_factory=lambda: [0, 0])
    begun: bool = False
    winner: int | None = None
    how: How | None = None

    @property
    def seats(self) -> list[int]:
        return [seat for seat in self.players if seat is not None]

    @property
    def state(self) -> Literal["waiting", "playing", "done"]:
        if self.how:
            return "done"
        return "playing" if self.begun else "waiting"

    def opponent(self, seat: int) -> int:
        return next(other for other in self.seats if other != seat)


class Bracket(Struct):
    pairings: dict[int, Pairing]

    @classmethod
    def draw(cls, seats: list[int]) -> "Bracket":
        """Byes go to the first seats, and are spread evenly over the bracket."""
        rounds = (len(seats) - 1).bit_length()
        bracket = cls({id: Pairing(id) for id in range(FINAL, 2**rounds)})
        openers = sorted(bracket.round(1), key=lambda pairing: f"{pairing.id:b}"[::-1])
        for pairing, seat in zip(openers, seats, strict=False):
            pairing.players[0] = seat
        for pairing, seat in zip(reversed(openers), seats[len(openers) :], strict=False):
            pairing.players[1] = seat
        for pairing in openers:
            if len(pairing.seats) == 1:
                bracket.award(pairing, pairing.seats[0], "bye")
        return bracket

    @property
    def rounds(self) -> int:
        return len(self.pairings).bit_length()

    def round_of(self, pairing: Pairing) -> int:
        return self.rounds - pairing.id.bit_length() + 1

    def round(self, number: int) -> list[Pairing]:
        first = 2 ** (self.rounds - number)
        return [self.pairings[id] for id in range(first, 2 * first)]

    def award(self, pairing: Pairing, winner: int, how: How) -> Pairing | None:
        """Settle a match, and return the one that its winner goes on to."""
        pairing.winner, pairing.how = winner, how
        if following := self.pairings.get(pairing.id // 2):
            following.players[pairing.id % 2] = winner
        return following

    def part(self, root: int, depth: int) -> list[Pairing]:
        """A match and those that lead to it, `depth` rounds in all."""
        ids = (id for down in range(depth) for id in range(root << down, root + 1 << down))
        return [self.pairings[id] for id in ids if id in self.pairings]
