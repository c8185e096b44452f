"""The pages, the API and the admin, over games that the referee really played."""

from datetime import timedelta

import pytest
from django.db.models import F

from numbergame.models import Game, Submission
from tests.numbergame.bench import Bench

pytestmark = pytest.mark.django_db


def recorded(bench):
    bench.recorder.write()
    return Game.objects.first()


def running():
    return recorded(Bench().start("Ann", "<b>Bob</b>", "Cy").play(71, 72, 71))


def finished(*names):
    return recorded(Bench().start(*names).play(71, 72).play(73, 71))


def pages(game):
    return [
        *("/numbergame/", "/numbergame/running/", f"/numbergame/{game.pk}/"),
        *(f"/api/numbergame/{path}/" for path in ("running", "games", f"games/{game.pk}")),
    ]


def test_the_api_shows_the_running_game_and_keeps_its_numbers_secret(client):
    game = running()
    [shown] = client.get("/api/numbergame/running/").json()["results"]
    assert (shown["status"], shown["round"], shown["numbers_left"]) == ("running", 2, 98)
    assert shown["players"][2] == {"name": "Cy", "score": 0, "fate": "used"}
    rounds = client.get(f"/api/numbergame/games/{game.pk}/").json()["rounds"]
    assert [played["submissions"] for played in rounds] == [None, None]
    assert client.get("/api/numbergame/games/").json()["count"] == 0


def test_no_page_depends_on_which_numbers_a_running_game_has_used(admin_client):
    game = running()
    submission = Submission.objects.first()
    admin = "/admin/numbergame/submission/"
    urls = [*pages(game), admin, f"{admin}{submission.pk}/change/"]

    def seen():
        lines = b"".join(admin_client.get(url).content for url in urls).splitlines()
        return [line for line in lines if b"csrf" not in line]

    before = seen()
    Submission.objects.update(number=F("number") - 50, text="other")
    assert seen() == before
    for lookup in ("number=21", "text__startswith=o", "player__submissions__number=21"):
        assert admin_client.get(f"{admin}?{lookup}").status_code == 400
    assert admin_client.get("/admin/numbergame/player/?submissions__number=21").status_code == 400


def test_a_past_game_shows_every_submission_in_order(client):
    game = finished("Ann", "Bob")
    rounds = client.get(f"/api/numbergame/games/{game.pk}/").json()["rounds"]
    assert [(s["player"], s["number"], s["verdict"]) for s in rounds[1]["submissions"]] == [
        ("Ann", 73, "accepted"),
        ("Bob", 71, "used"),
    ]
    assert '<span class="used">73</span>' in client.get(f"/numbergame/{game.pk}/").text


def test_addresses_are_for_staff_only(client, admin_client, owner):
    game = running()
    client.force_login(owner)
    assert not any("192.0.2.7" in client.get(url).text for url in pages(game))
    assert "192.0.2.7:3" in admin_client.get("/numbergame/").text
    assert "192.0.2.7:3" in admin_client.get("/api/numbergame/running/").text


def test_names_stay_text_on_the_page(client):
    running()
    assert "&lt;b&gt;Bob" in client.get("/numbergame/").text


def test_the_leaderboard_counts_games_that_were_played_to_their_end(client):
    for names in [("Ann", "Bob"), ("Ann", "Cy"), ("Bob", "Ann")]:
        finished(*names)
    running()
    assert client.get("/api/numbergame/leaderboard/").json()["results"] == [
        {"name": "Ann", "wins": 2, "games": 3, "numbers_kept": 5},
        {"name": "Bob", "wins": 1, "games": 2, "numbers_kept": 3},
        {"name": "Cy", "wins": 0, "games": 1, "numbers_kept": 1},
    ]


def test_the_game_of_a_killed_server_is_soon_shown_as_interrupted(client):
    running()
    Game.objects.update(seen_at=F("seen_at") - timedelta(minutes=2))
    assert client.get("/api/numbergame/running/").json()["count"] == 0
    assert client.get("/api/numbergame/games/").json()["results"][0]["status"] == "interrupted"


def test_the_api_is_read_only(admin_client):
    url = f"/api/numbergame/games/{finished('Ann', 'Bob').pk}/"
    assert {admin_client.delete(url).status_code, admin_client.put(url).status_code} == {405}


def test_the_admin_deletes_a_past_game_but_not_a_running_one(admin_client):
    past, current = finished("Ann", "Bob"), running()
    for game in (past, current):
        admin_client.post(f"/admin/numbergame/game/{game.pk}/delete/", {"post": "yes"})
    assert list(Game.objects.all()) == [current]


def test_query_counts_do_not_grow_with_rows(admin_client, django_assert_max_num_queries):
    for _ in range(8):
        game = finished("Ann", "Bob")
        running()
    urls = [
        *pages(game),
        "/api/numbergame/leaderboard/",
        *(f"/admin/numbergame/{model}/" for model in ("game", "player", "round", "submission")),
        f"/admin/numbergame/round/?game={game.pk}",
        f"/admin/numbergame/submission/?round__game={game.pk}",
    ]
    for url in urls:
        with django_assert_max_num_queries(8):
            assert admin_client.get(url).status_code == 200, url
