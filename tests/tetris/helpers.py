"""Ways to set up wells and to play them."""

from random import Random

import msgspec

from tetris.rules.board import Board
from tetris.rules.bots import Bot
from tetris.rules.messages import Batch, Placement, Refused, WellState
from tetris.rules.modes import TimeTrial


def board(*rows):
    """Rows from the top down."""
    return Board("".join(reversed(rows)))


def begun(mode=TimeTrial, players=2, pieces="", seed=1, **settings):
    heat = mode(1, seed, 0, pieces=pieces * 70, **settings)
    heat.begin(list(range(1, players + 1)))
    heat.notices.clear()
    return heat


def place(heat, seat, path, now=0, **fields):
    """Place the next piece, and return the fault that it was refused for, if any."""
    well, before = heat.wells[seat], len(heat.notices)
    fields = {"epoch": well.epoch, "n": well.n, "garbage": well.inbox.last_batch} | fields
    heat.place(seat, Placement(path=path, **fields), now)
    refusals = [notice for _, notice in heat.notices[before:] if isinstance(notice, Refused)]
    return refusals[0].code if refusals else None


def told(heat, seat, kind):
    return [notice for to, notice in heat.notices if to == seat and isinstance(notice, kind)]


def clear_four(heat, seat, now=0):
    """Score a four-line clear, not a perfect one. The current piece must be an I."""
    heat.wells[seat].board = board("G.........", *["GGGGGGGGG."] * 4)
    assert place(heat, seat, "CRRRRH", now) is None


def as_step(event, data):
    """The step that an event brings, if any. A LOCK has no time and no total of lines."""
    if event == "LOCK":
        seat, n, piece, cells, cleared, score, hold, *bonus = data
        bonus = bonus or [0, "", 0, False, False]
        return ["lock", seat, None, n, piece, cells, cleared, score, None, *bonus, hold]
    return data["step"] if event == "STEP" else None


def steps_of(guest):
    return [step for event, data in guest.events if (step := as_step(event, data))]


def standings_of(guest):
    """The standings that a guest has, from its snapshot and the events since."""
    standings = None
    for event, data in guest.events:
        if event == "TETRIS_GAME_SESSION_DATA":
            standings = data["state"]["standings"]
        elif event == "UPDATED_ROOM_MEMBER_STATE":
            standings = data
        elif event == "SCORES":
            listed, members = {member["seat"]: member for member in standings["members"]}, []
            for rank, (seat, score, lines, *card) in enumerate(data["scores"], 1):
                if card:
                    newcomer = {"name": card[0], "picture": card[1], "state": "playing"}
                    listed[seat] = {"seat": seat, **newcomer}
                members.append({**listed[seat], "rank": rank, "score": score, "lines": lines})
            changed = {"members": members, "alive": data["alive"], "teams": data.get("teams", [])}
            standings = standings | changed
    return standings


def painted(steps):
    """Each seat's board, from steps alone, as a replay viewer draws it."""
    boards = {}
    for kind, seat, _at, *rest in steps:
        rows = boards.setdefault(seat, [["."] * 10 for _ in range(40)])
        if kind == "lock":
            _n, piece, cells, cleared = rest[:4]
            for cell in cells:
                rows[cell // 10][cell % 10] = piece
            for y in reversed(cleared):
                del rows[y]
                rows.append(["."] * 10)
        elif kind == "raise":
            for hole in rest[0]:
                rows.insert(0, ["." if x == hole else "G" for x in range(10)])
                rows.pop()
        elif kind == "answer":
            rows[:] = rows[rest[3] :] + [["."] * 10 for _ in range(rest[3])]
    return {seat: "".join(map("".join, rows)).rstrip(".") for seat, rows in boards.items()}


class Client:
    """A bot that knows only the events it is given."""

    def __init__(self, strength="hard", seed=0):
        self.strength, self.random = strength, Random(seed)
        self.bot = None

    def hear(self, event, data):
        if event == "WELL":
            well = msgspec.convert(data, WellState)
            self.bot = None if well.out else Bot(well, self.strength, self.random)
        elif self.bot and event == "DEAL":
            self.bot.deal(data["pieces"])
        elif self.bot and event == "GARBAGE":
            self.bot.receive(Batch(data["batch"], data["holes"]))

    def move(self):
        """The next event to send, if there is one."""
        if self.bot is None or len(self.bot.queue) < 2:
            return None
        if placement := self.bot.play():
            return "PLACE", msgspec.to_builtins(placement)
        epoch, self.bot = self.bot.epoch, None
        return "USER_GAME_OVER", {"epoch": epoch}


def play(table, guests, milliseconds, every=250):
    """Let guests at a table play from their last WELL on, until the time is up or the game over."""
    for _ in range(milliseconds // every):
        table.advance(every)
        for guest in guests:
            if not hasattr(guest, "client"):
                guest.client, guest.heard = Client("medium", guest.seat), 0
            for event, data in guest.events[guest.heard :]:
                if event == "TETRIS_GAME_SESSION_DATA" and data["state"]["well"]:
                    event, data = "WELL", data["state"]["well"]
                if event == "WELL":
                    guest.starts = data["starts"]
                guest.client.hear(event, data)
            guest.heard = len(guest.events)
            if guest.client.bot and table.now >= guest.starts and (move := guest.client.move()):
                assert guest.refusal(*move) is None
        if table.room.over:
            return
