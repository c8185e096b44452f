"""A quiz under every host move and correction, with guests coming and going, and crashes."""

import re

import msgspec
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from quiz import library
from quiz.live.match import QuizMatch
from quiz.rules.document import parse_quiz
from rooms.core.commands import Who, commands_of
from rooms.running import store
from tests.machines.answers import Answers
from tests.machines.support import Machine, Night, first
from tests.quiz import playing as q
from tests.quiz.playing import choice, latest, rows_of
from tests.support.table import Table

ROUNDS = [
    [choice(), q.SLIDE, q.GAPS, q.NUMBER, q.TYPED],
    [q.SLIDE],
    [q.MATCHING, q.POLL, q.MULTI | {"partial": True}, choice(seconds=0)],
]
TYPES = [question["type"] for questions in ROUNDS for question in questions]
VALUES = {
    "choice": [1, 0, 2],
    "number": [206, 200, -10],
    "typed": ["sao paulo", "Rio", "San Paulo"],
    "poll": [0, 1, 1],
    "multi": [[0, 2], [0], [1]],
    "gaps": [["Rome", 0, "Italy"], ["Rhome", 1, None], ["Roma", None, "Spain"]],
    "matching": [[0, 1, 2, 3], [4, 3, None, 0], [1, 1, 2, 4]],
    "slide": [0, 0, 0],
}
GUESTS = 7
MOVES = ["NEXT", "CLOSE", "PAUSE", "RESUME", "ADD_TIME", "SKIP", "REPLAY"]
CORRECTIONS = ["VOID", "REKEY", "ACCEPT", "HIDE", "CHECK"]
PERSONAL = ["ADJUST", "EXTRA_TIME", "SET_TEAM"]
# test_pub.py makes these.
PUB = ["MARKS", "MARK", "BREAK", "TIEBREAK", "ADD_PAPER_TEAM", "PAPER_SCORE"]

picks = st.integers(0, 59)
variants = st.integers(0, 2)
SETTINGS = st.fixed_dictionaries(
    {
        "teams": st.sampled_from(["own", "off", "shared"]),
        "team_names": st.just("Red, Blue, Green"),
        "scoring": st.sampled_from(["speed", "flat"]),
        "standings": st.sampled_from(["question", "round"]),
        **dict.fromkeys(["streak_bonus", "auto_close", "shuffle"], st.booleans()),
    }
)


class Quiz(Machine):
    @initialize(settings=SETTINGS, in_night=st.booleans())
    def create(self, settings, in_night):
        quiz = library.save_document(parse_quiz(q.quiz_file(*ROUNDS)), self.owner)
        self.night = Night(self.owner, GUESTS) if in_night else None
        if self.night:
            self.table, self.passes = self.night.open("quiz", quiz=quiz.pk, **settings)
        else:
            self.table = Table.create(self.owner, "quiz", quiz=quiz.pk, **settings)
            self.passes = {f"P{number}": None for number in range(GUESTS)}
        self.host, self.screen = self.table.host(), self.table.watch(projector=True)
        self.players, self.away = {}, set()
        self.answers, self.heard, self.adjustments = Answers(), 0, {}
        for _guest in range(3):
            self.join()

    # Guests

    @precondition(lambda self: self.passes and not self.table.room.over)
    @rule()
    def join(self):
        """Joining changes nobody's past score."""
        before = self.scores()
        name, token = self.passes.popitem()
        self.players[name] = self.table.join(name, token=token)
        assert before.items() <= self.scores().items()

    @precondition(lambda self: self.players)
    @rule(pick=picks, saying_so=st.booleans())
    def leave_or_return(self, pick, saying_so):
        player, before = self.player(pick), self.scores()
        if player in self.away:
            player.connect()
        elif saying_so and self.table.room.started:
            assert player.refusal("LEAVE_GAME") is None
        else:
            player.drop()
        self.away ^= {player}
        assert self.scores() == before

    @rule(variants=st.lists(variants | st.none(), min_size=2, max_size=GUESTS))
    def answer(self, variants):
        opening = latest(self.screen, "OPEN")
        for player, variant in zip(self.present(), variants, strict=False):
            if opening and variant is not None:
                value = VALUES[TYPES[opening["index"]]][variant]
                replies = dict(player.send("ANSWER", turn=opening["turn"], value=value))
                if "ANSWERED" in replies and opening["index"] == self.open_index():
                    value = replies["ANSWERED"]["value"]
                    self.answers.acknowledged(opening["index"], player.seat, value)

    # The host

    @rule(variants=st.lists(variants, min_size=3, max_size=GUESTS), close=st.booleans())
    def play_on(self, variants, close):
        """Most of an evening is this, and the other rules need somewhere to happen."""
        for _move in range(3):
            if self.open_index() is None and self.state()["host"]["next"] != "end":
                self.move("NEXT")
        self.answer(variants)
        if close:
            self.move("CLOSE")
            self.wait(600)

    @rule(name=st.sampled_from(MOVES))
    def move(self, name):
        replayed = self.table.match.play.ledger.turns[-1:]
        if self.command(name, seconds=5):
            if name == "SKIP":
                self.answers.skipped()
            elif name == "REPLAY":
                self.answers.replayed(replayed[0].index)
        self.listen()

    @rule(pick=picks)
    def replay_an_earlier_question(self, pick):
        index = self.reached(pick)
        if self.command("REPLAY", index=index):
            self.answers.replayed(index)
        self.listen()

    @rule(name=st.sampled_from(CORRECTIONS), pick=picks, variant=variants, yes=st.booleans())
    def correct(self, name, pick, variant, yes):
        index = self.reached(pick)
        value = VALUES[TYPES[index]][variant]
        key = [value] if TYPES[index] in ("choice", "typed") else value
        if TYPES[index] in ("gaps", "matching"):
            key, value = [[piece] for piece in value], value[0] if name == "HIDE" else [0, value[0]]
        data = {"index": index, "value": value, "key": key, "void": yes, "accept": yes, "hide": yes}
        if self.command(name, **data) and name == "VOID":
            self.answers.void = self.answers.void - {index} | ({index} if yes else set())
        self.listen()

    @precondition(lambda self: self.players)
    @rule(pick=picks, points=st.sampled_from([600, -250, 0, 1]))
    def adjust(self, pick, points):
        seat = self.player(pick).seat
        assert self.command("ADJUST", seat=seat, points=points)
        self.adjustments[seat] = points

    @precondition(lambda self: self.players)
    @rule(pick=picks, factor=st.sampled_from([2, 1]))
    def give_extra_time(self, pick, factor):
        assert self.command("EXTRA_TIME", seat=self.player(pick).seat, factor=factor)

    @precondition(lambda self: self.players and self.table.match.settings.team_list)
    @rule(pick=picks, team=variants, from_now=st.booleans())
    def change_team(self, pick, team, from_now):
        before = self.scores()
        assert self.command("SET_TEAM", seat=self.player(pick).seat, team=team, from_now=from_now)
        after = self.scores()
        unchanged = [name for name in before.keys() & after if from_now or name in self.players]
        assert all(before[name] == after[name] for name in unchanged)

    @precondition(lambda self: len(self.players) > 2)
    @rule(pick=picks)
    def remove(self, pick):
        removed = self.player(pick)
        assert self.command("REMOVE_PLAYER", seat=removed.seat)
        self.players = {name: each for name, each in self.players.items() if each is not removed}
        self.answers.removed(removed.seat)

    @precondition(lambda self: len(self.answers.revealed) > 2)
    @rule()
    def end(self):
        if self.command("END"):
            self.answers.ended()

    # The world

    @rule(milliseconds=st.sampled_from([300, 5000, 30_000]))
    def wait(self, milliseconds):
        self.table.advance(milliseconds)
        self.listen()

    @rule()
    def crash(self):
        """No question that was open is lost, and it waits for the host."""
        self.table.restart()
        for guest in (self.host, self.screen, *self.present()):
            guest.connect()
        if self.night:
            self.night.restart()
        if self.open_index() is not None:
            assert "RESUME" in self.state()["host"]["can"]

    def finish(self):
        self.wait(600)
        self.end()
        assert self.state()["phase"] == "finished"
        self.an_acknowledged_answer_counts_until_the_host_drops_it()
        self.a_restored_room_equals_the_live_one()
        self.all_name_the_same_winner()

    # Invariants

    @invariant()
    def an_acknowledged_answer_counts_until_the_host_drops_it(self):
        self.listen()
        state, expected = self.state(), self.answers
        waiting = [(each["index"], each["answered"]) for each in reversed(state["host"]["held"])]
        if (index := self.open_index()) is not None:
            waiting.append((index, state["progress"]["answered"]))
        assert waiting == [(index, len(each)) for index, each in expected.unrevealed.items()]

        for player in self.present():
            entries = dict(player.send("REVIEW"))["REVIEW"]["entries"]
            given = {each["index"]: each["answer"] and each["answer"]["value"] for each in entries}
            assert given == {i: each.get(player.seat) for i, each in expected.revealed.items()}
            assert {each["index"] for each in entries if each["void"]} == expected.void
            marks = [(each["answer"], each["void"]) for each in entries if each["answer"]]
            assert all((a["points"] > 0) == bool(a["credit"] and not void) for a, void in marks)
            total = sum(a["points"] for a, _void in marks) + self.adjustments.get(player.seat, 0)
            assert latest(player, "ME")["score"] == total

    @precondition(lambda self: self.state()["phase"] != "closing")
    @invariant()
    def a_restored_room_equals_the_live_one(self):
        """Closing is not saved: after a crash the question is paused instead."""
        restored = store.load(self.table.game.pk)
        restored.now = self.table.now
        for viewer in self.table.room.viewers.values():
            live, loaded = (lasting(room, viewer) for room in (self.table.room, restored))
            for part in live:
                assert loaded[part] == live[part], part

    def all_name_the_same_winner(self):
        code = self.table.code
        winners = self.stored_winners(code)
        for guest in (self.screen, self.host, *self.present()):
            standings = latest(guest, "SUMMARY")["standings"]
            assert first(standings["teams"] or standings["players"]) == winners

        report = self.browser.get(f"/games/{code}/report/").context["report"]
        teams = report.standings.teams if report.standings else []
        assert not teams or first(msgspec.to_builtins(teams)) == winners
        stored = self.table.game.results.values_list("participant__seat", "mark")
        assert {line.seat: line.marked.mark for line in report.lines} == dict(stored)
        rows = rows_of(self.browser.get(f"/games/{code}/report.csv"))
        name, rank = ("Team", "Team rank") if teams else ("Name", "Rank")
        top = [row for row in rows if row[rank] == "1" and winners]
        assert {row[name] for row in top} == winners
        assert top == rows[: len(top)]
        for row in rows:
            rights = [cell for heading, cell in row.items() if re.fullmatch(r"Q\d+ right", heading)]
            points = [int(cell or 0) for key, cell in row.items() if key.endswith(" points")]
            assert int(row["Right"]) == rights.count("1")
            assert int(row["Score"]) == sum(points) + int(row["Adjustment"])
        if self.night:
            assert self.night.latest_winners() == {row["Name"] for row in top}

    # Looking and asking

    def command(self, event, **data):
        done = self.host.refusal(event, **data) is None
        # Until the opening instant, if there is one.
        self.table.advance(110)
        return done

    def listen(self):
        """Follow openings and reveals as the projector does."""
        for event, data in self.screen.events[self.heard :]:
            if event == "OPEN" and TYPES[data["index"]] != "slide":
                self.answers.opened(data["index"])
            elif event == "REVEAL":
                self.answers.shown(data["index"])
        self.heard = len(self.screen.events)

    def state(self):
        [viewer] = (each for each in self.table.room.viewers.values() if each.is_host)
        return plain(self.table.match.snapshot(viewer))

    def open_index(self):
        state = self.state()
        index = state["open"]["index"] if state["phase"] in ("open", "closing") else None
        return None if index is None or TYPES[index] == "slide" else index

    def scores(self):
        """Of teams and of players, by name."""
        scores, seats = self.state()["scores"], self.table.room.seats
        teams = {team["name"]: team["score"] for team in scores["teams"]}
        return teams | {seats[seat].name: score for seat, score, *_rest in scores["players"]}

    def reached(self, pick):
        return pick % max(self.table.match.play.position.upcoming, 1)

    def player(self, pick):
        return [*self.players.values()][pick % len(self.players)]

    def present(self):
        return [player for player in self.players.values() if player not in self.away]


def plain(data):
    return msgspec.json.decode(msgspec.json.encode(data))


def lasting(room, viewer):
    """A snapshot without its boxes, whose nonces differ, and with the opening instant rounded."""
    state = plain(room.match.snapshot(viewer))
    if state["timer"]:
        state["timer"]["at"] = state["open"]["at"]
    return state | {"sealed": [box["index"] for box in state["sealed"]]}


def test_the_machine_makes_every_move_that_a_host_can():
    moves = {name for name, each in commands_of(QuizMatch).items() if each.who is Who.HOST}
    # These change no score or phase. tests/quiz/test_talk.py takes them through restarts.
    moves -= {"ENTRIES", "MODERATE", "SHOW_LIVE"}
    assert moves == {*MOVES, *CORRECTIONS, *PERSONAL, *PUB, "END"}


def test_a_quiz_holds_its_invariants_whatever_happens(owner):
    Quiz.run(owner, games=25, steps=40)
