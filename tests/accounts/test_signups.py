from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from accounts import setup, signups
from accounts.models import RecentSignUp, User
from tests.accounts.test_accounts import details

pytestmark = pytest.mark.django_db

IN, THROTTLED = 302, 429


def sign_up(name, path="/accounts/signup/", **meta):
    return Client().post(path, details(name), **meta)


def statuses(names, **meta):
    return [sign_up(name, **meta).status_code for name in names]


def test_a_class_signs_up_from_one_address_but_a_script_is_stopped():
    got = statuses(f"pupil{number}" for number in range(42))
    assert got == [IN] * 40 + [THROTTLED] * 2
    assert "Too many accounts" in sign_up("late", HTTP_X_FORWARDED_FOR="192.0.2.9").text
    assert User.objects.count() == 40
    assert statuses(["elsewhere"], REMOTE_ADDR="192.0.2.1") == [IN]
    assert statuses(["root"], path=setup.first_admin_path()) == [IN]


def test_a_patient_script_is_stopped_for_the_day(monkeypatch):
    monkeypatch.setattr(signups, "PER_ADDRESS_HOUR", 2)
    monkeypatch.setattr(signups, "PER_ADDRESS_DAY", 3)
    assert statuses("abc") == [IN, IN, THROTTLED]
    RecentSignUp.objects.update(at=F("at") - timedelta(hours=1))
    assert statuses("cd") == [IN, THROTTLED]
    RecentSignUp.objects.update(at=F("at") - timedelta(days=1))
    assert statuses("d") == [IN]
    assert RecentSignUp.objects.count() == 1


def test_a_script_with_many_addresses_is_stopped(monkeypatch):
    monkeypatch.setattr(signups, "PER_HOUR", 2)
    got = [sign_up(f"bot{n}", REMOTE_ADDR=f"192.0.2.{n}").status_code for n in range(3)]
    assert got == [IN, IN, THROTTLED]


@pytest.mark.parametrize(
    ("taken", "tried"),
    [
        *(("Miller", name) for name in ["MILLER", "MiIIer", "Mi11er", "rniller", "Мillеr"]),
        *(("Miller", name) for name in ["Ｍiller", "Mil\u3164ler", "Mil\u200bler", "𝐌iller"]),
        ("Mil\u3164ler", "Miller"),
        ("bob", "B0B"),
        ("BOB", "ВОВ"),
        ("Ian", "lan"),
        ("Miller", "Mi\u0627ler"),
        ("bob", "b\u05e1b"),
        ("Ömer", "öMER"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("ada", "\u3164"),
    ],
)
def test_a_look_alike_name_is_refused(taken, tried):
    User.objects.create_user(taken)
    assert list(sign_up(tried).context["form"].errors) == ["username"]


def test_names_that_look_different_are_let_in():
    names = [
        "Ali",
        "All",
        "José",
        "Jose",
        "Иван",
        "Ivan",
        "李明",
        "李朋",
        "أحمد",
        "محمد",
        "a.b",
        "ab",
    ]
    assert statuses(names) == [IN] * len(names)


def test_look_alikes_that_exist_keep_working_but_the_admin_makes_no_more(client, admin_client):
    _, twin = (User.objects.create_user(name, password="secret") for name in ("Ian", "lan"))
    assert client.login(username="lan", password="secret")
    twin.full_clean()
    refused = admin_client.post("/admin/accounts/user/add/", details("1an"))
    assert "looks too much like" in refused.text


def test_an_admin_closes_and_opens_sign_up(admin_client, client):
    assert "Sign-up is closed" in admin_client.post("/accounts/people/signup/", follow=True).text
    assert statuses(["ada"]) == [403]
    assert "/accounts/signup/" not in client.get("/").text
    admin_client.post("/accounts/people/signup/", {"open": ""})
    assert statuses(["ada"]) == [IN]


def test_sign_up_that_the_operator_closed_stays_closed(admin_client, settings):
    settings.SIGNUP_OPEN = False
    page = admin_client.post("/accounts/people/signup/", {"open": ""}, follow=True)
    assert "GAMENIGHT_SIGNUP=off" in page.text
    assert statuses(["ada"]) == [403]
