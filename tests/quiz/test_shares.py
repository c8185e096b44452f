"""Nothing of another user's enters a library, or is played, unasked."""

import re

import pytest
from django.test import Client

from accounts.models import User
from quiz import library, shares
from quiz.rules.document import parse_quiz
from rooms.models import Game
from tests.quiz.authoring import quiz_file

pytestmark = pytest.mark.django_db


@pytest.fixture
def teacher(client, owner):
    client.force_login(owner)
    return client


@pytest.fixture
def pupil(owner):
    return User.objects.create_user("pupil")


def written(user, title):
    return library.save_document(parse_quiz(quiz_file(title=title)), user)


def offered(pupil, title="Prank"):
    quiz, client = written(pupil, title), Client()
    client.force_login(pupil)
    page = client.post(f"/quizzes/{quiz.pk}/share/", {"username": "owner"}, follow=True)
    assert "Not accepted yet" in page.text
    return quiz


def up_next(client):
    """What the home page sends with Quick start, and what it says that it will play."""
    page = client.get("/").text
    return re.search(r'name="quiz" value="(.+?)">\s+<p.+<bdi>(.+)</bdi>', page).groups()


def test_an_offer_is_only_a_title_until_it_is_accepted(teacher, pupil):
    quiz = offered(pupil)
    assert "1 quiz is offered to you" in teacher.get("/quizzes/").text
    assert "Prank" not in teacher.get("/games/new/quiz/").text
    assert teacher.post(f"/quizzes/{quiz.pk}/play/").status_code == 404
    library_page = teacher.post(f"/quizzes/{quiz.pk}/accept/", follow=True).text
    assert ("Shared by pupil" in library_page, "offered to you" in library_page) == (True, False)
    assert "Prank, shared by pupil" in teacher.get("/games/new/quiz/").text


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("post", "/quizzes/{quiz}/unshare/{user}/"),
        ("post", "/quizzes/decline/"),
        ("delete", "/api/quizzes/{quiz}/shares/owner/"),
    ],
)
def test_a_declined_offer_is_gone(teacher, owner, pupil, method, path):
    quiz = offered(pupil)
    getattr(teacher, method)(path.format(quiz=quiz.pk, user=owner.pk))
    assert not shares.people(quiz).exists()
    assert teacher.post(f"/quizzes/{quiz.pk}/accept/").status_code == 404


def test_a_flood_of_offers_takes_little_room(teacher, pupil):
    for _ in range(5):
        offered(pupil)
    page = teacher.get("/quizzes/").text
    assert (page.count("Prank"), "Decline them all" in page) == (3, True)


def test_a_shared_quiz_is_never_the_quick_start(teacher, owner, pupil):
    for title in "Prank", "Around the World":
        written(pupil, title).shared_with.add(owner)
    assert up_next(teacher)[1] == "New questions from the bank"
    written(owner, "Rivers")
    written(pupil, "Newer").shared_with.add(owner)
    assert up_next(teacher)[1] == "Rivers"


def test_quick_start_plays_what_it_showed_or_says_that_it_is_gone(teacher, owner):
    rivers = written(owner, "Rivers")
    sent, shown = up_next(teacher)
    written(owner, "Newer")
    teacher.post("/games/new/quiz/quick/", {"quiz": sent})
    assert Game.objects.get().title == shown == "Rivers"
    library.delete(rivers)
    page = teacher.post("/games/new/quiz/quick/", {"quiz": sent}, follow=True)
    assert ("You have no quiz" in page.text, Game.objects.count()) == (True, 1)
