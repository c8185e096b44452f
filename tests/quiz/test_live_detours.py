"""Skips, replays and crashes: whichever way the game goes, no answer or question is mislaid."""

import json

import pytest

from quiz.rules.timing import lead
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, latest
from tests.support.table import WORKER


def test_on_a_slide_a_skip_passes_over_the_next_question(owner):
    party = Party(owner, [q.SLIDE, choice(), choice(), q.SLIDE])
    party.open()
    party.move("SKIP")
    assert [opening["index"] for opening in party.screen.all("OPEN")] == [0]
    assert party.open()["index"] == 2
    party.close()
    party.open()
    assert party.host.refusal("SKIP") == "out_of_turn"


@pytest.fixture
def interrupted(owner):
    """Five seconds into the second question, which Ada has answered, the first is replayed."""
    party = Party(owner, [choice()] * 3)
    party.ask(0, 1)
    party.open()
    party.answer(party.players[0], 1)
    party.table.advance(5000)
    party.open("REPLAY", index=0)
    return party


@pytest.mark.parametrize("crash", [False, True])
def test_a_question_that_a_replay_interrupts_comes_back_with_its_answers_and_time(
    interrupted, crash
):
    party, (ada, bob, _cy) = interrupted, interrupted.players
    party.table.advance(10_000)
    party.close()
    if crash:
        party.restart()
    assert latest(party.host, "HOST")["upcoming"]["index"] == 1
    party.move("NEXT")
    party.table.advance(lead(3))
    assert ada.last("OPEN")["index"] == 1
    assert ada.last("ME")["answer"]["turn"] == ada.last("OPEN")["turn"]
    party.answer(bob, 1)
    assert party.close()["answered"] == 2
    assert party.scores == [1000, 875, 0]
    assert party.open()["index"] == 2


def test_a_guest_who_comes_during_the_replay_is_no_part_of_the_question_that_waits(interrupted):
    interrupted.table.join("Di")
    interrupted.move("SKIP")
    assert interrupted.close()["players"] == 3


def test_the_host_is_told_of_the_answers_that_wait_and_may_skip_them(interrupted):
    assert interrupted.host.last("HOST")["held"] == [{"index": 1, "answered": 1}]
    interrupted.close()
    interrupted.move("SKIP")
    assert interrupted.host.last("HOST")["held"] == []
    assert interrupted.open()["index"] == 2


@pytest.mark.parametrize("move", ["SKIP", "END"])
def test_when_a_replay_is_given_up_the_earlier_points_come_back(owner, move):
    party = Party(owner, [choice()] * 3, streak_bonus=True)
    party.ask(1, 0)
    party.ask(1, 1)
    party.open("REPLAY", index=0)
    party.open("REPLAY")
    assert party.host.last("HOST")["replay"]
    party.answer(party.players[2], 1)
    party.move(move)
    party.table.advance(1000)
    assert party.scores == [2100, 1000, 0]
    party.move("VOID", index=0)
    party.restart()
    assert party.scores == [1000, 1000, 0]


def test_a_question_that_phones_could_read_comes_back_paused_after_a_crash(owner):
    party = Party(owner, [choice(), choice("Second")])
    party.ask(1)
    party.move("NEXT")
    party.restart()
    assert q.question_on(party.table.join("Late"))["text"] == "Second"
    assert latest(party.screen, "TIMER")["paused_at"] is not None


def command(party, event):
    """A host's move whose write has yet to be made."""
    party.table.room.dispatcher.handle(WORKER, party.host.socket, event, json.dumps({}).encode())


def test_a_slow_write_before_an_opening_uses_none_of_the_lead(owner):
    party = Party(owner, [choice()])
    command(party, "NEXT")
    party.table.room.now += 400
    party.table.step(lambda: None)
    assert party.screen.last("OPEN")["at"] == pytest.approx(party.table.now + lead(3), abs=0.1)


def test_a_move_that_comes_during_that_write_is_told_after_the_opening(owner):
    party = Party(owner, [choice()])
    command(party, "NEXT")
    party.move("PAUSE")
    told = [name for name, _data in party.screen.events if name in ("OPEN", "TIMER")]
    assert told == ["OPEN", "TIMER"]
