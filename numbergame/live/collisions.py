"""What is told of a number that was named twice.

Others hear of it only once the round has closed, so that waiting earns nothing. With one life the
number itself stays secret until the end, as it does over UDP.
"""

from collections.abc import Mapping
from itertools import islice

from numbergame.live.events import Collision, Loser, Slip
from numbergame.rules.game import NumberGame, Phase
from rooms.core.seats import Card, Seat

LOSERS_NAMED = 3


def of_round(game: NumberGame, seats: Mapping[int, Seat], most: int) -> tuple[list[Collision], int]:
    """The first `most` in the order in which they happened, and how many more there were."""
    numbers = [] if game.phase is Phase.ROUND else list(game.collisions)
    listed = (_collision(game, seats, number) for number in numbers[:most])
    return [collision for collision in listed if collision.losers], len(numbers[most:])


def own_slip(game: NumberGame, seats: Mapping[int, Seat], seat: int) -> Slip | None:
    slip = game.players[seat].slip
    if slip is None or slip.round != game.round:
        return None
    if slip.number is None:
        return Slip(slip.round, slip.cause, None, None)
    return Slip(slip.round, slip.cause, _told(game, slip.number), _first(game, seats, slip.number))


def _collision(game: NumberGame, seats: Mapping[int, Seat], number: int) -> Collision:
    losers, claim = game.collisions[number], game.claims.get(number)
    named = islice((seats[seat] for seat in losers if seat in seats), LOSERS_NAMED)
    cards = [Loser(s.number, s.name, s.picture, game.lives_left(s.number)) for s in named]
    return Collision(
        number=_told(game, number),
        first=_first(game, seats, number),
        round=claim.round if claim else None,
        losers=cards,
        more=len(losers) - len(cards),
    )


def _told(game: NumberGame, number: int) -> int | None:
    return number if game.lives > 1 or game.phase is Phase.OVER else None


def _first(game: NumberGame, seats: Mapping[int, Seat], number: int) -> Card | None:
    """Nobody, if the host has removed them since."""
    claim = game.claims.get(number)
    seat = seats.get(claim.player) if claim else None
    return Card(seat.number, seat.name, seat.picture) if seat else None
