"""A verdict is a stored fact, whatever today's rules would make of the answer."""

import csv
from io import StringIO

import pytest

from quiz.models import Answer
from tests.quiz import playing as q
from tests.quiz.playing import Party, latest

FRACTION = q.TYPED | {"text": "Seven thirds?", "accepted": ["2 1/3"]}
GIVEN = ["21/3", "7/3", "seven", "2 1/3"]
# By the rules of version 0.1.0, which ignored all spaces and knew no values.
STORED = [True, False, False, True]


@pytest.fixture
def party(owner):
    party = Party(owner, [q.choice(), FRACTION], names=["Ada", "Bob", "Cy", "Di"], scoring="flat")
    party.ask(0, 0, 0, 1)
    party.ask(*GIVEN)
    assert verdicts() == [False, True, False, True]
    for player, right in zip(party.players, STORED, strict=True):
        Answer.objects.filter(turn=2, seat=player.seat).update(credit=right, points=1000 * right)
    party.restart()
    return party


def verdicts():
    return list(Answer.objects.filter(turn=2).order_by("seat").values_list("credit", flat=True))


def test_scores_charts_and_the_report_read_the_stored_verdicts(party, client, owner):
    assert party.scores == [1000, 0, 0, 2000]
    chart = {bar["label"]: bar["right"] for bar in latest(party.host, "HOST")["spread"]}
    assert chart == dict(zip(GIVEN, STORED, strict=True))
    client.force_login(owner)
    report = client.get(f"/games/{party.game.code}/report.csv").content.decode("utf-8-sig")
    marks = {row["Name"]: row["Q2 right"] for row in csv.DictReader(StringIO(report))}
    assert marks == {"Ada": "1", "Bob": "0", "Cy": "0", "Di": "1"}


def test_no_other_correction_touches_them(party):
    party.move("REKEY", index=0, key=[2])
    party.move("VOID", index=0)
    party.move("VOID", index=1)
    party.move("VOID", index=1, void=False)
    party.move("REMOVE_PLAYER", seat=party.players.pop().seat)
    assert (verdicts()[:3], party.scores) == (STORED[:3], [1000, 0, 0])


def test_accepting_an_answer_and_taking_it_back_touch_that_answer_alone(party):
    party.move("ACCEPT", index=1, value="seven")
    assert verdicts() == [True, False, True, True]
    party.move("ACCEPT", index=1, value="seven", accept=False)
    assert verdicts() == STORED
    party.move("REKEY", index=1, key=["2 1/3", "seven"])
    assert verdicts() == [True, False, True, True]
    party.move("ACCEPT", index=1, value="7/3")
    assert party.scores == [1000, 1000, 1000, 2000]


def test_a_new_key_marks_the_whole_question_afresh(party):
    party.move("REKEY", index=1, key=["seven"])
    assert verdicts() == [False, False, True, False]
