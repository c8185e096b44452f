"""A pupil's way through homework, and what they may learn when."""

import json
from functools import partial

import pytest

from quiz.models import Answer, AttemptAnswer
from quiz.rules.homework.schedule import GRACE_MS
from tests.browser.quiz import Files
from tests.quiz import playing as q
from tests.quiz.homework import (
    DAY,
    HOUR,
    MINUTE,
    Class,
    answer,
    attempt,
    begin,
    position,
    question,
    work,
)
from tests.quiz.playing import choice, rows_of

SECRET = "Since the Habsburgs."
THREE = [choice(f"Capital {n}?", explanation=SECRET) for n in range(3)]


@pytest.fixture
def homework(monkeypatch, owner):
    return partial(Class, monkeypatch, owner)


def right_answer(shown):
    """Worked out from what the pupil sees, in the order in which they see it."""
    match shown["type"]:
        case "choice":
            return position(shown, "Vienna")
        case "truefalse":
            return position(shown, "False")
        case "multi":
            return [position(shown, text) for text in ("2", "5")]
        case "order":
            return [position(shown, text) for text in ("Ant", "Cat", "Elk", "Orca")]
        case "matching":
            return [shown["rights"].index(pair["right"]) for pair in q.MATCHING["pairs"]]
        case "gaps":
            return ["Rome", shown["gaps"][1].index("Tiber"), "Italy"]
    others = {"typed": "sao paulo", "number": 206, "wordcloud": ["fine"], "opentext": "Less"}
    return (others | {"poll": 0, "scale": 3, "slide": None})[shown["type"]]


def test_every_type_is_marked_in_each_pupils_own_order_and_reported(homework, client, owner):
    scored = [choice(), q.TRUE_FALSE, q.MULTI, q.ORDER, q.MATCHING, q.GAPS, q.TYPED, q.NUMBER]
    others = [q.POLL, q.CLOUD, q.OPEN_TEXT, q.SCALE]
    class_ = homework([q.SLIDE, *scored], others, own_order=True, reveal="question")
    orders, layouts = set(), set()
    for name in "ABCDEFGHIJKL":
        pupil, seen = class_.join(name), []
        begin(pupil)
        while work(pupil)["stage"] == "working":
            pupil.send("GO_ON", attempt=1)
            seen.append(shown := question(pupil))
            assert answer(pupil, right_answer(shown)) is None
        types = [shown["type"] for shown in seen]
        assert (types[0], types[9:]) == ("slide", [each["type"] for each in others])
        orders.add(tuple(types))
        layouts.add(str(seen[types.index("choice")]["options"]))
        assert [each["feedback"]["credit"] for each in pupil.all("VERDICT")] == [1] * 8
        assert (work(pupil)["marks"], work(pupil)["behind"]) == ([1], 12)
    assert min(len(orders), len(layouts)) > 1
    class_.wait(DAY + GRACE_MS)
    assert set(class_.marks.values()) == {1}
    client.force_login(owner)
    assert client.get(f"/games/{class_.game.code}/report/").status_code == 200
    rows = rows_of(client.get(f"/games/{class_.game.code}/report.csv"))
    assert len(rows) == 12
    assert all({"Vienna", "8000"} <= set(row.values()) for row in rows)


def test_before_the_deadline_right_and_wrong_answers_look_the_same(homework, client):
    class_ = homework(THREE, attempts=2, shuffle=False)
    ada, bob, screen = class_.join("Ada"), class_.join("Bob"), class_.table.watch(projector=True)
    attempt(ada, "Vienna", "Vienna", "Vienna")
    attempt(bob, "Graz", "Graz", "Graz")
    attempt(ada, "Graz", "Graz", "Graz")
    attempt(bob, "Vienna", "Vienna", "Vienna")
    class_.wait(HOUR)
    assert ada.all("WORK") == bob.all("WORK")
    assert work(ada.reload()) == work(bob.reload())
    assert ada.refusal("REVIEW") == ada.refusal("PRACTISE", index=0, value=0) == "no_keys"
    assert screen.last("HEADCOUNT") == {"started": 2, "handed_in": 2}
    for guest in (ada, bob, screen):
        assert not any(word in json.dumps(guest.events) for word in (SECRET, '"credit"', '"mark"'))
    pages = ["/games/{}/", "/games/{}/answers/", "/api/games/{}/results/"]
    for page in pages:
        seen = client.get(page.format(class_.game.code), headers={"X-Seat-Token": ada.token})
        assert not any(word in seen.text for word in (SECRET, "Vienna", "3000", "3,000"))
    class_.wait(DAY)
    assert (work(ada)["marks"], work(bob)["counted"], work(ada)["keys"]) == ([1, 0], 2, True)
    ada.send("REVIEW")
    assert [each["feedback"]["key"] for each in ada.last("MARKING")["entries"]] == [[1]] * 3


def test_at_the_end_the_keys_wait_until_no_attempt_is_left(homework):
    class_ = homework(THREE, attempts=3, reveal="end")
    ada = class_.join("Ada")
    attempt(ada, "Vienna", "Graz")
    assert (ada.all("VERDICT"), work(ada)["marks"]) == ([], None)
    answer(ada, "Graz")
    assert (work(ada)["marks"], ada.refusal("REVIEW")) == ([1 / 3], "no_keys")
    ada.send("HAND_IN", attempt=1, final=True)
    class_.restart()
    assert (ada.refusal("REVIEW"), begin(ada)) == (None, "no_attempt")


def test_a_picture_is_handed_out_only_with_its_question(homework, client):
    files = Files()
    flag = files.picture("red")
    class_ = homework([choice(), choice(image=flag)], media=files)
    ada = class_.join("Ada")
    begin(ada)
    assert "/files/" not in json.dumps(ada.events)
    answer(ada, "Graz")
    [address] = work(ada)["task"]["posed"]["files"].values()
    assert client.get(address)["Content-Type"].startswith("image/")
    assert client.get(address[:-3] + "/").status_code == 404


@pytest.mark.parametrize(("counts", "mark"), [("first", 1 / 3), ("best", 1), ("last", 0)])
def test_one_attempt_counts_and_only_its_answers_are_reported(homework, counts, mark):
    class_ = homework(THREE, attempts=4, counts=counts)
    ada = class_.join("Ada")
    attempt(ada, "Vienna", "Graz", "Graz")
    attempt(ada, "Vienna", "Vienna", "Vienna")
    attempt(ada, "Graz", None, None)
    attempt(ada, "Vienna", "Vienna")
    class_.restart(off_for=2 * DAY)
    assert class_.marks == {"Ada": mark}
    stored = Answer.objects.values_list("credit", flat=True)
    assert (len(stored), sum(stored)) == (1 if counts == "last" else 3, mark * 3)


@pytest.mark.parametrize(("reveal", "mark"), [("question", 1 / 3), ("end", 1), ("deadline", 1)])
def test_by_default_no_attempt_counts_that_began_after_the_keys(homework, reveal, mark):
    class_ = homework(THREE, attempts=2, reveal=reveal)
    ada = class_.join("Ada")
    attempt(ada, "Vienna", "Graz", "Graz")
    attempt(ada, "Vienna", "Vienna", "Vienna")
    class_.restart(off_for=2 * DAY)
    assert class_.marks == {"Ada": mark}


def test_a_better_attempt_brings_its_own_times(homework):
    class_ = homework([choice()], attempts=2)
    ada = class_.join("Ada")
    attempt(ada, "Graz")
    begin(ada)
    class_.wait(5000)
    answer(ada, "Vienna")
    assert list(Answer.objects.values_list("credit", "ms")) == [(1, 5000)]


def test_practice_is_marked_and_changes_nothing(homework):
    class_ = homework(THREE, reveal="end")
    ada = class_.join("Ada")
    attempt(ada, "Vienna", "Graz", None)
    before = list(AttemptAnswer.objects.values()), list(Answer.objects.values())
    ada.send("REVIEW")
    for entry in ada.last("MARKING")["entries"][1:]:
        right = position(entry["posed"]["question"], "Vienna")
        ada.send("PRACTISE", index=entry["index"], value=right)
        assert ada.last("PRACTISED")["feedback"]["credit"] == 1
    assert ada.refusal("PRACTISE", index=3, value=0) == "no_question"
    class_.wait(2 * DAY)
    assert before == (list(AttemptAnswer.objects.values()), list(Answer.objects.values()))
    assert class_.marks == {"Ada": 1 / 3}


def test_a_pupil_resumes_at_the_same_question_and_a_repeat_counts_once(homework):
    class_ = homework(THREE * 3, own_order=True, reveal="question")
    ada = class_.join("Ada")
    attempt(ada, "Graz")
    first = ada.last("VERDICT")
    ada.send("GO_ON", attempt=1)
    before = work(ada)
    class_.restart(off_for=HOUR)
    elsewhere = class_.join(None, token=ada.token, device="laptop")
    assert work(elsewhere) == before
    [key] = first["feedback"]["key"]
    elsewhere.send("ANSWER", attempt=1, index=first["index"], value=key)
    assert (elsewhere.last("VERDICT"), work(elsewhere)) == (first, before)


def test_a_bad_answer_costs_nothing_and_no_question_is_answered_unseen(homework):
    ada = homework(THREE).join("Ada")
    assert ada.refusal("ANSWER", attempt=1, index=0, value=0) == "no_attempt"
    begin(ada)
    assert answer(ada, 9) == "bad_answer"
    assert ada.refusal("ANSWER", attempt=1, index=2, value=0) == "no_question"
    assert (begin(ada), work(ada)["behind"]) == ("no_attempt", 0)


def test_a_question_can_wait_until_last_unless_it_is_timed(homework):
    ada = homework(THREE).join("Ada")
    begin(ada)
    for _twice in range(2):
        ada.send("PUT_OFF", attempt=1, index=0)
    asked = []
    while task := work(ada)["task"]:
        asked.append((task["index"], task["may_wait"]))
        answer(ada, "Vienna")
    assert asked == [(1, True), (2, True), (0, False)]
    bob = homework(THREE, clock=True).join("Bob")
    begin(bob)
    assert bob.refusal("PUT_OFF", attempt=1, index=0) == "out_of_turn"


@pytest.mark.parametrize(("clock", "factor", "mark"), [(False, 1, 1), (True, 1, 0), (True, 2, 1)])
def test_a_late_answer_counts_only_without_a_clock_or_with_extra_time(
    homework, clock, factor, mark
):
    class_ = homework([choice(seconds=20)], clock=clock)
    ada = class_.join("Ada")
    class_.tell("EXTRA_TIME", seat=ada.seat, factor=factor)
    begin(ada)
    class_.wait(35_000)
    answer(ada, "Vienna")
    assert class_.rows[ada.seat]["mark"] == mark


@pytest.mark.parametrize("walks_away", [True, False])
def test_the_clock_runs_on_for_one_who_leaves_but_not_through_a_crash(homework, walks_away):
    class_ = homework(THREE, clock=True)
    ada = class_.join("Ada")
    begin(ada)
    if walks_away:
        ada.drop()
    class_.restart(off_for=10 * MINUTE)
    answer(ada, "Vienna")
    assert (work(ada)["missed"], work(ada)["task"]) == (walks_away, None)


def test_the_only_guess_is_not_the_nearest(homework):
    class_ = homework([q.NUMBER, q.NUMBER | {"tolerance": 10}], reveal="question")
    ada = class_.join("Ada")
    attempt(ada, 200, 200)
    assert [each["feedback"]["credit"] for each in ada.all("VERDICT")] == [0, 1]
    assert class_.teacher.welcome["state"]["guesses"] == [1]


def test_pupils_do_not_read_what_others_wrote(homework, client):
    class_ = homework([q.OPEN_TEXT])
    ada, bob = class_.join("Ada"), class_.join("Bob")
    attempt(ada, "I find it hard")
    attempt(bob, "Fine")
    class_.wait(2 * DAY)
    page = client.get(f"/games/{class_.game.code}/", headers={"X-Seat-Token": bob.token})
    assert (page.status_code, class_.marks) == (200, {"Ada": None, "Bob": None})
    assert "I find it hard" not in page.text
