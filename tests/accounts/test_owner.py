"""The sign-in of `serve --open`: only its own browser gets it, and only once."""

import os
import socket
import time
from io import StringIO

import pytest
from django.test import Client

from accounts import callers, links, owner
from accounts.models import User
from config.management.commands import serve
from config.serving import browser
from rooms.machine.network import Listener

pytestmark = pytest.mark.django_db


def signed_in(client):
    return User.objects.filter(pk=client.session.get("_auth_user_id")).first()


def test_a_new_site_gets_an_admin_that_no_password_opens(client, settings):
    settings.EMBEDDED_DATABASE = True
    assert client.get(owner.sign_in_path()).url == "/"
    host = signed_in(client)
    assert (host.username, host.is_superuser, host.has_usable_password()) == ("host", True, False)
    assert owner.account() == host
    assert not Client().login(username="host", password="")
    assert "Start Game Night again" in Client().get("/accounts/login/").text
    assert (
        "Start Game Night again" not in Client(REMOTE_ADDR="10.0.0.9").get("/accounts/login/").text
    )


def test_the_host_sets_a_first_password_and_then_needs_it(client):
    client.get(owner.sign_in_path())
    assert "Set a password" in client.get("/accounts/").text
    new = dict.fromkeys(["new_password1", "new_password2"], "a long password")
    assert client.post("/accounts/password/", new).status_code == 302
    assert Client().login(username="host", password="a long password")
    assert "old_password" in client.post("/accounts/password/", new).context["form"].errors


def test_a_site_with_accounts_gets_no_new_one_and_promotes_nobody():
    first, second = User.objects.create_user("first"), User.objects.create_user("second")
    assert owner.account() == first
    assert not User.objects.filter(is_staff=True).exists()
    admin = User.objects.create_superuser("admin")
    assert owner.account() == admin
    User.objects.exclude(pk=second.pk).update(is_active=False)
    assert owner.account() == second


def test_the_key_works_once_on_this_machine_and_not_for_long(client, monkeypatch):
    path = owner.sign_in_path()
    guest = Client(REMOTE_ADDR="192.168.1.9", HTTP_X_FORWARDED_FOR="127.0.0.1")
    assert guest.get(path).status_code == 403
    assert guest.post(path.replace("/open/", "/login/")).status_code == 403
    assert client.get(path[:-2] + "/").status_code == 403
    assert (
        client.get(links.login_path(owner.account()).replace("/login/", "/open/")).status_code
        == 403
    )
    with monkeypatch.context() as later:
        then = time.time() + owner.KEYS.life.total_seconds() + 1
        later.setattr(time, "time", lambda: then)
        assert client.get(path).status_code == 403
    assert client.get(path).status_code == 302
    assert Client().get(path).status_code == 403


def test_whoever_is_logged_in_stays_so_and_the_key_is_spent(client):
    path = owner.sign_in_path()
    client.force_login(teacher := User.objects.create_user("teacher"))
    assert client.get(path).url == "/"
    assert signed_in(client) == teacher
    assert Client().get(path).status_code == 403


@pytest.mark.parametrize(
    ("name", "value", "url"),
    [
        ("PUBLIC_URL", "https://games.example", "https://games.example/"),
        ("EMBEDDED_DATABASE", False, "http://127.0.0.1:8001/"),
    ],
)
def test_a_site_for_many_users_signs_nobody_in(settings, name, value, url):
    setattr(settings, name, value)
    assert browser.address(Listener("0.0.0.0", 8001)) == url
    assert not User.objects.exists()


def test_another_user_of_this_machine_can_neither_use_the_key_nor_spend_it(monkeypatch):
    path = owner.sign_in_path()
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_connection(server.getsockname()) as caller,
    ):
        ports = {"REMOTE_PORT": caller.getsockname()[1], "SERVER_PORT": server.getsockname()[1]}
        ends = {name: str(port) for name, port in ports.items()}
        with monkeypatch.context() as other:
            me = os.getuid()
            other.setattr(os, "getuid", lambda: me + 1)
            other.setattr(callers, "ROOT", me + 1)
            assert Client().get(path, **ends).status_code == 403
        assert Client().get(path, **ends).status_code == 302


def test_only_the_opened_browser_may_become_the_admin_of_a_site_that_has_none(client):
    first, guest = User.objects.create_user("first"), Client()
    guest.force_login(User.objects.create_user("guest"))
    guest.get("/accounts/open/no-key/")
    assert "no admin yet" not in guest.get("/accounts/").text
    guest.post("/accounts/", {"admin": ""})
    client.get(owner.sign_in_path())
    assert "no admin yet" in client.get("/accounts/").text
    client.post("/accounts/", {"admin": ""})
    assert list(User.objects.filter(is_superuser=True)) == [first]
    assert "no admin yet" not in client.get("/accounts/").text


def test_a_start_that_signs_nobody_in_says_how_a_host_with_no_password_gets_in(client, settings):
    owner.account()
    settings.PUBLIC_URL = "http://games.example"
    serve.Command(stdout=(said := StringIO())).greet(Listener("127.0.0.1", 8000), signs_in=False)
    assert "login_link host" in said.getvalue()
    assert "Start Game Night again" not in client.get("/accounts/login/").text
