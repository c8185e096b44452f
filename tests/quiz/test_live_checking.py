"""The host checks typed answers, and the room learns only what it should."""

import pytest

from tests.quiz import playing as q
from tests.quiz.playing import Party, latest

GIVEN = ["sao paulo", "Sao Paolo", "sao paolo!", "Rio", "rio", "RIO", "shit", "Shit"]


@pytest.fixture
def party(owner):
    names = [f"Guest {n}" for n in range(len(GIVEN) + 1)]
    party = Party(owner, [q.TYPED, q.choice()], names=names, scoring="flat")
    party.open()
    for player, text in zip(party.players, GIVEN, strict=False):
        party.answer(player, text)
    party.table.advance(1000)
    return party


def groups(party):
    party.move("CHECK", index=0)
    return [
        (group["value"], group["count"], *(name for name, flag in group.items() if flag is True))
        for group in party.host.last("CHECK")["groups"]
    ]


def chart(reveal):
    return [(bar["label"], bar["count"]) for bar in reveal["spread"]]


def test_answers_come_grouped_with_near_misses_first(party):
    assert groups(party) == [
        *(("Sao Paolo", 2, "near"), ("Rio", 3), ("shit", 2, "rude"), ("São Paulo", 1, "right"))
    ]


def test_nothing_reaches_any_other_screen_before_the_reveal(party):
    others = [party.table.host(), party.screen, *party.players]
    heard = [len(guest.events) for guest in others]
    groups(party)
    party.move("ACCEPT", index=0, value="Sao Paolo")
    party.move("HIDE", index=0, value="Rio")
    assert [len(guest.events) for guest in others] == heard
    for guest in (others[0], party.screen, party.players[0]):
        guest.reload()
        assert "aolo" not in str(guest.welcome)
    party.players[1].reload()
    me = latest(party.players[1], "ME")
    assert (me["score"], me["answer"]["right"]) == (0, None)


def test_an_accepted_group_survives_a_restart_and_covers_later_answers(party):
    party.move("ACCEPT", index=0, value="Sao Paolo")
    party.move("ACCEPT", index=0, value="Rio")
    party.restart()
    party.move("ACCEPT", index=0, value="Rio", accept=False)
    assert ("Sao Paolo", 2, "right", "added") in groups(party)
    party.move("RESUME")
    assert party.answer(party.players[-1], "SAO PAOLO", turn=1) is None
    party.close()
    assert party.scores == [1000, 1000, 1000, 0, 0, 0, 0, 0, 1000]


def test_rude_and_hidden_answers_are_only_counted(party):
    assert chart(party.close()) == [("São Paulo", 1), ("Rio", 3), ("Sao Paolo", 2), ("", 2)]
    party.move("HIDE", index=0, value="rio")
    shown = [("São Paulo", 1), ("Sao Paolo", 2), ("", 5)]
    assert chart(party.screen.last("REVEAL")) == shown
    party.restart()
    party.players[0].send("REVIEW", offset=0)
    assert chart(party.players[0].last("REVIEW")["entries"][0]) == shown
    assert ("Rio", 3, "hidden") in groups(party)
    party.move("HIDE", index=0, value="Rio", hide=False)
    assert ("Rio", 3) in chart(party.screen.last("REVEAL"))


def test_only_typed_questions_are_checked_or_accepted_while_open(party):
    party.close()
    party.open()
    for event in ("CHECK", "HIDE", "ACCEPT"):
        assert party.host.refusal(event, index=1, value="x") == "no_question"


def test_closing_calls_in_unsent_answers_where_there_can_be_any(party):
    party.move("CLOSE")
    assert party.players[-1].last("LAST_CALL") == {"turn": 1}
    assert party.answer(party.players[-1], "sao paulo") is None
    party.table.advance(500)
    assert party.scores[-1] == 1000
    party.ask(0)
    assert len(party.players[-1].all("LAST_CALL")) == 1
