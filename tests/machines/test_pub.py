"""A pub quiz under every move of the host's and the tables', with latecomers and crashes."""

import msgspec
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from quiz import library
from quiz.rules.document import parse_quiz
from quiz.rules.pub.play import HAND_IN_MS
from rooms.running import store
from tests.machines.support import Machine, Night, first
from tests.machines.test_quiz import VALUES, lasting, picks, plain, variants
from tests.quiz import playing as q
from tests.quiz.playing import choice, latest, rows_of
from tests.support.table import Table

ROUNDS = [[q.TYPED, q.SLIDE, q.NUMBER], [q.SLIDE], [q.GAPS, q.POLL], [choice()]]
TYPES = [question["type"] for questions in ROUNDS for question in questions]
ROUND_OF = [n for n, questions in enumerate(ROUNDS) for _question in questions]
GUESTS = 5
rounds = st.integers(0, len(ROUNDS) - 1)


class Pub(Machine):
    @initialize(show=st.booleans(), in_night=st.booleans())
    def create(self, show, in_night):
        quiz = library.save_document(parse_quiz(q.quiz_file(*ROUNDS)), self.owner)
        settings = {"quiz": quiz.pk, "pace": "sheet", "show": show}
        self.night = Night(self.owner, GUESTS) if in_night else None
        if self.night:
            self.table, self.passes = self.night.open("quiz", **settings)
        else:
            self.table = Table.create(self.owner, "quiz", **settings)
            self.passes = {f"P{number}": None for number in range(GUESTS)}
        self.host, self.screen = self.table.host(), self.table.watch(projector=True)
        self.players, self.written, self.jokers, self.paper = [], {}, {}, {}
        for _guest in range(3):
            self.join()
        self.command("NEXT")

    # The tables

    @precondition(lambda self: self.passes and not self.table.room.over)
    @rule()
    def join(self):
        name, token = self.passes.popitem()
        self.players.append(self.table.join(name, token=token))

    @rule(pick=picks, variants=st.lists(variants | st.none(), min_size=3, max_size=GUESTS))
    def write(self, pick, variants):
        asked = self.state()["sheet"]["asked"]
        for player, variant in zip(self.players if asked else [], variants, strict=False):
            turn, index = (asked[-1 - pick % len(asked)][part] for part in ("turn", "index"))
            if variant is None:
                if player.refusal("ERASE", turn=turn) is None:
                    self.written.pop((player.seat, index), None)
                continue
            player.send("ANSWER", turn=turn, value=VALUES[TYPES[index]][variant])
            self.table.advance(110)
            if (saved := player.last("ANSWERED")) and saved["turn"] == turn and self.is_open():
                self.written[player.seat, index] = saved["value"]

    @rule(pick=picks, round_=rounds | st.none(), by_host=st.booleans())
    def play_a_joker(self, pick, round_, by_host):
        player, played = self.players[pick % len(self.players)], self.state()["desk"]["played"]
        sender, seat = (self.host, self.seat(pick)) if by_host else (player, player.seat)
        if sender.refusal("JOKER", round=round_, seat=seat if by_host else None) is None:
            assert by_host or played.keys().isdisjoint({str(round_), str(self.jokers.get(seat))})
            self.jokers[seat] = round_
        self.table.advance(110)

    # The host

    @rule(steps=st.integers(1, 6), variants=st.lists(variants, min_size=3, max_size=GUESTS))
    def play_on(self, steps, variants):
        """Most of an evening is this. It stops short of the end, where ties are broken."""
        for _step in range(steps):
            state = self.state()
            if state["desk"]["ties"] or not self.command("NEXT"):
                self.move("CLOSE" if self.is_open() else "RESUME")
                self.wait(HAND_IN_MS)
            elif self.is_open():
                self.write(0, variants)

    @rule(name=st.sampled_from(["CLOSE", "RESUME", "SKIP", "REPLAY", "BREAK", "MARKS", "PAUSE"]))
    def move(self, name):
        state = self.state()
        self.command(name, minutes=1, round=0, index=max(state["sheet"]["showing"] - 2, 0))

    @rule(
        name=st.sampled_from(["MARK", "MARK", "VOID", "REKEY", "ACCEPT"]),
        pick=picks,
        variant=variants,
    )
    def correct(self, name, pick, variant):
        index = pick % max(self.table.match.play.position.upcoming, 1)
        value = VALUES[TYPES[index]][variant]
        key = [value] if TYPES[index] in ("choice", "typed") else value
        self.command(name, index=index, value=value, key=key, credit=pick % 3 / 2, void=variant > 0)

    @rule(pick=picks, round_=rounds, points=st.sampled_from([1000, 500, None]))
    def score_a_paper_team(self, pick, round_, points):
        if not self.night and self.command("ADD_PAPER_TEAM", name=f"Paper {pick % 2}"):
            self.paper[self.state()["desk"]["tables"][-1]["seat"]] = {}
        seat = max(self.paper, default=1)
        if self.command("PAPER_SCORE", seat=seat, round=round_, points=points):
            self.paper[seat][round_] = points or 0

    @precondition(lambda self: self.state()["desk"]["ties"])
    @rule(guesses=st.lists(variants, min_size=2, max_size=GUESTS), close=st.booleans())
    def break_a_tie(self, guesses, close):
        before, [tie, *_others] = self.scores(), self.state()["desk"]["ties"]
        assert self.command("TIEBREAK", rank=tie["rank"], text="How many?", answer=0)
        guessed = dict(zip(tie["seats"], guesses, strict=False))
        for seat, value in guessed.items():
            assert self.command("GUESS", seat=seat, value=value)
        if close:
            assert self.command("CLOSE")
            after = self.scores()
            for seat, (score, rank) in before.items():
                nearer = sum(guess < guessed.get(seat, 9) for guess in guessed.values())
                assert after[seat] == (score, rank + nearer * (seat in tie["seats"]))

    @precondition(lambda self: len(self.players) > 2)
    @rule(pick=picks)
    def remove(self, pick):
        assert self.command("REMOVE_PLAYER", seat=self.players.pop(pick % len(self.players)).seat)

    # The world

    @rule(milliseconds=st.sampled_from([HAND_IN_MS, 90_000]))
    def wait(self, milliseconds):
        self.table.advance(milliseconds)

    @rule()
    def crash(self):
        self.table.restart()
        for guest in (self.host, self.screen, *self.players):
            guest.connect()
        if self.night:
            self.night.restart()

    def finish(self):
        self.wait(HAND_IN_MS)
        self.command("END")
        self.a_restored_room_equals_the_live_one()
        code = self.table.code
        winners = self.stored_winners(code)
        for guest in (self.screen, *self.players):
            assert first(latest(guest, "SUMMARY")["standings"]["players"]) == winners
        rows = rows_of(self.browser.get(f"/games/{code}/report.csv"))
        if rows and "Score" in rows[0]:
            assert [(float(row["Score"]) * 1000, int(row["Rank"])) for row in rows] == sorted(
                self.scores().values(), key=lambda each: each[1]
            )
        if self.night:
            assert self.night.latest_winners() == winners

    # Invariants

    @invariant()
    def the_latest_answer_stands_and_scores_add_up(self):
        sheet, scores = self.state()["sheet"], self.scores()
        shown = {each["index"] for each in self.screen.all("REVEAL")}
        for player in self.players:
            seat, own = player.seat, self.state(player)
            entries = dict(player.send("REVIEW"))["REVIEW"]["entries"]
            given = {each["index"]: each["answer"] and each["answer"]["value"] for each in entries}
            assert sheet["phase"] == "finished" or given.keys() <= shown
            answers = own["written"]["answers"]
            given |= {each["index"]: answers.get(str(each["turn"])) for each in sheet["asked"]}
            assert given == {index: self.written.get((seat, index)) for index in given}
            if sheet["phase"] != "reveal":
                assert not (own["me"]["answer"] and own["me"]["answer"]["credit"] is not None)
            total = sum(
                int((each["answer"]["credit"] or 0) * 2)
                * self.half_point(seat, ROUND_OF[each["index"]])
                for each in entries
                if each["answer"] and not each["void"]
            )
            assert latest(player, "ME")["score"] == scores[seat][0] == total
        for seat, typed in self.paper.items():
            halves = (points // 500 * self.half_point(seat, n) for n, points in typed.items())
            assert scores[seat][0] == sum(halves)

    @invariant()
    def a_restored_room_equals_the_live_one(self):
        restored = store.load(self.table.game.pk)
        restored.now = self.table.now
        for viewer in self.table.room.viewers.values():
            live, loaded = (lasting(room, viewer) for room in (self.table.room, restored))
            for part in live:
                assert loaded[part] == live[part], part

    # Looking and asking

    def command(self, event, **data):
        done = self.host.refusal(event, **data) is None
        self.table.advance(110)
        return done

    def state(self, player=None):
        viewers = self.table.room.viewers.values()
        host = next(each for each in viewers if each.is_host)
        viewer = self.table.room.seats[player.seat].viewer if player else host
        return plain(msgspec.structs.replace(self.table.match.snapshot(viewer), sealed=[]))

    def is_open(self):
        return self.table.match.play.phase in ("open", "closing")

    def scores(self):
        rows = self.state()["scores"]["players"]
        return {seat: (score, rank) for seat, score, rank, *_rest in rows}

    def seat(self, pick):
        return [*self.table.room.seats][pick % len(self.table.room.seats)]

    def half_point(self, seat, round_):
        return 1000 if self.jokers.get(seat) == round_ else 500


def test_a_pub_quiz_holds_its_invariants_whatever_happens(owner):
    Pub.run(owner, games=10, steps=30)
