from dataclasses import replace
from typing import Annotated, Literal

import pytest
from django.db import OperationalError, connection
from django.template.loader import render_to_string
from django.test import Client
from django.test.utils import CaptureQueriesContext
from msgspec import Meta, Struct

from accounts.models import User
from rooms import limits
from rooms.core import tokens
from rooms.core.status import Status
from rooms.games.guesses import play_path
from rooms.games.lobby import create_game
from rooms.models import Content, Game, Participant, Result, SavedRoom
from rooms.registry import GAME_TYPES
from tests.support.tiny import TAPS

pytestmark = pytest.mark.django_db


class Party(Struct):
    deck: int
    mode: Literal["calm", "wild"] = "calm"
    laps: Annotated[int, Meta(ge=1, le=9, extra={"when": {"mode": ["wild"]}})] = 2
    music: Annotated[bool, Meta(extra={"advanced": True})] = True


@pytest.fixture(autouse=True)
def _games(monkeypatch):
    party = replace(
        TAPS,
        name="party",
        settings=Party,
        choices=lambda user: {"deck": [(7, "Seven"), (8, "Eight")] * (user.username == "owner")},
    )
    monkeypatch.setitem(GAME_TYPES, "taps", TAPS)
    monkeypatch.setitem(GAME_TYPES, "party", party)


@pytest.fixture
def host(owner):
    return client_for(owner)


@pytest.fixture
def other():
    return client_for(User.objects.create_user("other"))


@pytest.fixture
def game(owner):
    return create_game(owner, "taps", {})


def client_for(user):
    client = Client()
    client.force_login(user)
    return client


def finish(game, *names):
    Game.objects.filter(pk=game.pk).update(status=Status.FINISHED)
    for seat, name in enumerate(names, game.participants.count() + 1):
        participant = Participant.objects.create(game=game, seat=seat, name=name)
        Result.objects.create(game=game, participant=participant, rank=seat, score=1000 - seat)


def test_the_home_page_lists_only_open_public_games(client, owner, game):
    listed, ended = (create_game(owner, "taps", {}, public=True) for _ in range(2))
    finish(ended)
    page = client.get("/").text
    assert [each.code in page for each in (listed, ended, game)] == [True, False, False]


def test_a_code_is_forgiven_its_case_and_spaces(client, game):
    typed = f" {game.code[:3].lower()} - {game.code[3:]} "
    assert client.get("/join/", {"code": typed}).url == play_path(game.code)


def test_the_code_of_a_game_within_a_night_leads_to_the_night(client, owner, game):
    child = create_game(owner, "taps", {}, parent_id=game.pk)
    assert client.get("/join/", {"code": child.code}).url == play_path(game.code)
    assert client.get(f"/screen/{child.code}/").context["page"]["joinCode"] == game.code


@pytest.mark.parametrize("path", ["/join/?code=NOPE", "/join/?code=%00<b>", "/play/%00/"])
def test_a_wrong_code_gets_the_join_form_again(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "There is no game with that code." in response.text
    assert "<b>" not in response.text


@pytest.mark.parametrize("path", ["/join/?code={}", "/watch/{}/", "/games/{}/", "/games/{}/qr.svg"])
def test_wrong_codes_are_limited_on_every_page_that_takes_one(client, game, monkeypatch, path):
    monkeypatch.setattr(limits, "WRONG_CODES_PER_MINUTE", 2)
    statuses = [client.get(path.format(code)).status_code for code in ("A", "B", "C", game.code)]
    assert statuses == [404, 404, 429, 429]


@pytest.mark.parametrize("path", ["/host/{}/", "/games/{}/delete/"])
def test_only_the_games_account_hosts_or_deletes(client, other, host, game, path):
    statuses = [each.get(path.format(game.code)).status_code for each in (client, other, host)]
    assert statuses == [302, 403, 200]


def test_deleting_takes_the_guests_data_too(other, host, game):
    finish(game, "Li")
    assert other.post(f"/games/{game.code}/delete/").status_code == 403
    assert host.post(f"/games/{game.code}/delete/").url == "/games/"
    assert (Game.objects.count(), Participant.objects.count()) == (0, 0)


def test_the_qr_code_holds_only_one_of_our_own_addresses(client, game, monkeypatch):
    monkeypatch.setattr("rooms.views.guest_origins", lambda request: ["http://a", "http://b"])
    first, second, unknown = (
        client.get(f"/games/{game.code}/qr.svg", {"address": address}).text
        for address in ("0", "1", "http://elsewhere.test")
    )
    assert first == unknown != second


def test_quick_start_takes_the_defaults_and_the_first_choice(host):
    assert '<input type="hidden" name="deck" value="7">' in host.get("/").text
    response = host.post("/games/new/party/quick/", {"deck": "7", "laps": "9"})
    game = Game.objects.get()
    assert response.url == f"/host/{game.code}/"
    assert game.options == {"deck": 7, "mode": "calm", "laps": 2, "music": True}
    assert not game.public


def test_with_nothing_to_choose_from_quick_start_leads_to_the_form(other):
    assert other.post("/games/new/party/quick/").url == "/games/new/party/"
    assert not Game.objects.exists()


def test_quick_start_past_the_limit_says_why(host, game, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_ACCOUNT", 1)
    assert "Delete some first" in host.post("/games/new/taps/quick/", follow=True).text


def test_the_form_sets_what_was_filled_in_and_leaves_the_rest(host):
    host.post("/games/new/party/", {"deck": "8", "mode": "wild", "laps": "", "public": "on"})
    game = Game.objects.get()
    assert game.options == {"deck": 8, "mode": "wild", "laps": 2, "music": False}
    assert game.public


def test_a_link_can_fill_in_the_form(host):
    assert '<option value="8" selected>' in host.get("/games/new/party/?deck=8").text


@pytest.mark.parametrize(
    ("field", "value"), [("laps", "10"), ("laps", "9" * 5000), ("mode", "\0"), ("deck", "")]
)
def test_a_bad_setting_is_blamed_on_its_field(host, field, value):
    response = host.post("/games/new/party/", {"deck": "7", field: value})
    assert list(response.context["form"].errors) == [field]
    assert not Game.objects.exists()


def test_results_are_for_the_host_and_those_who_played(client, other, host, game):
    finish(game, "<i>Li</i>")
    path = f"/games/{game.code}/"
    assert (client.get(path).status_code, other.get(path).status_code) == (403, 403)
    client.cookies[f"seat-{game.code}"] = tokens.sign(tokens.SeatToken(game.code, 1))
    for page in (client.get(path).text, host.get(path).text):
        assert "&lt;i&gt;Li" in page
        assert "<i>" not in page


def test_hidden_standings_stay_hidden_on_the_results_page(client, host, game, monkeypatch):
    monkeypatch.setitem(GAME_TYPES, "taps", replace(TAPS, shows_standings=lambda game: False))
    finish(game, "Winnie", "Li")
    client.cookies[f"seat-{game.code}"] = tokens.sign(tokens.SeatToken(game.code, 2))
    assert "Winnie" not in client.get(f"/games/{game.code}/").text
    assert "Winnie" in host.get(f"/games/{game.code}/").text


def test_past_games_are_those_hosted_or_played(other, host, owner, game):
    played = create_game(owner, "taps", {})
    Participant.objects.create(game=played, seat=1, user=User.objects.get(username="other"))
    assert list(host.get("/games/").context["games"]) == [played, game]
    assert list(other.get("/games/").context["games"]) == [played]


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/games/", "/games/{code}/", "/admin/accounts/user/"),
        *("/admin/rooms/game/", "/admin/rooms/participant/", "/admin/rooms/result/"),
        *("/admin/rooms/game/{pk}/change/", "/admin/rooms/game/{pk}/delete/"),
        *("/admin/rooms/result/?game={pk}", "/admin/rooms/participant/?q=Li"),
    ],
)
def test_queries_do_not_grow_with_rows(host, owner, game, path):
    def queries():
        finish(game, "Li", "Bo")
        create_game(owner, "taps", {}, public=True)
        with CaptureQueriesContext(connection) as captured:
            assert host.get(path.format(code=game.code, pk=game.pk)).status_code == 200
        return len(captured)

    User.objects.update(is_staff=True, is_superuser=True)
    queries()
    assert queries() == queries()


def test_the_admin_never_shows_a_games_content_or_saved_state(admin_client, game):
    Content.objects.update(json=b'"sealed"')
    SavedRoom.objects.update(state=b'"sealed"')
    for action in ("change", "delete"):
        assert "sealed" not in admin_client.get(f"/admin/rooms/game/{game.pk}/{action}/").text
    for model in ("content", "savedroom"):
        assert admin_client.get(f"/admin/rooms/{model}/").status_code == 404


@pytest.mark.parametrize("path", ["rooms/game/{game.pk}", "accounts/user/{game.owner_id}"])
def test_the_admin_deletes_a_played_game_or_its_owner(admin_client, game, path):
    finish(game, "Li")
    admin_client.post(f"/admin/{path.format(game=game)}/delete/", {"post": "yes"})
    assert (Game.objects.count(), Result.objects.count()) == (0, 0)


def test_every_error_has_a_page_of_our_own(client):
    assert "Nobody’s playing here" in client.get("/nowhere/").text
    assert "GAMENIGHT_ALLOWED_HOSTS" in client.get("/", HTTP_HOST="elsewhere.test").text
    assert "went stale" in Client(enforce_csrf_checks=True).post("/accounts/login/").text
    assert "We dropped the dice" in render_to_string("500.html")


@pytest.mark.django_db
@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (ZeroDivisionError, 500)])
def test_a_page_tries_again_by_itself_only_while_the_database_is_away(error, status):
    def fail(*_query):
        raise error

    with connection.execute_wrapper(fail):
        response = Client(raise_request_exception=False).get("/play/ABCDEF/")
    assert (response.status_code, "by itself" in response.text) == (status, status == 503)
