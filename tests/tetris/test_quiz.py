"""Quiz Tetris in a room."""

import json
from random import Random

import pytest
from rest_framework.exceptions import ValidationError

from groups import hosting
from quiz import library
from quiz.models import Answer
from quiz.rules.document import parse_quiz
from rooms.core.draws import DRAWN
from rooms.games import lobby
from rooms.models import Group, Result
from tests.quiz import playing
from tests.quiz.playing import choice, quiz_file
from tests.support.table import Table
from tests.tetris.helpers import Client, board, painted, steps_of
from tetris import replays
from tetris.live.quizzing import CROWD_GATHERS, GRACE
from tetris.models import Replay
from tetris.rules.garbage import Attack
from tetris.rules.quizzing import LOOK, PENALTY_ROWS, POINTS, ROWS, SHELTER, THINK

CHOICES = [choice(f"Question {n}", explanation="On the Danube.") for n in range(8)]
TIMED = {"goal": "time", "seconds": 600}


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _bits: 1)
    monkeypatch.setattr("tetris.live.bots.Random", lambda: Random(1))


@pytest.fixture
def create(owner):
    def create(questions=CHOICES, **settings):
        quiz = library.save_document(parse_quiz(quiz_file(questions)), owner)
        return Table.create(owner, "tetris", quiz=quiz.pk, **TIMED | settings)

    return create


@pytest.fixture
def begin(create):
    def begin(questions=CHOICES, players=2, **settings):
        table = create(questions, **settings)
        guests = [table.host("P1")] + [table.join(f"P{n}") for n in range(2, players + 1)]
        assert guests[0].refusal("START_TETRIS_GAME") is None
        table.advance(3000)
        return table, guests

    return begin


def well_of(guest):
    return guest.table.match.play.contest.heat_of[guest.seat].wells[guest.seat]


def reach_question(guest):
    """Place pieces, once the well lets them, until it waits."""
    table, well = guest.table, well_of(guest)
    view = guest.reload().welcome["state"]["well"]
    table.advance(max(0, view["run"]["resumes"] - table.now, view["starts"] - table.now))
    while not well.waits:
        client = Client()
        client.hear("WELL", guest.reload().welcome["state"]["well"])
        assert guest.refusal(*client.move()) is None
    table.advance(250)
    return guest.last("QUESTION")


def texts(question):
    return [option["text"] for option in question["posed"]["question"]["options"]]


def reply(guest, text, after=THINK):
    question = guest.last("QUESTION")
    guest.table.advance(after)
    assert guest.refusal("ANSWER", id=question["id"], value=texts(question).index(text)) is None
    guest.table.advance(0)
    return guest.last("VERDICT")


def turn(guest, text):
    reach_question(guest)
    return reply(guest, text)


def wording(verdict):
    return verdict["question"]["posed"]["question"]["text"]


def top_out(guest):
    guest.send("USER_GAME_OVER", epoch=well_of(guest).epoch, topped_out=True)
    guest.table.advance(250)
    return guest.last("QUESTION")


def place(guest):
    well = well_of(guest)
    return guest.refusal("PLACE", epoch=well.epoch, n=well.n, path="H")


def test_a_well_waits_for_its_answer_and_then_for_the_key_to_be_read(begin):
    table, (ada, _bob) = begin()
    reach_question(ada)
    placed = well_of(ada).n
    assert place(ada) == "waiting"
    verdict = reply(ada, "Graz")
    assert verdict["resumes"] == table.now + LOOK
    assert place(ada) == "waiting"
    table.advance(LOOK)
    assert [place(ada), place(ada), place(ada)] == [None, None, "waiting"]
    assert well_of(ada).n == placed + 2


def test_the_key_goes_only_to_whoever_has_answered(begin):
    table, (ada, bob) = begin()
    watcher = table.watch(projector=True)
    question = reach_question(ada)
    assert ada.reload().welcome["state"]["quiz"]["question"] == question
    assert not any(word in json.dumps(ada.events) for word in ("Danube", "correct", '"key"'))
    assert watcher.reload().welcome["state"]["watching"]["boards"][0]["asked"]
    feedback = reply(ada, "Linz")["feedback"]
    assert feedback["key"] == [texts(question).index("Vienna")]
    assert feedback["explanation"] == "On the Danube."
    assert ada.reload().welcome["state"]["quiz"]["verdict"]["feedback"] == feedback
    for other in bob, watcher:
        assert "Vienna" not in json.dumps(other.reload().events)
        assert steps_of(other)[-1][0] == "answer"


def test_right_answers_score_more_in_a_row_and_clear_garbage_before_they_send_any(begin):
    _table, (ada, bob) = begin()
    reach_question(bob)
    effects = [turn(ada, "Vienna")["effect"] for _ in range(2)]
    assert [(each["points"], each["sent"]) for each in effects] == [
        *zip(POINTS, ROWS, strict=True)
    ][:2]
    effect = reply(bob, "Vienna")["effect"]
    assert (effect["cleared"], effect["sent"], bob.last("WELL")["waiting"]) == (ROWS[0], 0, ROWS[1])
    reach_question(ada)
    well_of(ada).board = board("TTT.......", "GGGG.GGGGG")
    effect = reply(ada, "Vienna")["effect"]
    assert (effect["cleared"], effect["sent"], ada.last("WELL")["board"]) == (1, ROWS[2] - 1, "TTT")


def test_a_missed_question_returns_and_only_the_first_answer_is_marked(begin, client, owner):
    table, (ada, bob) = begin()
    verdicts = [turn(ada, text) for text in ("Graz", "Vienna", "Vienna", "Vienna")]
    assert wording(verdicts[3]) == wording(verdicts[0])
    assert [verdict["question"]["again"] for verdict in verdicts] == [False] * 3 + [True]
    client.force_login(owner)
    assert "Vienna" not in client.get(f"/games/{table.code}/answers/").text
    for guest in ada, bob:
        guest.send("USER_GAME_OVER")
    assert list(Result.objects.order_by("rank").values_list("mark", flat=True)) == [2 / 3, None]
    best = ada.last("ALL_GAME_OVER")["standings"][0]
    assert (best["right"], best["questions"]) == (2, 3)
    assert sorted(Answer.objects.values_list("credit", flat=True)) == [0, 1, 1]
    stored = replays.read_page(Replay.objects.get(), [ada.seat], 0)["steps"]
    assert painted(stored)[ada.seat] == str(well_of(ada).board)

    assert f"/games/{table.code}/report/" in client.get(table.game.get_absolute_url()).text
    for page in "report", "answers":
        assert "Graz" in client.get(f"/games/{table.code}/{page}/").text


def test_a_guess_at_once_waits_longer_than_thinking_takes(begin):
    _table, (ada, bob) = begin()
    reach_question(ada)
    guess = reply(ada, "Graz", after=0)["effect"]
    thought = turn(bob, "Graz")["effect"]
    assert (guess["hasty"], thought["hasty"]) == (True, False)
    assert guess["wait"] > 2 * (THINK + thought["wait"])


def test_time_that_runs_out_is_wrong_unless_the_phone_was_away(begin, client, owner):
    table, (ada, bob) = begin(goal="knockout")
    table.room.seats[ada.seat].extra_time = 1.5
    assert [reach_question(guest)["limit"] for guest in (ada, bob)] == [30_000, 20_000]
    bob.drop()
    table.advance(29_000)
    assert ada.last("VERDICT") is None
    table.advance(1500 + GRACE)
    verdict = ada.last("VERDICT")
    assert (verdict["feedback"]["value"], verdict["effect"]["raised"]) == (None, PENALTY_ROWS)
    assert bob.connect().welcome["state"]["quiz"]["verdict"] is None
    assert list(Answer.objects.values_list("seat", "credit")) == [(ada.seat, 0)]
    client.force_login(owner)
    assert client.get(f"/games/{table.code}/report/").status_code == 200


def test_whoever_resigns_is_marked_out_of_as_many_questions_as_the_others(begin):
    table, (ada, bob, cy) = begin(players=3, seconds=45)
    cy.drop()
    turn(bob, "Vienna")
    bob.send("USER_GAME_OVER")
    for _ in range(4):
        turn(ada, "Vienna")
    table.restart()
    table.advance(60_000)
    marks = Result.objects.order_by("participant__seat").values_list("mark", flat=True)
    assert list(marks) == [1, 1 / 4, None]
    assert Answer.objects.filter(seat=bob.seat).count() == 4


@pytest.mark.parametrize(("later", "mark"), [(0, 1 / 2), (3, 1)])
def test_a_question_that_ran_out_offline_is_wrong_unless_it_is_answered_later(begin, later, mark):
    table, (ada, bob) = begin()
    turn(ada, "Vienna")
    dodged = reach_question(ada)
    ada.drop()
    table.advance(dodged["limit"] + GRACE + 250)
    ada.connect()
    for _ in range(later):
        turn(ada, "Vienna")
    for guest in ada, bob:
        guest.send("USER_GAME_OVER")
    assert Result.objects.get(participant__seat=ada.seat).mark == mark


def test_a_bad_answer_is_refused_and_a_second_is_passed_over(begin, start):
    _table, (ada, _bob) = begin()
    assert ada.refusal("ANSWER", id=1, value=0) == "no_question"
    reach_question(ada)
    assert ada.refusal("ANSWER", id=2, value=0) == "no_question"
    assert {ada.refusal("ANSWER", id=1, value=bad) for bad in (None, 9, "a", {})} == {"bad_answer"}
    assert [reply(ada, text)["credit"] for text in ("Graz", "Vienna")] == [0, 0]
    assert len(ada.all("VERDICT")) == 1
    _plain, (guest, _other) = start()
    assert guest.refusal("ANSWER", id=1, value=0) == "no_question"


def test_whoever_tops_out_answers_until_they_are_back_in(begin):
    table, (ada, _bob) = begin(goal="score")
    well_of(ada).board = board(*[".GGGGGGGGG"] * 20)
    place(ada)
    for _ in range(3):
        assert ada.last("QUESTION")["down"]
        reply(ada, "Graz")
        table.advance(LOOK + 250)
    score = well_of(ada).score
    table.advance(reply(ada, "Vienna")["effect"]["wait"])
    assert (ada.last("WELL")["board"], ada.last("WELL")["score"]) == ("", score)
    assert place(ada) is None


def test_a_knockout_gives_two_chances_and_its_garbage_rises_under_a_slow_answer(begin):
    table, (ada, bob) = begin(goal="knockout")
    assert top_out(ada)["chances"] == 2
    reply(ada, "Vienna")
    reach_question(ada)
    well_of(ada).inbox.add(Attack(3, 0, 0), bob.seat)
    table.advance(SHELTER - 500)
    assert well_of(ada).board.garbage_rows == 0
    table.advance(1000)
    assert well_of(ada).board.garbage_rows == 3
    table.advance(reply(ada, "Vienna", after=0)["effect"]["wait"])
    assert top_out(ada)["chances"] == 1
    reply(ada, "Graz")
    assert Result.objects.get(rank=2).participant.seat == ada.seat


def test_team_mates_send_each_other_nothing(begin):
    _table, guests = begin(players=4, teams=2)
    for _ in range(3):
        turn(guests[0], "Vienna")
    hit = {well_of(guest).team for guest in guests if well_of(guest).inbox.attackers}
    assert hit == {3 - well_of(guests[0]).team}


def test_a_question_that_a_game_cuts_short_opens_the_next_and_is_not_marked(begin):
    table, (ada, bob) = begin(mode="championship", goal="knockout", best_of=3)
    first = reach_question(ada)
    bob.send("USER_GAME_OVER", epoch=well_of(bob).epoch)
    assert reply(ada, "Vienna") is None
    second = reach_question(ada)
    assert (second["posed"], second["heat"]) == (first["posed"], first["heat"] + 1)
    assert reply(ada, "Vienna")["credit"] == 1
    assert not table.room.over


def test_a_pause_stops_a_questions_clock(begin):
    table, (ada, _bob) = begin()
    left = reach_question(ada)["ends"] - table.now
    table.step(table.match.hold)
    table.advance(60_000)
    table.step(table.match.release)
    assert ada.last("QUESTION")["ends"] - ada.last("WELL")["starts"] == left
    assert ada.last("VERDICT") is None


@pytest.mark.parametrize("crowd", [False, True])
def test_a_crash_keeps_a_verdict_and_an_open_question_with_its_time(begin, monkeypatch, crowd):
    table, (ada, bob) = begin()
    if crowd:
        monkeypatch.setattr("rooms.limits.SMALL_ROOM", 1)
    question = reach_question(bob)
    assert (turn(ada, "Vienna") is None) == crowd
    table.advance(CROWD_GATHERS if crowd else 0)
    score, left = ada.last("WELL")["score"], question["ends"] - table.now
    table.restart()
    assert ada.connect().welcome["state"]["well"]["score"] == score > POINTS[0]
    state = bob.connect().welcome["state"]
    again = state["quiz"]["question"]
    assert (again["id"], again["posed"]) == (question["id"], question["posed"])
    assert again["ends"] - state["well"]["starts"] == left
    reply(bob, "Vienna")
    table.advance(CROWD_GATHERS)
    for guest in ada, bob:
        guest.send("USER_GAME_OVER")
    assert list(Result.objects.values_list("mark", flat=True)) == [1, 1]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        (playing.TRUE_FALSE, lambda shown: 1),
        (playing.TYPED, lambda shown: "sao paulo"),
        (playing.NUMBER, lambda shown: 206),
        (playing.MULTI, lambda shown: [shown["options"].index({"text": n}) for n in "25"]),
        (playing.ORDER, lambda shown: [*map(shown["options"].index, playing.ORDER["options"])]),
        (playing.GAPS, lambda shown: ["Rome", shown["gaps"][1].index("Tiber"), "Italy"]),
        (
            playing.MATCHING,
            lambda shown: [shown["rights"].index(p["right"]) for p in playing.MATCHING["pairs"]],
        ),
    ],
)
def test_every_scored_type_is_asked_and_no_other(begin, question, value):
    table, (ada, _bob) = begin([playing.POLL, question, playing.SLIDE])
    for _ in range(2):
        asked = reach_question(ada)
        ada.send("ANSWER", id=asked["id"], value=value(asked["posed"]["question"]))
        table.advance(0)
        assert ada.last("VERDICT")["credit"] == 1


def test_a_quiz_must_be_ones_own_and_have_a_right_answer(create, django_user_model):
    with pytest.raises(ValidationError, match="no question with a right answer"):
        create([playing.POLL])
    stranger = django_user_model.objects.create_user("stranger")
    with pytest.raises(ValidationError, match="no quiz with that id"):
        Table.create(stranger, "tetris", quiz=create().game.options["quiz"])


@pytest.mark.parametrize(
    "settings",
    [
        {"quiz": -1, "target_score": 3000},
        {"quiz": DRAWN, "mode": "last_man_standing"},
        {"quiz": -1, "goal": "knockout", "teams": 2},
        {"quiz": -1, "mode": "championship", "bracket": "double", "goal": "time", "seconds": 20},
    ],
)
def test_bots_and_an_idle_player_finish_every_mode_and_its_rematch_has_the_quiz(owner, settings):
    table = Table.create(owner, "tetris", margin_seconds=10, **settings)
    host = table.host("Max")
    host.send("ADD_BOTS", strength="easy", knowledge=100)
    host.send("ADD_BOTS", strength="easy", knowledge=0)
    host.send("START_TETRIS_GAME")
    table.advance(15_000)
    table.restart()
    table.advance(600_000)
    best = Result.objects.get(rank=1)
    assert (best.participant.seat, best.mark) == (2, None)
    assert not table.room.timers
    rematch = Table(lobby.play_again(type(table.game).objects.get(pk=table.game.pk)))
    assert sorted(rematch.match.lineup.choices.knowledge.values()) == [0, 100]
    assert len(rematch.match.quiz.questions) > 1


def test_a_member_has_their_extra_time_and_the_gradebook_gets_their_mark(owner, client):
    group = hosting.create(owner, Group(name="7B"), ["Ada", "Bob"])
    group.members.filter(name="Ada").update(extra_time=2)
    quiz = library.save_document(parse_quiz(quiz_file(CHOICES)), owner)
    table = Table.create(owner, "tetris", group, quiz=quiz.pk, **TIMED)
    ada, bob = (table.join(name, pin="1234") for name in ("Ada", "Bob"))
    table.host().send("START_TETRIS_GAME")
    assert [turn(ada, text)["question"]["limit"] for text in ("Vienna", "Graz")] == [40_000] * 2
    for guest in ada, bob:
        guest.send("USER_GAME_OVER")
    client.force_login(owner)
    rows = client.get(f"/api/groups/{group.pk}/gradebook.csv").text.splitlines()
    assert rows[1].startswith("Ada,50")


def act(guest, guests, random):
    state = guest.reload().welcome["state"]
    if question := state["quiz"]["question"]:
        guest.send("ANSWER", id=question["id"], value=random.randrange(4))
    elif state["well"]:
        client = Client("easy")
        client.hear("WELL", state["well"])
        if move := client.move():
            guest.send(move[0], move[1] | ({} if move[0] == "PLACE" else {"topped_out": True}))


def fall(guest, guests, random):
    if well := guest.reload().welcome["state"]["well"]:
        guest.send("USER_GAME_OVER", epoch=well["epoch"], topped_out=True)


def pause(guest, guests, random):
    guest.table.step(guest.table.match.hold)
    guest.table.step(guest.table.match.release)


def crash(guest, guests, random):
    guest.table.restart()
    for each in guests:
        each.connect()


@pytest.mark.parametrize("goal", ["score", "knockout"])
@pytest.mark.parametrize("mode", ["straight", "last_man_standing", "championship"])
def test_whatever_happens_the_game_ends_and_its_replay_and_marks_agree(begin, mode, goal):
    table, guests = begin(players=5, mode=mode, goal=goal, seconds=90, margin_seconds=20)
    random, host, firsts = Random(f"{mode} {goal}"), guests[0], {}

    for step in range(120):
        if step == 40:
            host.send("REMOVE_PLAYER", seat=guests.pop().seat)
        if not table.room.over:
            move = random.choices([act, fall, pause, crash], [40, 2, 1, 1])[0]
            move(random.choice(guests), guests, random)
            table.advance(random.randrange(1000))
    table.advance(900_000)

    for guest in guests:
        for verdict in guest.all("VERDICT"):
            firsts.setdefault(guest.seat, {}).setdefault(wording(verdict), verdict["credit"])
    marks = dict(Result.objects.exclude(mark=None).values_list("participant__seat", "mark"))
    assert marks == {seat: sum(own.values()) / len(own) for seat, own in firsts.items()} != {}
    last = Replay.objects.order_by("heat").last()
    heat = next(h for h in table.match.play.contest.heat_of.values() if h.id == last.heat)
    pages = [replays.read_page(last, heat.wells, n) for n in range(replays.count_pages(last))]
    boards = painted([step for page in pages for step in page["steps"]])
    assert boards == {seat: str(well.board) for seat, well in heat.wells.items()}
