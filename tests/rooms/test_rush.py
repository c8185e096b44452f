"""Requests that wait together share a page, but never a stale one or another person's."""

from time import perf_counter

import pytest
from django.db import connection
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.test import Client, RequestFactory
from django.test.client import ClientHandler
from django.test.utils import CaptureQueriesContext

from rooms import limits
from rooms.games import lobby, rush
from rooms.machine.network import Listener
from rooms.models import Game, Look


@pytest.fixture
def game(owner, taps):
    return lobby.create_game(owner, "taps", {})


def phone(arrived, **defaults):
    class Handler(ClientHandler):
        def get_response(self, request):
            request.arrived = arrived
            return super().get_response(request)

    client = Client(**defaults)
    client.handler = Handler()
    return client


def test_those_who_were_waiting_get_the_same_page_with_no_query(game):
    arrived, path = perf_counter(), f"/play/{game.code}/"
    first = phone(arrived).get(path)
    with CaptureQueriesContext(connection) as queries:
        second = phone(arrived, REMOTE_ADDR="192.0.2.7").get(path)
    assert (len(queries), second.content, second.headers) == (0, first.content, first.headers)


@pytest.mark.parametrize(
    ("change", "shows"),
    [
        (lambda game: Game.objects.update(status="finished"), '"over": true'),
        (lambda game: Look.objects.create(owner=game.owner, name="The Crown"), "The Crown"),
        (lambda game: lobby.delete_game(game.pk), "There is no game with that code."),
    ],
    ids=["ended", "look", "deleted"],
)
def test_whoever_comes_after_a_change_sees_it(game, change, shows):
    path = f"/play/{game.code}/"
    assert shows not in phone(perf_counter()).get(path).text
    change(game)
    assert shows in phone(perf_counter()).get(path).text


def test_a_seat_in_this_game_tells_phones_apart_and_one_in_another_does_not():
    made = []
    shared = rush.shared(lambda request, code: made.append(request.COOKIES) or HttpResponse())
    for cookie in "seat-BCDFGH=a", "seat-BCDFGH=b", "", "seat-JKMNPQ=a", "seat-JKMNPQ=b":
        request = RequestFactory().get("/", HTTP_COOKIE=cookie)
        request.arrived = 0
        shared(request, "jkmnpq")
    assert made == [{"seat-BCDFGH": "a"}, {"seat-JKMNPQ": "a"}, {"seat-JKMNPQ": "b"}]


def test_a_login_and_a_language_are_not_passed_on(game, owner):
    arrived, path = perf_counter(), f"/play/{game.code}/"
    host = phone(arrived)
    host.force_login(owner)
    phones = [host, phone(arrived), phone(arrived, HTTP_ACCEPT_LANGUAGE="de"), host]
    pages = [each.get(path).text for each in phones]
    named = f'"userName": "{owner.username}"'
    assert [named in page for page in pages] == [True, False, False, True]
    assert ['<html lang="de"' in page for page in pages] == [False, False, True, False]


@pytest.mark.parametrize("view", ["play", "watch", "screen"])
def test_what_only_the_servers_own_browser_is_told_is_not_passed_on(game, view, settings):
    settings.REDIS_URL = ""
    arrived, path = perf_counter(), f"/{view}/{game.code}/"
    with Listener("127.0.0.1", 80).noted():
        own = phone(arrived).get(path).text
        other = phone(arrived, REMOTE_ADDR="192.0.2.7").get(path).text
    assert ['"reach": null' in page for page in (own, other)] == [view == "play", True]


def test_a_shared_page_keeps_to_the_limit_on_wrong_codes(game, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_PER_MINUTE", 1)
    arrived, path = perf_counter(), f"/play/{game.code}/"
    first, guest, guesser = (phone(arrived, REMOTE_ADDR=f"192.0.2.{n}") for n in range(3))
    first.get(path)
    guest.get(path)
    for each in guest, guesser:
        each.get("/play/WRONG/")
    assert [each.get(path).status_code for each in (guest, guesser)] == [200, 429]


def with_a_token(request, code):
    return HttpResponse(get_token(request))


def with_a_cookie(request, code):
    response = HttpResponse()
    response.set_cookie("member", "secret")
    return response


@pytest.mark.parametrize("view", [with_a_token, with_a_cookie])
def test_a_page_that_hands_out_a_secret_is_made_for_each_guest(view):
    made = []
    shared = rush.shared(lambda request, code: made.append(code) or view(request, code))
    for _ in range(2):
        request = RequestFactory().get("/")
        request.arrived = 0
        shared(request, "ABCDEF")
    assert len(made) == 2
