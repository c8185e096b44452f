"""A quiz and a Tetris game under way together, and what was told beside what was stored."""

from tests.cluster.guests import QuizHost, QuizPlayer, TetrisHost, TetrisPlayer
from tests.support.server import until

QUESTION = {
    "type": "choice",
    "text": "Which?",
    "seconds": 60,
    "options": [{"text": city} for city in ("Vienna", "Graz", "Linz", "Salzburg")],
    "correct": [0],
}
STORED_ANSWERS = """
from quiz.models import Answer
result = list(Answer.objects.filter(game__code={code!r}).values_list("seat", "turn", "value"))
"""
RUNNER = """
from rooms.models import SavedRoom, Worker
name = SavedRoom.objects.get(game__code={code!r}).worker
result = Worker.objects.filter(name=name).values_list("pid", flat=True).first()
"""
RECOVERY_SECONDS = 90


def quiz_file(questions):
    rounds = [{"title": "Round", "questions": [QUESTION] * questions}]
    return {"format": "gamenight-quiz", "version": 1, "title": "Long", "rounds": rounds}


class Party:
    def __init__(self, servers, questions=400):
        self.server = servers[0]
        self.account = account = self.server.account()
        self.quiz = account.create_game("quiz", quiz=account.import_quiz(quiz_file(questions)))
        self.tetris = account.create_game("tetris", goal="time", seconds=3600)
        self.quiz_host = QuizHost(servers, self.quiz, "Host", account)
        self.wells = [TetrisHost(servers, self.tetris, "Host", account)]
        # The hosts enter first, so the first server runs both rooms.
        until(lambda: self.quiz_host.welcomes and self.wells[0].welcomes)
        spread = [servers[n % len(servers) :] + servers[: n % len(servers)] for n in range(6)]
        self.players = [QuizPlayer(order, self.quiz, f"P{n}") for n, order in enumerate(spread)]
        self.wells += [TetrisPlayer(spread[n], self.tetris, f"T{n}") for n in (1, 2)]
        self.everyone = [self.quiz_host, *self.players, *self.wells]

    def __enter__(self):
        until(lambda: all(guest.welcomes for guest in self.everyone))
        self.quiz_host.playing = self.wells[0].starting = True
        self.play_on()
        return self

    def __exit__(self, *exception):
        for guest in self.everyone:
            guest.done.set()
        for guest in self.everyone:
            guest.join()
            if guest.failure:
                raise guest.failure

    def progress(self):
        return [len(p.acknowledged) for p in self.players] + [w.placed for w in self.wells]

    def play_on(self):
        """Wait until every player has had two more moves confirmed."""
        before = self.progress()
        until(
            lambda: all(now >= old + 2 for now, old in zip(self.progress(), before, strict=True)),
            RECOVERY_SECONDS,
        )

    def runner_pid(self):
        return self.server.run(RUNNER.format(code=self.quiz))

    def finish_and_compare(self):
        self.quiz_host.ending = True
        for well in self.wells:
            well.resigning = True
        until(lambda: all(guest.final for guest in (self.quiz_host, *self.wells)))
        assert all(len(guest.seats) == 1 for guest in (*self.players, *self.wells))

        stored = {tuple(row) for row in self.server.run(STORED_ANSWERS.format(code=self.quiz))}
        told = {
            (min(player.seats), turn, str(value))
            for player in self.players
            for turn, value in list(player.acknowledged.items())
        }
        assert told <= stored
        scores = {row["name"]: row["score"] for row in self.account.results(self.quiz)}
        until(lambda: scores == {p.entry["userName"]: p.final for p in self.players})

        results = [(r["name"], r["rank"], r["score"]) for r in self.account.results(self.tetris)]
        assert len(results) == len(self.wells)
        assert all(well.final == results for well in self.wells)
        assert not {"unreachable", "out_of_order"} & {e for w in self.wells for e in w.errors}
        return len(told)

    @property
    def most_play_lost_ms(self):
        return max(max(well.lost_ms) for well in self.wells)
