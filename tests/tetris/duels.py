"""Seeded knockouts between bots, with no room."""

from random import Random

from tetris.live.bots import TIME_SPREAD
from tetris.live.play import TICK
from tetris.rules.bots import Bot
from tetris.rules.handicaps import EVEN
from tetris.rules.well import Entrant
from tetris.settings import Settings


def duel(strengths, seed, handicaps=None, **settings):
    """`strengths` and `handicaps` are by seat. Returns the heat, once it is over."""
    contest, random = Settings(goal="knockout", **settings).contest(seed, 0), Random(seed)
    entrants = {seat: Entrant(handicap=(handicaps or {}).get(seat, EVEN)) for seat in strengths}
    contest.begin(list(strengths), entrants)
    heat, now = contest.heat, 0
    due, placements = dict.fromkeys(strengths, 0), {}
    while not heat.over:
        seat = min(due, key=due.get)
        if due[seat] - now > TICK:
            now += TICK
        else:
            now = due[seat]
            if seat in placements:
                heat.place(seat, placements[seat], now)
            bot = Bot(heat.view(seat), strengths[seat], random)
            placements[seat] = bot.play()
            if placements[seat] is None:
                heat.give_up(seat, "resigned", now)
            due[seat] += int(
                bot.style.piece_time * random.uniform(1 - TIME_SPREAD, 1 + TIME_SPREAD)
            )
        heat.tick(now)
    return heat
