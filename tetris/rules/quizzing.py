"""What a question does to a well in Quiz Tetris. docs/quiz-tetris.md explains the figures."""

from random import Random

from msgspec import Struct

from tetris.rules.bots import Strength
from tetris.rules.contest import Contest
from tetris.rules.garbage import Committed
from tetris.rules.heat import Heat
from tetris.rules.messages import Answered, Asked
from tetris.rules.shapes import WIDTH
from tetris.rules.well import Well

# Both grow with each right answer in a row, which a lucky guess seldom starts.
POINTS = (800, 1400, 2000, 2600)
ROWS = (2, 3, 4, 4)

# How long a well stays still after an answer: to enjoy it, or to see the right one.
CHEER, LOOK = 1200, 4000
# A player may go on reading for this long, before their next piece's time begins.
READ = 8000
# A wrong answer sooner than this was a guess. It loses several times what it saved.
THINK, HASTE_COSTS = 3000, 5
# In a knockout a wait is a shelter, so a guess, or letting time run out, costs garbage instead.
PENALTY_ROWS = 4
# Where the last one standing wins, garbage rises under a question that has been open this long.
SHELTER = 8000

# A waiting well is safe, so no question may keep it waiting for ever.
USUAL_SECONDS, MOST_SECONDS = 30, 120

# The percentage of questions that a bot gets right, unless the host chooses another.
KNOWLEDGE: dict[Strength, int] = {"easy": 50, "medium": 70, "hard": 90}
BOT_THINKS = (3500, 6500)


class Reply(Struct):
    credit: float
    taken: int | None
    """None if time ran out."""
    extra_time: float = 1


class Effect(Struct):
    """What an answer did. Rows were cleared from the well or its meter, sent, or raised in it."""

    points: int = 0
    streak: int = 0
    cleared: int = 0
    sent: int = 0
    raised: int = 0
    hasty: bool = False
    # Milliseconds for which the well must stay still, and for which it may.
    wait: int = 0
    longest_wait: int = 0


def time_limit(seconds: int, extra_time: float) -> int:
    return round(min(seconds or USUAL_SECONDS, MOST_SECONDS) * extra_time * 1000)


def bot_credit(knowledge: int, random: Random) -> float:
    return float(random.random() * 100 < knowledge)


def worth(well: Well) -> int:
    """What the next right answer scores."""
    return 0 if well.run and well.run.down else POINTS[_step(well)] * well.level


def needs_question(well: Well, at: int) -> bool:
    run = well.run
    return bool(run and well.waits and not (run.asked or well.out) and at >= run.resumes)


def ask(contest: Contest, seat: int, now: int) -> bool:
    """Hold a well that `needs_question` until `answer`. False if it has stopped meanwhile."""

    def hold(heat: Heat, well: Well, at: int) -> None:
        assert well.run
        well.run.asked = True
        if well.run.down:
            well.inbox.cancel(well.inbox.waiting, at)
        heat.steps.append(Asked(seat, at, well.run.down))

    return contest.intervene(seat, now, hold)


def press(contest: Contest, seat: int, taken: int, extra_time: float, now: int) -> None:
    """Call this while a question is open, or a knockout would go to whoever answered slowest."""

    def commit(heat: Heat, well: Well, at: int) -> None:
        well.inbox.commit(at)

    well = contest.heat_of[seat].wells[seat]
    exposed = well.run and well.run.chances is not None and not well.run.down
    if exposed and well.inbox.attacks and taken > SHELTER * extra_time:
        contest.intervene(seat, now, commit)


def answer(contest: Contest, seat: int, reply: Reply, now: int) -> Effect:
    effect = Effect()

    def settle(heat: Heat, well: Well, at: int) -> None:
        run, right = well.run, reply.credit == 1
        assert run
        if run.down:
            # A comeback earns no points, so that topping out is no way to score.
            lowered = well.board.height if right else 0
            well.board.lower(lowered)
            run.down, run.streak = not right, 0
            if run.chances is not None:
                run.chances -= 1
        else:
            lowered = _reward(heat, well, effect, reply.credit, at)
            run.streak = effect.streak = run.streak + 1 if right else 0
        run.asked = False
        shelters = run.chances is not None
        _hold_still(effect, reply, shelters=shelters)
        if not run.down:
            earned = heat.quiz_pieces if right else 1 if effect.hasty else heat.quiz_pieces // 2
            run.until = well.n + earned
            if shelters and (reply.taken is None or effect.hasty):
                effect.raised = PENALTY_ROWS
                well.inbox.batches.append(
                    Committed([heat.random.randrange(WIDTH)] * PENALTY_ROWS, at)
                )
        run.resumes, well.due = at + effect.wait, at + effect.longest_wait + well.limit
        heat.steps.append(Answered(seat, at, right, well.score, run.streak, lowered))
        if run.down:
            heat.stop(well, "topped_out", at)

    contest.intervene(seat, now, settle)
    return effect


def _step(well: Well) -> int:
    return min(well.run.streak if well.run else 0, len(POINTS) - 1)


def _reward(heat: Heat, well: Well, effect: Effect, credit: float, at: int) -> int:
    """Returns how many rows left the board. An answer that is partly right only scores."""
    step = _step(well)
    effect.points = round(worth(well) * credit)
    if effect.points:
        well.score, well.scored_at = well.score + effect.points, at
    if credit < 1:
        return 0
    rows = well.inbox.cancel(ROWS[step], at)
    lowered = min(rows, well.board.garbage_rows)
    well.board.lower(lowered)
    rows -= lowered
    effect.cleared = ROWS[step] - rows
    sent_before = well.inbox.sent
    # Each row has its own hole: a clean column would be a gift to a good stacker.
    for _ in range(rows):
        heat.attack(well, 1, at)
    effect.sent = well.inbox.sent - sent_before
    return lowered


def _hold_still(effect: Effect, reply: Reply, *, shelters: bool) -> None:
    if reply.credit == 1:
        effect.wait = effect.longest_wait = CHEER
        return
    saved = 0 if reply.taken is None or reply.credit else max(0, THINK - reply.taken)
    effect.hasty = saved > 0
    effect.wait = LOOK if shelters else LOOK + HASTE_COSTS * saved
    effect.longest_wait = effect.wait + round(READ * reply.extra_time)
