"""Version 0.1.0 kept a room's lock, filter and bans in its flags. They hold after the upgrade."""

import json
from importlib import import_module

from django.apps import apps
from django.core import signing

from rooms.core import tokens
from rooms.core.admission import digest
from rooms.models import Participant, SavedRoom
from tests.rooms.test_guests import refusal_of

MIGRATION = import_module("rooms.migrations.0003_bans_as_seats")


def upgrade(table, **flags):
    released = {"locked": False, "name_filter": False, "rematch": False, "banned": []} | flags
    SavedRoom.objects.filter(pk=table.game.pk).update(flags=json.dumps(released).encode())
    MIGRATION.move(apps, None)
    table.restart()


def released_token(*fields):
    return signing.Signer(salt=tokens.SALT).sign(
        signing.b64_encode(json.dumps(fields).encode()).decode()
    )


def test_a_locked_game_stays_locked_and_takes_its_players_back(table):
    seat = table.join("Ada").seat
    upgrade(table, locked=True)
    assert refusal_of(table.join("Stranger")) == refusal_of(table.watch()) == "locked"
    assert table.join(token=released_token("seat", table.code, seat)).seat == seat


def test_the_filter_stays_on(table):
    upgrade(table, name_filter=True)
    assert refusal_of(table.join("Big Dick")) == "invalid_name"


def test_a_locked_rematch_still_takes_the_passes_of_the_game_before(table):
    upgrade(table, locked=True, rematch=True)
    ticket = released_token("pass", table.code, 4, "Ada", "Hi", "", False)
    assert table.join(token=ticket).welcome["seat"]["name"] == "Ada"
    assert refusal_of(table.join("Stranger")) == "locked"


def test_a_games_own_ban_is_listed_once(table):
    table.join("Big AL", device="phone")
    Participant.objects.update(removed=True, banned=True)
    upgrade(table, banned=["name:bigal", f"device:{digest('phone')}"])
    assert table.host().welcome["door"]["bans"] == [{"guest": 1, "name": "Big AL"}]


def test_bans_that_came_with_a_rematch_hold_and_can_be_undone(table, django_user_model):
    pupil = django_user_model.objects.create_user("pupil")
    table.join("Ada")
    marks = ["name:bo:b", f"device:{digest('phone')}", f"user:{pupil.pk}", "user:999999"]
    upgrade(table, rematch=True, banned=marks)
    entries = [{"name": "Bo: B"}, {"name": "Cy", "device": "phone"}, {"name": "Di", "user": pupil}]
    assert [refusal_of(table.join(**entry)) for entry in entries] == ["banned"] * 3
    host = table.host()
    assert host.welcome["count"] == 1
    for ban in host.welcome["door"]["bans"]:
        host.send("UNBAN", guest=ban["guest"])
    assert all(table.join(**entry).seat for entry in entries)
