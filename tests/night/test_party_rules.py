"""A party's timing and its awards, in seeded simulations."""

from itertools import pairwise
from random import Random

import pytest

from night.party import programme
from night.party.state import Party, Round
from night.rules.awards import MOST_AWARDS, hand_out
from night.state import Opened, Outcome
from rooms import limits
from rooms.core.party import CARD_MS, RESULT_MS
from rooms.core.ranks import PODIUM_MS, shared_ranks
from rooms.party_rounds import Order

# The seconds that the slowest guest takes to answer: all at once, or a phone left in a pocket.
TEMPOS = {"fast": (1, 2), "slow": (20, 30), "uneven": (1, 30)}


def seconds_of_play(settings, slowest, random):
    if "pace" in settings:
        reading_and_reveal = (random.uniform(14, 25) for _ in range(settings["draw_questions"]))
        return 10 + sum(around + slowest() for around in reading_and_reveal)
    if "rounds" in settings:
        rounds = range(random.randint(3, settings["rounds"]))
        picks = (min(slowest(), settings["round_seconds"]) for _ in rounds)
        return sum(pick + random.uniform(3, 9) for pick in picks)
    # Everyone may top out early.
    return 3 + random.choice([settings["seconds"], random.uniform(10, settings["seconds"])])


def simulate(minutes, guests, tempo, random, skipping=0):
    party, clock = Party(), 0
    while not (party.rounds and party.rounds[-1].slot.final):
        slot = programme.replan(party, minutes, guests)[0]
        kind = programme.offered()[slot.format].round
        assert guests in kind.guests
        settings = kind.settings(Order(slot.seconds, children=False, language="en"))
        took = seconds_of_play(settings, lambda: random.uniform(*TEMPOS[tempo]), random)
        if not slot.final and random.random() < skipping:
            party.rounds.append(Round(slot, spent=CARD_MS))
        else:
            party.rounds.append(Round(slot, took, spent=CARD_MS + took * 1000))
            clock += RESULT_MS
        party.games.append(Opened("", "", "", outcome=Outcome.COUNTED))
        # Pages take up to two seconds to load, which the party does not see.
        clock += party.rounds[-1].spent + programme.BREAK_MS + random.uniform(0, 2000)
    return party, (clock + min(guests, MOST_AWARDS) * programme.AWARD_MS + PODIUM_MS) / 60_000


@pytest.mark.parametrize("tempo", TEMPOS)
@pytest.mark.parametrize("minutes", [20, 40, 60])
def test_a_party_ends_within_a_fifth_of_the_time_asked(minutes, tempo):
    for seed in range(25):
        random = Random(seed)
        guests = random.choice([1, 2, 8, 41, 1000, limits.SEATS])
        party, took = simulate(minutes, guests, tempo, random, skipping=random.choice([0, 0.2]))
        assert 0.8 * minutes <= took <= 1.2 * minutes, seed
        assert len(party.games) <= limits.NIGHT_GAMES


def test_quiz_rounds_alternate_with_each_other_game_in_turn():
    plan = programme.replan(Party(), 20, guests=6)
    between = ["tetris", "numbergame", "quiz_tetris"]
    assert [slot.format for slot in plan] == [n for each in between for n in ("quiz", each)] + [
        "quiz"
    ]
    assert [slot.final for slot in plan] == [False] * 6 + [True]
    alone = programme.replan(Party(), 60, guests=1)
    assert all(one.format != two.format != "numbergame" for one, two in pairwise(alone))


def test_a_host_who_skips_everything_still_gets_to_a_final():
    party, _took = simulate(60, 5, "fast", Random(1), skipping=1)
    assert len(party.games) <= limits.NIGHT_GAMES


@pytest.mark.parametrize("seed", range(5))
def test_awards_are_true_and_spread(seed):
    random = Random(seed)
    for _ in range(100):
        seats = range(1, random.choice([2, 3, 4, 8, 30]))
        ranks = shared_ranks({seat: random.randrange(20) for seat in seats})
        races = [
            {s: random.randint(1, 4) for s in seats if random.random() < 0.8} for _ in range(8)
        ]
        races.append(dict.fromkeys(seats, 1))
        given = hand_out(races, ranks)
        winners = {each.seat for each in given} | {s for s in seats if ranks[s] == 1}
        assert len(winners) >= min(len(seats), MOST_AWARDS + 1)
        for race, seat, best in given:
            better = {other for other in races[race] if races[race][other] > races[race][seat]}
            assert best == (not better)
            assert better <= winners


def test_a_guest_who_is_best_at_everything_leaves_awards_for_the_others():
    races = [{1: 9, 2: 5, 3: 4}, {1: 9, 2: 5, 3: 4}, {1: 9, 2: 5, 3: 4}]
    assert hand_out(races, {1: 1, 2: 2, 3: 3}) == [(0, 2, False), (1, 3, False), (2, 1, True)]
