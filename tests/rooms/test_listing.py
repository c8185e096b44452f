"""Who may put a game on the home page."""

import pytest

from accounts.models import User
from rooms.games import lobby
from rooms.models import Game

pytestmark = pytest.mark.usefixtures("db", "taps")


@pytest.fixture
def pupil(owner, client):
    user = User.objects.create_user("pupil")
    client.force_login(user)
    return user


def test_the_first_account_and_admins_may_list(owner, pupil, admin_user):
    assert [user.may_list for user in (owner, pupil, admin_user)] == [True, False, True]
    for user in owner, admin_user:
        assert lobby.create_game(user, "taps", {}, public=True) in Game.objects.listed()


def test_anyone_else_is_told_what_it_takes(client, pupil):
    assert "needs an admin’s trust" in client.get("/games/new/tetris/").text
    page = client.post("/games/new/tetris/", {"public": "on"})
    assert page.text.count("needs an admin’s trust") == 1
    answer = client.post("/api/games/", {"game": "tetris", "public": True}, "application/json")
    assert (answer.status_code, list(answer.json())) == (400, ["public"])
    assert not Game.objects.exists()


def test_trust_is_given_and_taken_back_with_the_games_it_listed(client, admin_client, pupil):
    trust = f"/accounts/people/{pupil.pk}/trust/"
    assert trust in admin_client.get("/accounts/people/?search=PUP").text
    admin_client.post(trust, {"trust": ""})
    client.post("/games/new/tetris/", {"public": "on"})
    game = Game.objects.listed().get()
    admin_client.post(trust)
    assert game.code not in admin_client.get("/").text + admin_client.get("/api/games/").text
    assert not Game.objects.get(code=lobby.rematch(game.pk)).public
