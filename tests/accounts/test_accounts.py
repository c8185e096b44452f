import re
from datetime import timedelta

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client
from rest_framework.authtoken.models import Token

from accounts import setup
from accounts.forms import SignUpForm
from accounts.hashers import OneAtATimeHasher
from accounts.models import User

pytestmark = pytest.mark.django_db

PASSWORD = "a long password"


def details(name, password=PASSWORD):
    return {"username": name, "password1": password, "password2": password}


def logged_in(client):
    return client.get("/accounts/").status_code == 200


def test_signing_up_logs_in_an_ordinary_user(client):
    assert client.post("/accounts/signup/", details("ada")).url == "/"
    assert logged_in(client)
    assert User.objects.values_list("is_staff", "is_superuser").get() == (False, False)


@pytest.mark.parametrize(("target", "lands"), [("/games/", "/games/"), ("//elsewhere.test/", "/")])
def test_signing_up_returns_only_to_this_site(client, target, lands):
    assert client.post(f"/accounts/signup/?next={target}", details("ada")).url == lands


@pytest.mark.parametrize(
    ("data", "field"),
    [
        (details("OWNER"), "username"),
        (details("a\0b"), "username"),
        (details("x" * 200), "username"),
        (details("ada", "password"), "password2"),
    ],
)
def test_a_bad_sign_up_names_the_field(client, owner, data, field):
    assert list(client.post("/accounts/signup/", data).context["form"].errors) == [field]
    assert User.objects.count() == 1


def test_a_name_taken_during_sign_up_is_an_error_of_the_form(client, monkeypatch):
    save = SignUpForm.save

    def save_second(form, commit):
        User.objects.create_user("ada")
        return save(form, commit)

    monkeypatch.setattr(SignUpForm, "save", save_second)
    assert "username" in client.post("/accounts/signup/", details("ada")).context["form"].errors


def test_closed_sign_up_is_refused_and_not_offered(client, settings):
    settings.SIGNUP_OPEN = False
    response = client.post("/accounts/signup/", details("ada"))
    assert response.status_code == 403
    assert "Sign-up is closed" in response.text
    assert not User.objects.exists()
    assert "/accounts/signup/" not in client.get("/accounts/login/").text


def test_logging_out_takes_a_post(client, owner):
    client.force_login(owner)
    assert client.get("/accounts/logout/").status_code == 405
    client.post("/accounts/logout/")
    assert not logged_in(client)


def test_a_new_password_ends_other_sessions(client, owner):
    other = Client()
    other.force_login(owner)
    client.force_login(owner)
    new = "another long one"
    data = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    client.post("/accounts/password/", data)
    assert (logged_in(client), logged_in(other)) == (True, False)
    assert other.login(username="owner", password=new)


def make_token(client):
    page = client.post("/accounts/", {"token": "make"}, follow=True)
    # What a reload repeats.
    assert page.request["REQUEST_METHOD"] == "GET"
    return re.search(r"Authorization: Token (\w+)", page.text)[1]


def test_a_token_is_shown_once_and_works_until_revoked(client, owner):
    def status(key):
        return Client().get("/api/games/", headers={"Authorization": f"Token {key}"}).status_code

    client.force_login(owner)
    first = make_token(client)
    assert first not in client.get("/accounts/").text
    assert status(first) == 200
    second = make_token(client)
    assert (status(first), status(second)) == (401, 200)
    client.post("/accounts/", {"token": "revoke"})
    assert status(second) == 401
    assert not Token.objects.exists()


def test_the_first_admin_link_works_once_even_with_sign_up_closed(client, settings):
    settings.SIGNUP_OPEN = False
    path = setup.first_admin_path()
    client.post(path, details("root"))
    assert client.get("/admin/").status_code == 200
    assert setup.first_admin_path() is None
    assert Client().post(path, details("intruder")).status_code == 404
    assert User.objects.count() == 1


def test_a_mistyped_or_old_first_admin_link_is_not_found(client, monkeypatch):
    path = setup.first_admin_path()
    assert client.get(path).status_code == 200
    assert client.get(path[:-3] + "/").status_code == 404
    monkeypatch.setattr(setup, "LINK_LIFE", timedelta(seconds=-1))
    assert client.get(path).status_code == 404


def test_passwords_are_hashed_as_django_does_by_default():
    arguments = (PASSWORD, "s" * 22, 1)
    assert OneAtATimeHasher().encode(*arguments) == PBKDF2PasswordHasher().encode(*arguments)
