"""Who has won, and by what figures, on the results page, in the API and in the report."""

from io import BytesIO

import openpyxl
import pytest

from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, rows_of


@pytest.fixture
def fetch(client, owner):
    client.force_login(owner)
    return lambda party, page, api="": client.get(f"{api}/games/{party.game.code}/{page}")


def workbook(response):
    return openpyxl.load_workbook(BytesIO(response.content))


def test_the_winning_team_leads_though_the_best_player_lost(owner, fetch):
    names = ["Ada", "Bob", "Cy", "Di"]
    party = Party(owner, [choice()] * 3, names=names, teams="own", team_names="Red, Blue")
    for values in ((1, 1, 0, 1), (1, 1, 0, 1), (1, 0, 0, 0)):
        party.ask(*values)
    party.move("NEXT")

    page = fetch(party, "")
    assert [team["name"] for team in page.context["podium"]["lines"]] == ["Blue", "Red"]
    assert page.text.index("<bdi>Blue") < page.text.index("<bdi>Ada")
    results = fetch(party, "results/", "/api").json()
    assert results["winners"] == ["Blue"]
    assert [(team["name"], team["score"]) for team in results["teams"]] == [
        *(("Blue", 2000), ("Red", 1500))
    ]
    assert (results["players"][0]["name"], results["players"][0]["rank"]) == ("Ada", 1)
    rows = rows_of(fetch(party, "report.csv"))
    assert [(row["Team rank"], row["Name"], row["Rank"]) for row in rows] == [
        *(("1", "Bob", "2"), ("1", "Di", "2"), ("2", "Ada", "1"), ("2", "Cy", "4"))
    ]


@pytest.mark.parametrize("teams", ["off", "own"])
def test_nobody_wins_a_quiz_that_ends_before_anyone_scores(owner, fetch, teams):
    party = Party(owner, [choice()] * 2, teams=teams)
    party.ask(0, 0)
    party.move("END")
    page = fetch(party, "").text
    assert "Nobody wins" in page
    assert "data-rank" not in page
    assert fetch(party, "results/", "/api").json()["winners"] == []


@pytest.mark.parametrize("tied", [3, 14, 60])
def test_every_player_in_a_tie_is_listed_or_counted(owner, fetch, tied):
    party = Party(owner, [choice()], names=map(str, range(tied + 1)))
    party.ask(*[1] * tied)
    party.move("NEXT")
    summary, podium = party.screen.last("SUMMARY"), fetch(party, "").context["podium"]
    standings = summary["standings"]
    assert sum(row["rank"] == 1 for row in standings["players"]) + standings["tied"] == tied
    assert len(podium["lines"]) + podium["tied"] == tied
    assert summary["fastest"][0]["tied"] == tied - 1


@pytest.mark.parametrize(("players", "percent"), [(3, 33), (8, 13)])
def test_percent_right_is_of_all_who_were_asked(owner, fetch, players, percent):
    party = Party(owner, [choice()], names=map(str, range(players)))
    reveal = party.ask(1)
    party.table.join("Late")
    party.move("NEXT")
    summary = party.screen.last("SUMMARY")
    shares = (reveal["right"] / reveal["players"], summary["hardest"][0]["accuracy"])
    assert {summary["accuracy"], *shares} == {1 / players}
    assert f"{percent}%" in fetch(party, "report/").text
    assert workbook(fetch(party, "report.xlsx"))["Questions"]["I2"].value == percent


def test_a_void_question_is_marked_so_and_the_totals_add_up(owner, fetch):
    party = Party(owner, [choice()] * 2)
    party.ask(1, 0)
    party.ask(1, 1)
    party.move("VOID", index=0)
    rows = rows_of(fetch(party, "report.csv"))
    assert [(row["Right"], row["Q1 right"], row["Q2 right"]) for row in rows] == [
        *(("1", "void", "1"), ("1", "void", "1"), ("0", "void", ""))
    ]


def test_a_negative_number_is_a_number_and_a_sum_is_text(owner, fetch):
    party = Party(owner, [q.NUMBER | {"text": "N", "answer": -10}, q.TYPED | {"text": "T"}])
    party.ask(-10, -3.5, 1e14)
    party.ask("-10", "-10+A1", "-1e1")
    rows = rows_of(fetch(party, "report.csv"))
    assert [row["Q1: N"] for row in rows] == ["-10", "-3.5", "100000000000000"]
    assert [row["Q2: T"] for row in rows] == ["-10", "'-10+A1", "'-1e1"]
    book = workbook(fetch(party, "report.xlsx"))
    assert [cell.value for cell in book["Players"]["J"][1:]] == [-10, -3.5, 1e14]
    assert book["Questions"]["E2"].value == -10


def test_slides_are_neither_counted_nor_numbered(owner, fetch, client):
    party = Party(owner, [q.SLIDE, choice("First")], [q.SLIDE])
    party.open()
    party.ask(1)
    assert party.screen.welcome["state"]["slides"] == [0, 2]
    assert "Q1: First" in rows_of(fetch(party, "report.csv"))[0]
    assert ">1 question<" in client.get("/quizzes/").text
