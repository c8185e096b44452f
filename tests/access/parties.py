"""What a fuzz must know of each game to get through all its phases: a few honest moves."""

import msgspec

from quiz import library
from quiz.rules.document import parse_quiz
from tests.quiz import playing
from tests.tetris.helpers import Client


class Party:
    def __init__(self, random):
        self.random = random

    def settings(self, owner):
        return {}

    def known(self, table, guest):
        """The right values of some fields, without which most messages would stop at one check."""
        return {}

    def host_move(self, table):
        raise NotImplementedError

    def player_move(self, table, guest):
        return None

    def ending_move(self, table):
        """What the host does, again and again as time passes, to bring the game to its end."""
        return self.host_move(table)

    def ranked(self, table):
        """The seats that have a result at the end."""
        return set(table.room.seats)

    def pick(self, **choices):
        return {name: self.random.choice(values) for name, values in choices.items()}


class Quiz(Party):
    def settings(self, owner):
        questions = [playing.choice(), playing.choice(seconds=0, points=0), playing.TRUE_FALSE]
        questions += [playing.MULTI, playing.TYPED, playing.NUMBER, playing.ORDER]
        questions += [playing.POLL, playing.SLIDE, playing.NUMBER | {"tolerance": 10}]
        self.random.shuffle(questions)
        file = parse_quiz(playing.quiz_file(questions[:2], [], questions[2:6]))
        pace = self.random.choice(["host", "auto", "sheet"])
        return {"quiz": library.save_document(file, owner).pk, "pace": pace} | self.pick(
            show=[True, False],
            standings=["question", "round", "never"],
            scoring=["speed", "flat"],
            teams=["off", "shared"] if pace == "sheet" else ["off", "shared", "own"],
            **dict.fromkeys(["streak_bonus", "auto_close", "shuffle", "late_join"], (True, False)),
        )

    def known(self, table, guest):
        play = table.match.play
        asked = [turn.index for turn in play.ledger.turns] or [0]
        right = {"turn": len(play.ledger.turns), "step": play.position.step}
        return right | self.pick(index=asked, team=[0, 1])

    def host_move(self, table):
        return self.random.choice(["NEXT", "NEXT", "CLOSE", "RESUME"]), {}

    def player_move(self, table, guest):
        values = [0, 1, [0, 2], self.random.sample(range(4), 4), "sao paulo", "Rio", 200, 206.5]
        turn = len(table.match.ledger.turns)
        return "ANSWER", {"turn": turn, "value": self.random.choice(values)}

    def ending_move(self, table):
        return self.random.choice(["END", "END", "NEXT", "RESUME"]), {}


class Homework(Quiz):
    def settings(self, owner):
        return {"quiz": super().settings(owner)["quiz"], "pace": "self"} | self.pick(
            reveal=["question", "end", "deadline"],
            attempts=[1, 3, 20],
            counts=["fair", "best", "first", "last"],
            **dict.fromkeys(["clock", "own_order", "shuffle"], (True, False)),
        )

    def known(self, table, guest):
        attempts = table.match.homework.attempts.get(guest.seat, [])
        later = self.pick(**dict.fromkeys(["deadline", "until"], self._moments(table)))
        return {"attempt": len(attempts), "opens": None} | later | self.pick(index=range(6))

    def host_move(self, table):
        return "SET_TIMES", {"opens": None} | self.pick(deadline=self._moments(table))

    def player_move(self, table, guest):
        homework = table.match.homework
        attempt = homework.unfinished(guest.seat)
        if attempt is None or attempt.index is None:
            return "GO_ON", {"attempt": len(homework.attempts.get(guest.seat, [])) + (not attempt)}
        values = [None, 0, 1, [0, 2], self.random.sample(range(4), 4), "sao paulo", "Rio", 200]
        return "ANSWER", {"attempt": attempt.number, "index": attempt.index} | self.pick(
            value=values
        )

    def ending_move(self, table):
        return "END", {}

    def ranked(self, table):
        return set(table.match.homework.attempts)

    def _moments(self, table):
        return [table.now + ahead for ahead in (5000, 60_000, 3_600_000)]


class Tetris(Party):
    def settings(self, owner):
        return self.pick(
            mode=["straight", "last_man_standing", "championship", "championship"],
            goal=["score", "time"],
            target_score=[100, 10_000],
            seconds=[2, 15],
            cut_seconds=[2, 10],
            grace_seconds=[1, 10],
            best_of=[1, 3],
            attacks=[True, False],
            max_players=[2, 5, 7],
            level=[1, 20],
        )

    def known(self, table, guest):
        well = self._well(table, guest)
        return {"epoch": well.epoch, "n": well.n, "garbage": well.inbox.last_batch} if well else {}

    def host_move(self, table):
        if len(table.room.seats) < 2:
            return "ADD_BOTS", {"strength": "easy"}
        return "START_TETRIS_GAME", {}

    def player_move(self, table, guest):
        if self._well(table, guest) is None:
            return None
        viewer = table.room.seats[guest.seat].viewer
        state = viewer and table.match.snapshot(viewer).well
        client = Client("medium")
        if state:
            client.hear("WELL", msgspec.to_builtins(state))
        return client.move()

    def _well(self, table, guest):
        play = table.match.play
        heat = play and guest.seat in table.room.seats and play.contest.heat_of.get(guest.seat)
        return heat.wells[guest.seat] if heat else None


class Number(Party):
    def settings(self, owner):
        return self.pick(round_seconds=[5, 30])

    def known(self, table, guest):
        return {"round": table.match.game.round}

    def host_move(self, table):
        return "START_GAME", {}

    def player_move(self, table, guest):
        return "SUBMIT_NUMBER", self.known(table, guest) | {"number": self.random.randint(1, 100)}


class Night(Party):
    def known(self, table, guest):
        kind = self.random.choice(["quiz", "tetris", "numbergame"])
        return {"game": kind, "id": table.match.night.last_id}

    def host_move(self, table):
        if lineup := table.match.night.lineup:
            return "PLAY_GAME", {"id": lineup[0].id}
        kind = self.random.choice(["quiz", "tetris", "numbergame"])
        settings = PARTIES[kind](self.random).settings(table.game.owner)
        return "ADD_GAME", {"game": kind, "settings": settings}

    def ending_move(self, table):
        return self.random.choice([("END_NIGHT", {}), self.host_move(table)])


class PartyNow(Party):
    def settings(self, owner):
        return self.pick(minutes=[20, 40, 60], children=[True, False])

    def host_move(self, table):
        return ("RESUME_PARTY" if table.room.started else "START_PARTY"), {}

    def ending_move(self, table):
        if not table.room.started:
            table.join(f"Latecomer {len(table.room.seats)}")
        return ("END_NIGHT" if table.room.started else "START_PARTY"), {}


PARTIES = {"quiz": Quiz, "tetris": Tetris, "numbergame": Number, "night": Night, "party": PartyNow}
