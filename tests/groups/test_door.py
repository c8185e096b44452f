"""Every way into a group's game asks who the member is, and gives them their one seat."""

from datetime import timedelta

import pytest
from django.utils import timezone

from groups import members
from rooms import limits
from rooms.core.protocol import Close
from rooms.games import lobby
from rooms.models import Game, Group, Member
from tests.rooms.test_guests import by_old_link, finish, refusal_of, rematch
from tests.support.table import Table

ADA, PIN = "Ada Byron", "2468"


@pytest.fixture
def table(taps, owner, group):
    return Table.create(owner, taps.name, group)


def only(member):
    return Member.objects.filter(pk=member.pk)


def test_the_first_pin_sets_it_and_takes_the_same_seat_from_any_device(table, ada):
    phone = table.join("ada  byron", pin=PIN, device="phone")
    assert phone.welcome["seat"]["name"] == ADA
    table.host().send("START")
    table.host().send("SET_ROOM", locked=True)
    assert refusal_of(table.join(ADA, pin="1111")) == "wrong_pin"
    assert table.join(ADA, pin="٢٤٦٨", device="tablet").seat == phone.seat
    assert phone.closed == Close.REPLACED
    assert list(ada.seats.values_list("seat", flat=True)) == [phone.seat]
    assert PIN not in only(ada).get().pin


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ({"name": ADA}, "pin_needed"),
        ({"name": ADA, "reclaim": True, "device": "x"}, "pin_needed"),
        ({"name": ADA, "pin": "12"}, "invalid_pin"),
        ({"name": ADA, "pin": "12²4"}, "invalid_pin"),
        ({"name": "Zed", "pin": PIN}, "not_a_member"),
        ({"pin": PIN}, "invalid_name"),
        ({"memberToken": "1.made:up"}, "signed_out"),
    ],
)
def test_nobody_else_gets_in(table, entry, code):
    assert refusal_of(table.join(**entry)) == code
    assert not table.room.seats


def test_a_token_serves_in_each_game_of_its_own_group_only(table, owner, taps, group):
    token = table.join(ADA, pin=PIN).welcome["memberToken"]
    later = Table.create(owner, taps.name, group).join("Bo", memberToken=token)
    assert later.welcome["seat"]["name"] == ADA
    other = Group.objects.create(name="7C")
    other.hosts.add(owner)
    assert refusal_of(Table.create(owner, taps.name, other).join(memberToken=token)) == "signed_out"


def test_a_name_is_found_however_a_phone_types_its_apostrophe(table, group):
    members.add(group, ["Zoë O'Neil"])
    assert table.join("zoë o’neil", pin=PIN).seat


def test_two_members_who_share_a_tablet_have_a_seat_each(table):
    first = table.join(ADA, pin=PIN, device="tablet")
    second = table.join("Bo", pin="1357", device="tablet", token=first.token)
    assert (second.seat, second.welcome["seat"]["name"]) == (first.seat + 1, "Bo")


def test_guessing_is_slowed_in_every_game_but_not_on_the_members_phone(table, owner, group, ada):
    phone = table.join(ADA, pin=PIN, device="phone")
    token = phone.welcome["memberToken"]
    tries = [refusal_of(table.join(ADA, pin="0000")) for _ in range(limits.WRONG_PINS + 1)]
    assert tries == ["wrong_pin"] * limits.WRONG_PINS + ["too_many_pins"]
    other = Table.create(owner, "taps", group)
    assert refusal_of(other.join(ADA, pin=PIN)) == "too_many_pins"
    assert not refusal_of(phone.reload())
    assert other.join(memberToken=token).seat

    only(ada).update(next_try=timezone.now())
    assert refusal_of(other.join(ADA, pin="0000")) == "wrong_pin"
    assert only(ada).get().next_try > timezone.now() + timedelta(minutes=1)
    assert other.join(ADA, pin=PIN, device="phone").seat


def test_a_members_own_device_is_no_way_round_the_wait(table):
    table.join(ADA, pin=PIN, device="tablet")
    tries = [refusal_of(table.join(ADA, pin="0000", device="tablet")) for _ in range(7)]
    assert tries.count("wrong_pin") == limits.WRONG_PINS


@pytest.mark.parametrize("heard", [True, False])
def test_a_reset_cuts_off_an_impostor_and_frees_the_seat(table, group, ada, client, heard):
    impostor = table.join(ADA, pin="6666")
    member_token = impostor.welcome["memberToken"]
    members.reset_pins(group, only(ada))
    if heard:
        table.catch_up()
    real = table.join(ADA, pin=PIN)
    table.catch_up()
    assert (impostor.closed, real.closed, real.seat) == (Close.SIGNED_OUT, None, impostor.seat)
    assert refusal_of(table.join(token=impostor.token)) == "signed_out"
    assert refusal_of(table.join(memberToken=member_token)) == "signed_out"
    path = f"/api/games/{table.code}/results/"
    tokens = impostor.token, real.token
    assert [client.get(path, headers={"X-Seat-Token": t}).status_code for t in tokens] == [401, 200]


def test_a_rematch_takes_members_along_under_their_own_names(table, group, ada):
    phone, bo = table.join(ADA, pin=PIN), table.join("Bo", pin=PIN)
    again = rematch(finish(table, phone))
    posing = again.join("Cy", token=phone.last("FORWARD")["token"])
    assert posing.welcome["seat"]["name"] == ADA
    assert again.join(ADA, pin=PIN).seat == posing.seat
    typed = again.join("Bo", pin=PIN)
    assert by_old_link(bo, again).seat == typed.seat
    members.reset_pins(group, only(ada))
    assert refusal_of(again.join(token=phone.last("FORWARD")["token"])) == "signed_out"


def test_a_ban_holds_on_the_member_whatever_their_name_and_device(table, ada):
    phone, bo = table.join(ADA, pin=PIN, device="a"), table.join("Bo", pin=PIN)
    table.host().send("REMOVE_PLAYER", seat=phone.seat, ban=True)
    again = rematch(finish(table, bo))
    ada.name = "Countess"
    members.change(ada, ["name"])
    assert refusal_of(again.join("Countess", pin=PIN, device="b")) == "banned"


def test_one_who_was_removed_is_told_so_and_may_join_afresh(table):
    token = (phone := table.join(ADA, pin=PIN)).welcome["memberToken"]
    table.host().send("REMOVE_PLAYER", seat=phone.seat)
    assert refusal_of(table.join(token=phone.token, memberToken=token)) == "removed"
    assert table.join(memberToken=token).seat == phone.seat + 1


def test_newcomers_add_themselves_only_where_the_door_is_open(table, group):
    Group.objects.update(newcomers=True)
    assert table.join("Zed", pin=PIN).seat
    assert refusal_of(table.join("zed", pin="1111")) == "wrong_pin"
    assert refusal_of(table.join("\N{CYRILLIC CAPITAL LETTER VE}o", pin=PIN)) == "invalid_name"
    table.host().send("SET_ROOM", locked=True)
    assert refusal_of(table.join("Late", pin=PIN)) == "not_a_member"
    table.step(table.room.finish)
    assert refusal_of(table.join("Cy", pin=PIN)) == "too_late"
    assert list(group.members.exclude(pin="").values_list("name", flat=True)) == ["Zed"]


def test_a_night_signs_members_in_once_for_all_its_games(owner, group, ada, taps):
    night = Table.create(owner, "night", group)
    host, phone = night.host(), night.join(ADA, pin=PIN)
    host.send("ADD_GAME", game="taps", settings={})
    host.send("PLAY_GAME", id=1)
    game = Table(Game.objects.get(parent=night.game))
    playing = game.join(token=phone.last("FORWARD")["token"])
    assert ada.seats.count() == 2
    assert refusal_of(game.join("Bo", pin=PIN)) == "part_of_night"
    tablet = night.join(ADA, pin=PIN, device="tablet")
    night.advance(1000)
    moved = game.join(token=tablet.last("FORWARD")["token"])
    assert moved.seat == playing.seat

    members.reset_pins(group, only(ada))
    game.catch_up()
    assert moved.closed == Close.SIGNED_OUT
    assert refusal_of(game.join(token=tablet.last("FORWARD")["token"])) == "signed_out"
    members.delete(group, only(ada))
    game.catch_up()
    assert not night.room.seats
    assert not game.room.seats


def test_a_host_plays_as_a_guest_unless_they_sign_in(owner, group, ada):
    table = Table.create(owner, "tetris", group)
    assert table.host("Bo").seat
    assert table.join("Bo", pin=PIN).welcome["seat"]["name"] == "Bo 2"
    other = Table.create(owner, "tetris", group)
    assert other.host(ADA, pin=PIN).seat == ada.seats.get().seat


def test_a_former_host_starts_nothing_more_with_the_group(table, owner, group):
    host = finish(table, table.join(ADA, pin=PIN))
    group.hosts.clear()
    host.send("MOVE_ON")
    assert refusal_of(host) == "forbidden"
    with pytest.raises(lobby.ValidationError):
        lobby.create_game(owner, "taps", {}, group=group)


def test_the_documented_calls_work_over_real_sockets(server):
    account = server.account()
    made = account.request("POST", "/api/groups/", json={"name": "Club", "members": [ADA]})
    assert made.status_code == 201
    group = made.json()
    code = account.create_game("tetris", group=group["id"])
    phone = server.socket("tetris")
    phone.send("JOIN_TETRIS_GAME_SESSION", roomName=code, userName=ADA)
    assert phone.expect("ERROR")["code"] == "pin_needed"
    phone.send("JOIN_TETRIS_GAME_SESSION", roomName=code, userName=ADA, pin=PIN)
    assert phone.expect("TETRIS_GAME_SESSION_DATA")["seat"]["name"] == ADA
    account.request("DELETE", f"/api/groups/{group['id']}/members/{group['members'][0]['id']}/pin/")
    assert phone.close_code() == Close.SIGNED_OUT
