"""Everything that an account's games store counts, and no game under way is cut off."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import library
from quiz.models import Answer
from quiz.rules.document import Invalid, parse_quiz
from rooms import limits
from rooms.core.errors import Refusal
from rooms.games import lobby, quota, sizes
from rooms.models import Content, Game, Participant, Picture, SavedRoom
from tests.quiz.authoring import choice, quiz_file
from tests.support.table import Table
from tetris.models import ReplayChunk

pytestmark = pytest.mark.usefixtures("db", "taps")

BIG = 100_000


def big_quiz(user):
    return library.save_document(parse_quiz(quiz_file(*[choice("x" * 4000)] * 25)), user)


def test_many_games_of_one_quiz_store_it_once_and_the_last_takes_it_along(owner):
    quiz = big_quiz(owner)
    before = quota.used_bytes(owner)
    first, *others = (lobby.create_game(owner, "quiz", {"quiz": quiz.pk}) for _ in range(8))
    others.append(Game.objects.get(code=lobby.rematch(first.pk)))
    assert BIG < quota.used_bytes(owner) - before < BIG * 1.2
    for game in others:
        lobby.delete_game(game.pk)
    assert len(Game.objects.get().content.json) > BIG
    lobby.delete_game(first.pk)
    assert (quota.used_bytes(owner), Content.objects.count()) == (before, 0)


def test_accounts_do_not_share_content_and_take_theirs_along(owner):
    other = User.objects.create_user("other")
    kept, _gone = (lobby.create_game(user, "taps", {}) for user in (owner, other))
    other.delete()
    assert list(Content.objects.all()) == [kept.content]


ANSWER = {"turn": 1, "seat": 1, "ms": 1, "worth": 1, "points": 0, "bonus": 0}
GROWTH = {
    "state": lambda game: SavedRoom.objects.filter(game=game).update(state=bytes(BIG)),
    "answer": lambda game: Answer.objects.create(game=game, value="é" * (BIG // 2), **ANSWER),
    "replay": lambda game: ReplayChunk.objects.create(game=game, shelf=0, page=0, steps=bytes(BIG)),
    "picture": lambda game: Picture.objects.create(game=game, seat=1, key="k", image=bytes(BIG)),
    "seat": lambda game: Participant.objects.create(game=game, seat=1, name="x" * BIG),
}


@pytest.mark.parametrize("kind", GROWTH)
def test_whatever_a_game_stores_counts_for_its_host_alone(owner, kind):
    other = User.objects.create_user("other")
    game, _others = (lobby.create_game(user, "taps", {}) for user in (owner, other))
    before = quota.used_bytes(owner)
    GROWTH[kind](game)
    assert BIG <= quota.used_bytes(owner) - before < BIG + 100
    assert quota.used_bytes(other) == before


def test_a_noted_size_holds_until_the_game_is_played_again(owner):
    table = Table(lobby.create_game(owner, "taps", {}))
    live = quota.used_bytes(owner)
    sizes.remember()
    assert quota.used_bytes(owner) == live
    with CaptureQueriesContext(connection) as queries:
        sizes.remember()
    assert len(queries) == 1
    Game.objects.update(size=BIG)
    assert quota.used_bytes(owner) >= BIG
    table.join("Ada")
    assert live < quota.used_bytes(owner) < BIG


def test_a_full_account_starts_nothing_new_but_plays_on(owner, monkeypatch):
    game, night = (lobby.create_game(owner, kind, {}) for kind in ("taps", "night"))
    GROWTH["replay"](game)
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", BIG)
    with pytest.raises(ValidationError, match="An account can store"):
        lobby.create_game(owner, "taps", {})
    with pytest.raises(Refusal, match="An account can store"):
        lobby.rematch(game.pk)
    with pytest.raises(Invalid, match="An account can store"):
        library.save_document(parse_quiz(quiz_file()), owner)
    assert Game.objects.count() == 2
    assert Table(game).join("Ada").seat == 1
    assert lobby.create_game(owner, "taps", {}, parent_id=night.pk)
    lobby.delete_game(game.pk)
    assert lobby.create_game(owner, "taps", {})


def test_a_night_is_no_way_to_store_without_end(owner, monkeypatch):
    night = lobby.create_game(owner, "night", {})
    GROWTH["replay"](night)
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", BIG // 2)
    with pytest.raises(ValidationError, match="An account can store"):
        lobby.create_game(owner, "taps", {}, parent_id=night.pk)


def test_a_shared_quiz_counts_for_whoever_plays_it(owner, monkeypatch):
    quiz = big_quiz(User.objects.create_user("author"))
    quiz.shared_with.add(owner)
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", BIG)
    with pytest.raises(ValidationError, match="An account can store"):
        lobby.create_game(owner, "quiz", {"quiz": quiz.pk})
    assert not Content.objects.exists()


def test_the_account_page_says_what_takes_the_space(client, owner, monkeypatch):
    big_quiz(owner)
    game = lobby.create_game(owner, "taps", {})
    ReplayChunk.objects.create(game=game, shelf=0, page=0, steps=bytes(3 * limits.MB))
    Game.objects.update(finished=timezone.now())
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", 2 * limits.MB)
    client.force_login(owner)
    page = client.get("/accounts/").text.replace("\xa0", " ")
    for text in "3.1 MB</strong> of 2.0 MB", "is full", "Quizzes", f"/games/{game.code}/delete/":
        assert text in page
