"""Partial credit through a whole game, and the host's corrections to gaps."""

import pytest

from quiz.models import Answer
from tests.quiz import playing as q
from tests.quiz.playing import Party, latest, question_on, rows_of

PRIMES = q.MULTI | {"partial": True}


def slips(guest):
    spread = latest(guest, "REVEAL")["spread"]
    return [(bar["value"], bar["label"], bar["count"]) for bar in spread if not bar["right"]]


@pytest.fixture
def gaps(owner):
    """Five have typed the first gap, and nothing else."""
    party = Party(owner, [q.GAPS], names=["Ada", "Bob", "Cy", "Di", "Ed"], scoring="flat")
    party.open()
    for player, city in zip(
        party.players, ["Rhome", "rhome", "shit", "shit", "Paris"], strict=True
    ):
        assert party.answer(player, [city, None, None]) is None
    return party


def test_a_partly_right_answer_earns_its_share_and_ends_a_streak(owner, client):
    party = Party(
        owner,
        [q.choice(), PRIMES],
        scoring="flat",
        streak_bonus=True,
        teams="own",
        team_names="A, B",
    )
    party.ask(1, 1, 1)
    reveal = party.ask([0, 2], [0], [0, 1, 2])
    assert (reveal["right"], reveal["partly"]) == (1, 1)
    assert party.scores == [2100, 1500, 1000]
    assert [team["score"] for team in reveal["standings"]["teams"]] == [1550, 1500]
    me = party.players[1].last("ME")
    assert (me["streak"], me["answer"]["right"], me["answer"]["credit"]) == (0, False, 0.5)

    party.move("NEXT")
    assert party.host.last("SUMMARY")["accuracy"] == 4.5 / 6
    recap = party.players[1].last("ME")["recap"]
    assert (recap["right"], recap["partly"], recap["credit"]) == (1, 1, 1.5)
    client.force_login(owner)
    rows = {row["Name"]: row for row in rows_of(client.get(f"/games/{party.game.code}/report.csv"))}
    columns = ["Right", "Partly right", "Credit", "Q2 right", "Q2 points"]
    assert [rows["Bob"][name] for name in columns] == ["1", "1", "1.5", "0.5", "500"]
    page = client.get(f"/games/{party.game.code}/report/")
    assert [column.percent for column in page.context["report"].columns] == [100, 50]
    assert "Partly right:" in page.content.decode()


def test_credit_is_secret_until_the_reveal(gaps):
    gaps.restart()
    answer = latest(gaps.players[0], "ME")["answer"]
    assert (answer["credit"], answer["parts"]) == (None, None)


def test_shares_and_parts_are_read_as_they_were_stored(gaps, client, owner):
    gaps.close()
    Answer.objects.filter(seat=gaps.players[4].seat).update(credit=0.25, parts=1, points=250)
    gaps.restart()
    gaps.move("VOID", index=0)
    gaps.move("VOID", index=0, void=False)
    gaps.move("ACCEPT", index=0, value=[0, "Rhome"])
    assert gaps.scores == [333, 333, 0, 0, 250]
    assert latest(gaps.screen, "REVEAL")["spread"][0]["count"] == 3
    client.force_login(owner)
    rows = rows_of(client.get(f"/games/{gaps.game.code}/report.csv"))
    assert rows[2][f"Q1: {q.GAPS['text']}"] == "Paris ✓; — ✗; — ✗"


def test_the_room_sees_no_typed_gap_that_is_rude_hidden_or_one_players(gaps):
    gaps.close()
    assert slips(gaps.screen) == [(0, "Rhome", 2)]
    gaps.move("HIDE", index=0, value="RHOME")
    gaps.restart()
    assert slips(gaps.screen) == []
    assert not any(word in str(gaps.screen.events) for word in ("shit", "Paris"))


def test_the_host_accepts_a_gap_while_it_is_open_and_takes_it_back(gaps):
    check = dict(gaps.host.send("CHECK", index=0))["CHECK"]
    assert (check["key"], check["parts"]) == (["Rome / Roma", "Tiber", "Italy"], [0, 2])
    listed = [(g["part"], g["value"], g["near"], g["rude"]) for g in check["groups"]]
    assert listed[:2] == [(0, "Rhome", True, False), (0, "shit", False, True)]
    gaps.move("ACCEPT", index=0, value=[0, "Rhome"])
    assert gaps.scores == [0] * 5
    gaps.close()
    gaps.restart()
    assert gaps.scores == [333, 333, 0, 0, 0]
    gaps.move("ACCEPT", index=0, value=[0, "Rhome"], accept=False)
    assert gaps.scores == [0] * 5
    assert gaps.host.refusal("ACCEPT", index=0, value="Rhome") == "bad_answer"


def test_a_changed_key_of_shuffled_pairs_outlasts_a_restart(owner):
    party = Party(owner, [q.MATCHING], scoring="flat")
    party.open()
    rights = question_on(party.screen)["rights"]
    key = [rights.index(pair["right"]) for pair in q.MATCHING["pairs"]]
    swapped = [*key[:2], key[3], key[2]]
    party.answer(party.players[0], key)
    party.answer(party.players[1], swapped)
    party.close()
    assert party.scores == [1000, 333, 0]
    party.move("REKEY", index=0, key=[[pick] for pick in swapped])
    party.restart()
    assert party.scores == [333, 1000, 0]
    assert latest(party.screen, "REVEAL")["key"] == [[pick] for pick in swapped]
