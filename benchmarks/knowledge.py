"""Whether knowledge wins Quiz Tetris: seeded duels between bots, by the rules that rooms use."""

from collections.abc import Iterator
from heapq import heappop, heappush
from random import Random
from typing import Any, NamedTuple

from benchmarks.measure import Figures
from tetris.rules import quizzing
from tetris.rules.bots import Bot, Strength
from tetris.rules.contest import Contest
from tetris.settings import Settings

TICK = 250
TIME_SPREAD = 0.2
# The usual time for a question.
LIMIT = 20_000


class Pupil(NamedTuple):
    strength: Strength
    knowledge: int
    # The least and the most milliseconds that an answer takes.
    thinks: tuple[int, int] = quizzing.BOT_THINKS
    # Drops each piece at once, anywhere, to get to the next question.
    careless: bool = False


AT_ONCE, AT_THE_LAST = (500, 700), (LIMIT - 1000, LIMIT)
# The first of each pair should win.
DUELS = {
    "easy_90_beats_hard_25": (Pupil("easy", 90), Pupil("hard", 25)),
    "hard_beats_easy_at_90": (Pupil("hard", 90), Pupil("easy", 90)),
    "hard_beats_easy_at_25": (Pupil("hard", 25), Pupil("easy", 25)),
    "thought_beats_haste_at_25": (Pupil("medium", 25), Pupil("medium", 25, AT_ONCE)),
    "thought_beats_haste_at_50": (Pupil("medium", 50), Pupil("medium", 50, AT_ONCE)),
    "prompt_beats_stalling": (Pupil("easy", 60), Pupil("easy", 60, AT_THE_LAST)),
    "stacking_beats_dumping": (Pupil("medium", 90), Pupil("medium", 90, careless=True)),
}
MODES: dict[str, dict[str, Any]] = {
    "score": {},
    "time": {"goal": "time"},
    "time_with_attacks": {"goal": "time", "attacks": True},
    "knockout": {"goal": "knockout"},
    "last_man_standing": {"mode": "last_man_standing"},
}


def run(games: int) -> dict[str, Figures]:
    return {
        mode: {name: share_won(mode, *pupils, games) for name, pupils in DUELS.items()}
        for mode in MODES
    }


def share_won(mode: str, first: Pupil, second: Pupil, games: int) -> float:
    """They take turns at the first seat, which wins a tie."""
    settings = Settings(quiz=-1, **MODES[mode])
    pairs = [(first, second), (second, first)]
    return sum(winner(settings, pairs[n % 2], n) == 1 + n % 2 for n in range(games)) / games


def winner(settings: Settings, pupils: tuple[Pupil, Pupil], seed: int) -> int:
    contest, clock = settings.contest(seed, 0), [0]
    contest.begin([1, 2])
    turns = [_ticks(contest, clock)] + [
        _play(contest, seat, pupil, clock, Random(f"{seed}/{seat}"))
        for seat, pupil in enumerate(pupils, 1)
    ]
    due = [(0, number) for number in range(len(turns))]
    while not contest.over:
        clock[0], number = heappop(due)
        heappush(due, (clock[0] + next(turns[number], TICK), number))
    return contest.order()[0]


def _ticks(contest: Contest, clock: list[int]) -> Iterator[int]:
    while True:
        contest.tick(clock[0])
        yield TICK


def _play(
    contest: Contest, seat: int, pupil: Pupil, clock: list[int], random: Random
) -> Iterator[int]:
    """Yields how long to wait between steps."""
    heat = contest.heat_of[seat]
    well = heat.wells[seat]
    while not well.out:
        if well.waits:
            quizzing.ask(contest, seat, clock[0])
            taken = random.randint(*pupil.thinks)
            for so_far in range(0, taken, TICK):
                quizzing.press(contest, seat, so_far, 1, clock[0])
                yield TICK
            reply = quizzing.Reply(quizzing.bot_credit(pupil.knowledge, random), taken)
            yield quizzing.answer(contest, seat, reply, clock[0]).wait
            continue
        bot = Bot(heat.view(seat), pupil.strength, random)
        if pupil.careless:
            bot.style = bot.style._replace(piece_time=250, misjudgement=1000)
        placement = bot.play()
        yield round(bot.style.piece_time * random.uniform(1 - TIME_SPREAD, 1 + TIME_SPREAD))
        if placement:
            contest.place(seat, placement, clock[0])
        else:
            contest.give_up(seat, "topped_out", clock[0])
