import json
import re
from io import BytesIO

import msgspec
import openpyxl
import pytest
from django.db import connection
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext

from quiz import files
from quiz.models import Answer
from tests.quiz import playing as q
from tests.quiz.formats.support import png
from tests.quiz.playing import Party, choice, rows_of
from tests.support.table import WORKER


@pytest.fixture
def fetch(client, owner):
    client.force_login(owner)
    return lambda party, page: client.get(f"/games/{party.game.code}/{page}")


def test_a_report_in_mid_game_has_each_player_by_each_closed_question(owner, fetch):
    party = Party(owner, [choice(), q.MULTI, q.SLIDE, q.NUMBER, q.TYPED])
    party.ask(0, 1, None, after=2500)
    party.ask([0, 2], [1])
    party.move("VOID", index=1)
    party.open()
    party.ask(-3.5, 200)
    party.move("ADJUST", seat=party.players[2].seat, points=5)
    party.open()
    party.answer(party.players[0], "sao paulo")

    bob, cy, ada = rows_of(fetch(party, "report.csv"))
    assert [(row["Rank"], row["Name"], row["Score"]) for row in (bob, cy, ada)] == [
        *(("1", "Bob", "1938"), ("2", "Cy", "5"), ("3", "Ada", "0"))
    ]
    assert list(bob.values())[9:13] == ["Vienna", "1", "938", "2.5"]
    assert list(cy.values())[9:] == ["", "", "", "", "", "void", *[""] * 6]
    assert (ada["Q2: Primes?"], ada["Q2 points"]) == ("2 + 5", "0")
    page = fetch(party, "report/").text
    assert "Vienna" in page
    assert "sao paulo" not in page


def test_what_people_wrote_stays_text(owner, fetch):
    question = q.TYPED | {"text": "<b>=A1</b>"}
    party = Party(owner, [question], names=["=1+1"], teams="own", team_names="@red, blue")
    party.ask("=HYPERLINK(1)")
    [row] = rows_of(fetch(party, "report.csv"))
    assert (row["Name"], row["Team"], row["Q1: <b>=A1</b>"]) == ("'=1+1", "'@red", "'=HYPERLINK(1)")
    book = openpyxl.load_workbook(BytesIO(fetch(party, "report.xlsx").content))
    assert book.sheetnames == ["Players", "Questions", "Teams"]
    assert book["Players"]["B2"].value == "=1+1"
    assert "f" not in {cell.data_type for sheet in book for line in sheet for cell in line}
    assert "<b>" not in fetch(party, "report/").text


def test_the_report_is_the_owners_and_a_player_gets_only_their_own_answers(
    owner, client, django_user_model
):
    party = Party(owner, [q.TYPED], standings="never")
    party.ask("Recife", "Salvador")
    party.move("NEXT")
    game = f"/games/{party.game.code}/"
    pages = ["report/", "report.csv", "report.xlsx", "answers/"]
    assert [client.get(game + page).status_code for page in pages] == [302, 401, 401, 403]
    client.force_login(django_user_model.objects.create_user("staff", is_staff=True))
    client.cookies[f"seat-{party.game.code}"] = party.players[1].token
    assert [client.get(game + page).status_code for page in pages] == [403, 403, 403, 200]
    seen = "".join(
        client.get(path).text for path in (game, f"{game}answers/", f"/api{game}results/")
    )
    assert "Salvador" in seen
    assert "Recife" not in seen
    assert "Ada" not in seen


def test_an_empty_game_has_an_empty_report(owner, fetch):
    party = Party(owner, [choice()], names=[])
    assert "Nothing to report yet" in fetch(party, "report/").text
    assert rows_of(fetch(party, "report.csv")) == []


def test_of_1000_answers_in_a_second_all_are_acknowledged_stored_totalled_and_exported(
    owner, fetch
):
    small, party = Party(owner, [choice()]), Party(owner, [choice()], names=map(str, range(1000)))
    small.ask(0, 1, 2)
    room = party.table.room
    party.open()
    for number, player in enumerate(party.players):
        room.now += 1
        tap = json.dumps({"turn": 1, "value": number % 3, "stamp": room.now})
        room.dispatcher.handle(WORKER, player.socket, "ANSWER", tap.encode())
    party.close()

    assert sum(len(player.all("ANSWERED")) for player in party.players) == 1000
    answers = Answer.objects.filter(game=party.game)
    assert answers.count() == 1000
    stored = dict(answers.values_list("seat").annotate(Sum("points")))
    exported = {row["Name"]: int(row["Score"]) for row in rows_of(fetch(party, "report.csv"))}
    assert party.scores == [stored[player.seat] for player in party.players]
    assert party.scores == [exported[str(number)] for number in range(1000)]

    queries = []
    for each in (small, party):
        with CaptureQueriesContext(connection) as captured:
            page = fetch(each, "report/?page=2")
        queries.append(len(captured))
    assert queries[0] == queries[1]
    assert len(page.context["report"].lines) == 50


def test_a_picture_without_alt_text_is_named_by_its_place_and_shape(owner, fetch):
    picture = files.clean(png())
    bare = {"image": {"media": files.id_of(picture)}}
    media = {files.id_of(picture): msgspec.to_builtins(picture)}
    party = Party(owner, [choice(options=[bare, bare])], names=["Ada"], media=media)
    party.ask(1)
    [row] = rows_of(fetch(party, "report.csv"))
    assert "Picture 2 (●)" in row.values()


def test_the_page_has_the_readers_words_and_figures_and_the_file_the_authors(owner, client):
    german = q.TRUE_FALSE | {"options": q.options("Wahr", "Falsch")}
    party = Party(owner, [german, q.NUMBER | {"answer": 12345.5}], names=["Ada"])
    party.ask(1)
    party.ask(12345.5)
    client.force_login(owner)
    report = f"/games/{party.game.code}/report"
    assert {">False<", ">12,345.5<"} <= set(re.findall(">[^<]*<", client.get(f"{report}/").text))
    page = client.get(f"{report}/", headers={"Accept-Language": "de"}).text
    assert ">12.345,5<" in page
    assert "100\xa0%" in page
    [row] = q.rows_of(client.get(f"{report}.csv"))
    assert {"Falsch", "12345.5"} <= set(row.values())
