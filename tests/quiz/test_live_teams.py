"""Teams with a phone each: who is in one changes, and what it has won does not."""

from importlib import import_module

import pytest
from django.apps import apps

from quiz.models import PlayerSetup
from tests.quiz.playing import Party, choice, latest

RED, BLUE = 0, 1


@pytest.fixture
def party(owner):
    """Ada is Red and Bob is Blue. The next to come joins Red."""
    return Party(owner, [choice()] * 3, names=["Ada", "Bob"], teams="own", team_names="Red, Blue")


def teams(party):
    """As the host sees them, having checked that a restart changes nothing."""
    party.table.advance(1000)
    live = latest(party.host, "SCORES")["teams"]
    party.restart()
    assert latest(party.host, "SCORES")["teams"] == live
    return {team["name"]: team["score"] for team in live}


@pytest.mark.parametrize("wait", [0, 19_000, 30_000])
def test_a_guest_who_comes_during_a_question_and_gives_no_answer_is_no_part_of_it(party, wait):
    party.open()
    party.answer(party.players[0], 1)
    party.table.advance(wait)
    party.table.join("Cy")
    assert party.close()["players"] == 2
    assert teams(party) == {"Red": 1000, "Blue": 0}


def test_a_guest_who_comes_during_a_question_and_answers_it_counts(party):
    party.open()
    party.answer(party.players[0], 1)
    party.answer(party.table.join("Cy"), 0)
    assert party.close()["players"] == 3
    assert teams(party) == {"Red": 500, "Blue": 0}


def test_an_adjustment_is_shared_by_the_team_as_it_was_then(party):
    party.move("ADJUST", seat=1, points=600)
    party.table.join("Cy")
    assert teams(party) == {"Red": 600, "Blue": 0}
    party.move("ADJUST", seat=1, points=700)
    assert teams(party)["Red"] == 650
    party.move("SET_TEAM", seat=2, team=RED)
    party.move("REMOVE_PLAYER", seat=3)
    assert teams(party) == {"Red": 650}
    party.move("ADJUST", seat=1, points=0)
    assert teams(party) == {"Red": 0}


@pytest.mark.parametrize(
    ("from_now", "after_the_move", "after_the_next"),
    [
        (True, {"Red": 600, "Blue": 0}, {"Red": 600, "Blue": 500}),
        (False, {"Red": 0, "Blue": 600}, {"Red": 0, "Blue": 1100}),
    ],
)
def test_a_player_is_moved_from_now_on_or_for_the_whole_game(
    party, from_now, after_the_move, after_the_next
):
    party.table.join("Cy")
    party.ask(1, 0)
    party.move("ADJUST", seat=1, points=200)
    party.move("SET_TEAM", seat=1, team=BLUE, from_now=from_now)
    assert teams(party) == after_the_move
    party.ask(1, 0)
    assert teams(party) == after_the_next


def test_a_member_who_has_left_is_not_asked_until_they_come_back(party):
    cy = party.table.join("Cy")
    party.open()
    party.answer(party.players[0], 1)
    cy.send("LEAVE_GAME")
    assert party.close()["players"] == 3
    assert teams(party) == {"Red": 500, "Blue": 0}
    assert party.ask(1, 0)["players"] == 2
    cy.reload()
    assert teams(party) == {"Red": 1500, "Blue": 0}
    assert party.ask(1, 0)["players"] == 3
    assert teams(party) == {"Red": 2000, "Blue": 0}


def test_a_removed_player_is_taken_out_of_their_teams_average(party):
    party.table.join("Nuisance")
    party.ask(1, 0)
    party.move("REMOVE_PLAYER", seat=3)
    assert teams(party) == {"Red": 1000, "Blue": 0}


def test_an_adjustment_from_before_shares_were_kept_has_the_value_that_it_had(party):
    for name in ("Cy", "Di", "Ed"):
        party.table.join(name)
    party.move("REMOVE_PLAYER", seat=5)
    party.move("ADJUST", seat=1, points=600)
    PlayerSetup.objects.update(shares={})
    import_module("quiz.migrations.0004_team_history").share_adjustments(apps, None)
    party.restart()
    assert teams(party) == {"Red": 300, "Blue": 0}
