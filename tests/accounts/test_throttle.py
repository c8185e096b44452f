from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client

from accounts import links
from accounts.models import FailedLogin, User
from accounts.throttle import FAILURES_PER_ACCOUNT, FAILURES_PER_SOURCE, MINUTES

pytestmark = pytest.mark.usefixtures("owner", "db")

PASSWORD = "a long password"
IN, WRONG, THROTTLED = 302, 200, 429


def log_in(password=PASSWORD, name="owner", client=None, path="/accounts/login/", **meta):
    return (client or Client()).post(path, {"username": name, "password": password}, **meta)


def guess(times=FAILURES_PER_SOURCE, **options):
    assert {log_in("wrong", **options).status_code for _ in range(times)} == {WRONG}


def test_repeated_failures_shut_out_even_the_right_password_for_a_while():
    guess()
    refused = log_in()
    assert refused.status_code == THROTTLED
    assert "Too many wrong passwords" in refused.text
    FailedLogin.objects.update(at=F("at") - timedelta(minutes=MINUTES))
    assert log_in().status_code == IN
    assert not FailedLogin.objects.exists()


def test_the_admin_login_shares_the_count():
    User.objects.update(is_staff=True)
    guess(path="/admin/login/")
    assert "Too many wrong passwords" in log_in(path="/admin/login/").text
    assert log_in().status_code == THROTTLED


def test_logging_in_starts_the_count_again():
    guess(FAILURES_PER_SOURCE - 1)
    assert log_in().status_code == IN
    guess()


def test_others_behind_the_same_address_still_log_in():
    for pupil in range(8):
        guess(name=f"pupil{pupil}")
    assert log_in().status_code == IN


def test_a_name_without_an_account_is_throttled_alike():
    guess(name="nobody")
    assert log_in(name="nobody").status_code == THROTTLED


def test_a_forwarded_for_header_buys_no_more_tries():
    guess()
    assert log_in(HTTP_X_FORWARDED_FOR="192.0.2.1").status_code == THROTTLED


def test_many_addresses_are_stopped_but_the_owners_browser_is_not():
    laptop = Client()
    log_in(client=laptop)
    laptop.post("/accounts/logout/")
    guess()
    for number in range(FAILURES_PER_ACCOUNT - FAILURES_PER_SOURCE):
        guess(1, REMOTE_ADDR=f"192.0.2.{number}")
    assert log_in(REMOTE_ADDR="192.0.2.200").status_code == THROTTLED
    assert log_in(client=laptop).status_code == IN


def test_a_browser_known_to_another_account_buys_no_more_tries():
    User.objects.create_user("pupil", password=PASSWORD)
    browser = Client()
    log_in(name="pupil", client=browser)
    guess()
    assert log_in(client=browser).status_code == THROTTLED


def test_what_was_typed_is_not_stored():
    guess(1, name="my secret")
    assert "secret" not in str(FailedLogin.objects.values().get())


def login_link(name="owner"):
    printed = StringIO()
    call_command("login_link", name, stdout=printed, stderr=StringIO())
    return printed.getvalue().strip()


def test_a_locked_out_host_gets_in_once_by_a_link_and_their_browser_is_then_known(client):
    guess()
    assert "manage.py login_link" in log_in(client=client).text
    link = login_link()
    assert "logs you in as owner" in Client().get(link).text
    assert client.post(link).url == "/"
    assert client.get("/accounts/").status_code == 200
    assert Client().post(link).status_code == 403
    client.post("/accounts/logout/")
    assert log_in(client=client).status_code == IN


@pytest.mark.parametrize("change", [{"password": "new"}, {"is_active": False}])
def test_a_link_ends_when_its_account_is_changed(client, change):
    link = login_link()
    User.objects.update(**change)
    assert client.post(link).status_code == 403


def test_a_link_is_for_its_own_account_and_not_for_long(client, owner, monkeypatch):
    other, link = User.objects.create_user("other"), login_link()
    assert client.post(link.replace(f"/{owner.pk}:", f"/{other.pk}:")).status_code == 403
    monkeypatch.setattr(links, "KEYS", links.Keys(links.KEYS.purpose, timedelta(minutes=-1)))
    assert client.post(link).status_code == 403


def test_there_is_no_link_for_an_unknown_name():
    with pytest.raises(CommandError, match="No active account is called 'nobody'"):
        login_link("nobody")
