"""A guest is one person from their first game to the last rematch, and has one seat in each."""

import json
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from rooms.core import tokens
from rooms.core.admission import digest
from rooms.core.protocol import Close
from rooms.files import pictures
from rooms.games import lobby
from rooms.models import Game
from tests.support.table import WORKER, Table


def refusal_of(guest):
    return next((data["code"] for _, data in reversed(guest.events) if "message" in data), None)


def give_picture(table, guest):
    image = BytesIO()
    Image.new("RGB", (8, 8)).save(image, "png")
    url = pictures.save(table.game, guest.seat, image.getvalue())
    guest.send("SET_PICTURE", ticket=tokens.sign(tokens.PictureTicket(table.code, guest.seat, url)))
    return url


def finish(table, winner):
    host = table.host()
    host.send("START")
    for _ in range(3):
        winner.send("TAP")
    return host


def rematch(host):
    host.send("MOVE_ON")
    return Table(Game.objects.get(code=host.last("FORWARD")["code"]))


def by_old_link(guest, new):
    return new.join(token=guest.reload().last("FORWARD")["token"])


@pytest.fixture
def ada(table):
    return table.join("Ada", device="ada's phone")


# Rematches


def test_the_old_link_leads_to_the_seat_taken_by_code_and_not_past_a_ban(table, ada):
    again = rematch(finish(table, ada))
    typed = again.join("Ada L", device="ada's phone")
    assert by_old_link(ada, again).seat == typed.seat
    again.host().send("REMOVE_PLAYER", seat=typed.seat, ban=True)
    assert refusal_of(by_old_link(ada, again)) == "banned"


def test_a_lock_that_came_along_lets_the_players_follow_but_a_new_one_does_not(table, ada):
    bo = table.join("Bo")
    host = finish(table, ada)
    host.send("SET_ROOM", locked=True)
    again = rematch(host)
    assert refusal_of(again.join("Stranger")) == "locked"
    assert by_old_link(ada, again).seat
    again.host().send("SET_ROOM", locked=True)
    assert refusal_of(by_old_link(bo, again)) == "locked"


def test_the_old_link_passes_the_filter_only_with_a_better_name(table):
    rude = table.join("Big Dick")
    again = rematch(finish(table, rude))
    again.host().send("SET_ROOM", nameFilter=True)
    assert refusal_of(by_old_link(rude, again)) == "invalid_name"
    assert again.join("Richard", token=rude.last("FORWARD")["token"]).seat


def test_a_ban_that_is_not_yet_saved_goes_along_to_the_rematch(table, ada):
    host = finish(table, ada)
    ban = json.dumps({"seat": ada.seat, "ban": True}).encode()
    table.room.dispatcher.handle(WORKER, host.socket, "REMOVE_PLAYER", ban)
    table.room.dispatcher.handle(WORKER, host.socket, "MOVE_ON", b"{}")
    assert not table.room.errands
    table.advance(0)
    again = Table(Game.objects.get(code=host.last("FORWARD")["code"]))
    assert refusal_of(again.join("Ada")) == "banned"


def test_the_host_can_go_back_to_the_old_game(table, ada):
    host = finish(table, ada)
    rematch(host)
    assert table.host().last("FORWARD") is None


@pytest.mark.parametrize("deleted", [0, 1])
def test_a_picture_lasts_until_the_last_game_that_shows_it_is_deleted(table, ada, client, deleted):
    url = give_picture(table, ada)
    again = rematch(finish(table, ada))
    assert by_old_link(ada, again).welcome["seat"]["picture"] == url
    games = [table.game, again.game]
    lobby.delete_game(games.pop(deleted).pk)
    assert client.get(url).status_code == 200
    lobby.delete_game(games[0].pk)
    assert client.get(url).status_code == 404


def test_play_again_on_a_page_takes_the_guests_along_and_makes_one_game(table, ada, client):
    finish(table, ada)
    client.force_login(table.game.owner)
    [url] = {client.post(f"/games/{table.code}/again/").url for _ in range(2)}
    table.catch_up()
    assert url == f"/host/{ada.last('FORWARD')['code']}/"
    lobby.delete_game(Game.objects.get(rematch_of=table.game).pk)
    table.catch_up()
    assert table.join(token=ada.token).last("FORWARD") is None


def test_play_again_another_day_is_for_other_guests(table, ada, client):
    host = finish(table, ada)
    host.send("SET_ROOM", locked=True)
    host.send("REMOVE_PLAYER", seat=ada.seat, ban=True)
    Game.objects.update(finished=timezone.now() - timedelta(days=1))
    client.force_login(table.game.owner)
    client.post(f"/games/{table.code}/again/")
    table.restart()
    assert table.room.flags.forward is None
    assert Table(Game.objects.get(rematch_of=table.game)).join("Ada").seat == 1


def test_guests_who_wait_at_the_podium_for_hours_go_along_with_the_lock_and_the_bans(table, ada):
    bo = table.join("Bo")
    host = finish(table, ada)
    host.send("SET_ROOM", locked=True)
    host.send("REMOVE_PLAYER", seat=bo.seat, ban=True)
    Game.objects.update(finished=timezone.now() - timedelta(hours=2))
    again = rematch(host)
    table.restart()
    assert by_old_link(ada, again).seat
    assert [refusal_of(again.join(name)) for name in ("Bo", "Cy")] == ["banned", "locked"]


# Watching


def test_a_finished_game_is_for_its_host_its_players_and_those_who_watched_it(table, ada):
    screen = table.watch(projector=True)
    finish(table, ada)
    table.restart()
    assert refusal_of(table.watch()) == "too_late"
    assert table.watch(token=ada.token).welcome
    assert table.host().welcome
    assert table.watch(token=screen.welcome["watchToken"]).welcome["watchToken"] is None


def test_a_spectators_token_runs_out_once_the_game_is_over(table, monkeypatch):
    token = table.watch().welcome["watchToken"]
    table.host().send("SET_ROOM", locked=True)
    monkeypatch.setattr(tokens, "WATCH_HOURS", -1)
    assert table.watch(token=token).welcome
    table.step(table.room.finish)
    assert refusal_of(table.watch(token=token))


# A lost seat


def ask(table, host, device, name="Ada"):
    reply = table.join(name, device=device, reclaim=True).last("ERROR")
    table.advance(0)
    return reply, (host.last("DOOR") or {}).get("requests")


def test_a_lost_seat_comes_back_with_its_points_even_in_a_locked_game_under_way(table, ada, client):
    host = table.host()
    host.send("START")
    host.send("SET_ROOM", locked=True)
    ada.send("TAP")
    reply, [request] = ask(table, host, "new")
    assert request["number"] in reply["message"]
    assert (request["name"], request["online"]) == ("Ada", True)
    table.restart()
    assert refusal_of(table.join("Ada", device="new")) == "awaiting_host"
    host.connect().send("GRANT_SEAT", guest=request["guest"], number=request["number"])
    table.restart()
    assert table.join("Ada", device="new").welcome["state"] == {str(ada.seat): 1}
    assert refusal_of(table.join(token=ada.token)) == "invalid_token"
    results = f"/api/games/{table.code}/results/"
    assert client.get(results, headers={"X-Seat-Token": ada.token}).status_code == 401


def test_a_request_that_is_declined_changes_nothing(table, ada):
    host = table.host()
    _, [request] = ask(table, host, "thief")
    host.send("GRANT_SEAT", guest=request["guest"], number=request["number"], grant=False)
    assert refusal_of(table.join("Ada", device="thief")) == "name_taken"
    assert (ada.closed, ada.reload().seat) == (None, 1)


def test_a_tap_grants_only_the_request_that_the_host_saw(table, ada):
    host, _bo = table.host(), table.join("Bo")
    _, [first] = ask(table, host, "one")
    assert ask(table, host, "two")[0]["code"] == "already_asked"
    assert [request["name"] for request in ask(table, host, "one", "Bo")[1]] == ["Bo"]
    ask(table, host, "two")
    assert host.refusal("GRANT_SEAT", guest=ada.seat, number=first["number"]) == "no_such_guest"
    assert ask(table, host, "three", "Nobody")[0]["code"] == "no_such_seat"


# A guest's own seat


def test_a_guest_changes_their_description_and_picture(table, ada, client):
    first = give_picture(table, ada)
    second = give_picture(table, ada)
    ada.send("SET_ABOUT", about=" Counts  things ")
    table.restart()
    profile = ada.connect().welcome["seat"]
    assert (profile["about"], profile["picture"]) == ("Counts things", second)
    ada.send("SET_PICTURE", ticket=None)
    assert [client.get(url).status_code for url in (first, second)] == [404, 404]


def test_leaving_the_lobby_frees_the_seat_and_lets_the_guest_watch(table, ada):
    table.host().send("SET_ROOM", locked=True)
    ada.send("LEAVE_GAME")
    assert (ada.closed, ada.last("LEFT")["kept"]) == (Close.LEFT, False)
    assert table.watch(token=ada.last("LEFT")["watchToken"]).welcome["count"] == 0
    assert refusal_of(table.join(token=ada.token)) == "invalid_token"


def test_leaving_a_game_under_way_erases_nothing(table, ada):
    table.host().send("START")
    ada.send("TAP")
    ada.send("LEAVE_GAME")
    assert ada.last("LEFT")["kept"]
    assert ada.connect().welcome["state"] == {str(ada.seat): 1}


def test_a_host_who_first_joined_as_a_guest_has_that_seat_as_the_hosts(owner):
    table = Table.create(owner, "tetris")
    seat = table.join("Max", device="laptop").seat
    host = table.host("Max", device="laptop")
    assert host.refusal("REMOVE_PLAYER", seat=seat) == host.refusal("LEAVE_GAME") == "forbidden"
    table.restart()
    assert table.host().seat == seat


# Removing


def test_a_banned_browser_gets_back_none_of_its_other_seats(table, ada):
    second = table.join("Ada again", device="ada's phone")
    table.host().send("REMOVE_PLAYER", seat=second.seat, ban=True)
    assert refusal_of(table.join("Ada", device="ada's phone")) == "banned"
    assert refusal_of(ada.reload()) == "banned"


def test_a_removed_guests_picture_is_no_longer_served(table, ada, client):
    url = give_picture(table, ada)
    table.host().send("REMOVE_PLAYER", seat=ada.seat)
    assert client.get(url).status_code == 404


def test_many_seats_go_at_once_after_a_warning_of_their_points(
    table, ada, django_assert_max_num_queries
):
    flood = [table.join(f"Bot {number}") for number in range(100)]
    seats, host = [guest.seat for guest in flood], table.host()
    host.send("START")
    for guest in ada, flood[0], flood[0]:
        guest.send("TAP")
    host.send("CHECK_REMOVAL", seats=seats)
    assert host.last("AT_STAKE") == {"players": 1, "points": 2}
    with django_assert_max_num_queries(12):
        host.send("REMOVE_PLAYERS", seats=[*seats, 999])
    table.restart()
    assert {guest.closed for guest in flood} == {Close.REMOVED}
    assert (list(table.room.seats), Game.objects.get().players) == ([ada.seat], 1)


def test_a_seat_that_a_restored_backup_has_given_to_another_is_not_taken_back(table):
    ada = table.join("Ada", device="hers")
    table.advance(5000)
    forgotten = tokens.SeatToken(table.code, ada.seat, device=digest("his")[:8])
    bo = table.join("Bo", device="his", token=tokens.sign(forgotten))
    assert (bo.welcome["seat"]["name"], ada.closed) == ("Bo", None)
    assert not table.game.participants.holding(forgotten)
    assert table.game.participants.holding(tokens.verify(ada.token, table.code))
    assert table.join(token=ada.token, device="her other one").seat == ada.seat
