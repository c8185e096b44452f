import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz import library
from quiz.models import Quiz
from quiz.rules import document
from rooms import limits
from rooms.models import Game
from tests.quiz.authoring import saved


@pytest.fixture
def client(client, owner):
    client.force_login(owner)
    return client


@pytest.fixture
def friend(django_user_model):
    return django_user_model.objects.create_user("Friend")


def test_playing_a_sample_twice_opens_two_games_from_one_copy(client, owner):
    for _ in range(2):
        response = client.post("/quizzes/samples/curious-minds/play/")
        assert response.url == f"/host/{Game.objects.first().code}/"
    assert Game.objects.count() == 2
    assert owner.quizzes.get().title == "Curious Minds"


def test_a_quiz_that_only_shares_a_samples_title_is_not_played_in_its_place(client, owner):
    namesake = saved(owner, title="Curious Minds")
    client.post("/quizzes/samples/curious-minds/play/")
    assert Game.objects.get().options["quiz"] != namesake.pk


def test_the_library_says_why_a_button_was_refused(client, owner, monkeypatch):
    empty = library.save_document(document.Quiz(title="Empty", rounds=[]), owner)
    assert "no questions" in client.post(f"/quizzes/{empty.pk}/play/", follow=True).text
    monkeypatch.setattr(limits, "QUIZZES_PER_ACCOUNT", 1)
    assert "Delete one first" in client.post(f"/quizzes/{empty.pk}/copy/", follow=True).text


@pytest.mark.parametrize("action", ["", "copy/", "play/", "share/", "delete/", "unshare/1/"])
def test_someone_elses_quiz_is_not_found(client, friend, action):
    send = client.post if action else client.get
    assert send(f"/quizzes/{saved(friend).pk}/{action}").status_code == 404


def test_a_shared_quiz_can_be_played_copied_and_left_but_not_deleted(client, owner, friend):
    quiz = saved(friend)
    quiz.shared_with.add(owner)
    page = f"/quizzes/{quiz.pk}"
    assert "Shared by Friend" in client.get("/quizzes/").text
    assert client.post(f"{page}/play/").url.startswith("/host/")
    assert client.post(f"{page}/delete/").status_code == 404
    assert client.post(f"{page}/share/", {"username": "owner"}).status_code == 404
    client.post(f"{page}/copy/")
    client.post(f"{page}/unshare/{owner.pk}/")
    assert [quiz.owner for quiz in library.visible_to(owner)] == [owner]


def test_the_library_is_paged_at_a_flat_cost(client, owner, friend):
    counts = []
    for more in (1, 30):
        for _ in range(more):
            saved(friend).shared_with.add(owner)
        with CaptureQueriesContext(connection) as queries:
            page = client.get("/quizzes/").context["page"]
        counts.append(len(queries))
    assert (len(page), page.paginator.count) == (24, Quiz.objects.count())
    assert counts[0] == counts[1]


@pytest.mark.parametrize("query", ["search=%00", "search=" + "a+" * 2000, "page=" + "9" * 30])
def test_odd_searches_and_pages_still_show_the_library(client, query):
    assert client.get(f"/quizzes/?{query}").status_code == 200
