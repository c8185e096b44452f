"""Who gets which award, so that as many guests as possible win something, and truly."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# As many as a projector shows under the podium.
MOST_AWARDS = 6
# With too few guests for this many, someone gets a second.
FEWEST_AWARDS = 3


class Given(NamedTuple):
    race: int
    seat: int
    # Nobody in the race did better. If someone did, they have won the night or another award.
    best: bool


def hand_out(races: Sequence[Mapping[int, float]], ranks: Mapping[int, int]) -> list[Given]:
    """A race has the merit of each seat that is in it. `ranks` are the night's final places.

    The last race is a consolation, which is not offered until the others have been.
    """
    prizes = Counter(seat for seat, rank in ranks.items() if rank == 1)
    given: dict[int, Given] = {}

    def offer(
        on_offer: Sequence[Mapping[int, float]], *, to_winners: bool, only_best: bool, until: int
    ) -> None:
        for number, race in enumerate(on_offer):
            field = [seat for seat in race if to_winners or not prizes[seat]]
            if number in given or len(given) >= until or not field:
                continue
            # Of equals, the one who has least else to show.
            seat = max(field, key=lambda each: (race[each], -prizes[each], ranks[each], -each))
            best = race[seat] == max(race.values())
            if best or not only_best:
                given[number] = Given(number, seat, best)
                prizes[seat] += 1

    offer(races[:-1], to_winners=False, only_best=True, until=MOST_AWARDS)
    offer(races, to_winners=False, only_best=False, until=MOST_AWARDS)
    offer(races, to_winners=True, only_best=True, until=FEWEST_AWARDS)
    return sorted(given.values())
