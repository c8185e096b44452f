import json
import random

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from quiz import idempotency, library, media, missing
from quiz.live import creation
from quiz.models import Media, Question, Quiz, Upload
from rooms.games import lobby
from tests.quiz.authoring import choice, illustrated, quiz_file, saved

API = "/api/quizzes"
NO_KEY = choice("Capital of Peru?", correct=[])


@pytest.fixture
def api(owner):
    client = APIClient()
    client.force_login(owner)
    return client


def draft(api, *questions, **fields):
    made = api.post(f"{API}/drafts/", quiz_file(*questions, **fields), format="json")
    return Quiz.objects.get(pk=made.json()["id"])


def change(api, quiz, *questions, key="", **fields):
    body = quiz_file(*questions) | {"revision": quiz.revision} | fields
    path = f"{API}/{quiz.pk}/draft/"
    return api.put(
        path, json.dumps(body), content_type="application/json", headers={"Idempotency-Key": key}
    )


def shown(api, quiz):
    return api.get(f"{API}/{quiz.pk}/").json()


@pytest.mark.parametrize(
    ("question", "field"),
    [
        (NO_KEY, "correct"),
        (choice(seconds=None), "seconds"),
        (choice(points="1,5"), "points"),
        (choice("a\x00b"), "text"),
        (choice(image={"media": "0" * 64, "alt": ""}), "image"),
        ({"type": "number", "text": "How many?"}, "answer"),
    ],
)
def test_an_unfinished_question_is_kept_as_written_with_what_it_lacks(api, question, field):
    quiz = shown(api, draft(api, choice(), question))
    assert quiz["rounds"][0]["questions"][1] == question
    assert list(quiz["problems"]) == [f"rounds[0].questions[1].{field}"]
    assert (quiz["question_count"], quiz["unfinished_count"]) == (1, 1)
    assert api.put(f"{API}/{quiz['id']}/", quiz, format="json").status_code == 400


def test_of_a_text_that_is_too_long_all_is_kept_but_only_the_start_is_indexed(api):
    question = choice("*a* " * 2000 + "last", markup=True)
    assert shown(api, draft(api, question))["rounds"][0]["questions"] == [question]
    assert Question.objects.get().words == "a"


def test_a_missing_picture_is_reported_by_its_number_in_the_editor(api, owner):
    _, media_id = illustrated(owner)
    image = {"image": {"media": media_id}}
    quiz = draft(api, NO_KEY, choice(**image), choice(), NO_KEY | image)
    default_storage.delete(Media.objects.get().path)
    assert [note.place for note in missing.in_quiz(quiz)] == ["Question 2; Question 4"]


def test_a_draft_says_so_wherever_it_is_played_exported_or_copied(api, owner):
    quiz = draft(api, choice(), NO_KEY)
    title = "Capitals (without 1 unfinished question)"
    assert lobby.create_game(owner, "quiz", {"quiz": quiz.pk}).title == title
    assert (quiz.pk, title) in creation.choices(owner)["quiz"]
    exported = api.get(f"{API}/{quiz.pk}/export/")
    assert (json.loads(exported.getvalue())["title"], exported["X-Skipped-Questions"]) == (
        title,
        "1",
    )
    assert "It is unfinished" in api.get(f"/quizzes/{quiz.pk}/export/").text
    assert "Draft: 1 unfinished" in api.get("/quizzes/?search=peru").text
    assert shown(api, library.copy(quiz, owner))["rounds"] == shown(api, quiz)["rounds"]
    assert (
        "is finished yet" in api.post(f"/quizzes/{draft(api, NO_KEY).pk}/play/", follow=True).text
    )


def test_any_changes_leave_the_rows_and_summaries_that_one_whole_save_would(api, owner):
    dice = random.Random(1)
    pictured = choice(image={"media": illustrated(owner)[1], "alt": ""})
    kinds = [choice(), NO_KEY, pictured, pictured | {"correct": []}, {"type": "slide"}]
    quiz, before = draft(api, choice()), [choice()]
    for step in range(20):
        items = [([at, at + 1], each) for at, each in enumerate(before) if dice.random() < 0.7]
        items += [(new := dice.choice(kinds) | {"text": f"Q{step}"}, new) for _ in range(2)]
        dice.shuffle(items)
        cuts = sorted(dice.choices(range(len(items) + 1), k=dice.randrange(3)))
        rounds = [items[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
        sent, whole = (
            [{"title": str(len(r)), "questions": [item[side] for item in r]} for r in rounds]
            for side in (0, 1)
        )
        assert change(api, quiz, rounds=sent).status_code == 200
        quiz.refresh_from_db()
        before = [each for _, each in items]
        fresh = Quiz.objects.get(
            pk=api.post(f"{API}/drafts/", quiz_file() | {"rounds": whole}, format="json").json()[
                "id"
            ]
        )
        ours, theirs = (
            (
                [shown(api, q)[name] for name in ("rounds", "problems")],
                (q.size, q.words, q.question_count, q.slide_count, q.unfinished_count),
                set(q.media.all()),
            )
            for q in (quiz, fresh)
        )
        assert ours == theirs


def test_typing_rewrites_one_question_however_long_the_quiz(api, owner):
    def queries(length):
        quiz = saved(owner, *[choice()] * length)
        ids = set(Question.objects.values_list("id", flat=True))
        with CaptureQueriesContext(connection) as made:
            change(api, quiz, [0, 1], choice("New"), [2, length])
        count = len(made)
        assert Question.objects.exclude(pk__in=ids).count() == 1
        return count

    assert queries(3) == queries(300)


def test_a_save_that_is_sent_again_is_made_once_and_a_stale_one_never(api, owner):
    quiz = saved(owner)
    replies = [change(api, quiz, [0, 1], NO_KEY, key="a").json() for _ in range(2)]
    assert replies[0] == replies[1]
    assert change(api, quiz, choice("Other tab"), key="b").status_code == 409
    assert (Quiz.objects.get().revision, Question.objects.count()) == (1, 2)


@pytest.mark.parametrize(
    "questions",
    [[[0, 2]], [[0, 1], [0, 1]], [[1, 0]], [[-1, 1]], [{"type": []}], [7], [{"a": 1e999}]],
)
def test_a_change_that_no_editor_sends_is_refused(api, owner, questions):
    assert change(api, saved(owner), *questions).status_code == 400


def test_no_title_and_no_pasted_character_stands_in_the_way_of_a_save(api, owner):
    quiz = saved(owner)
    change(api, quiz, choice("Half \ud83d"), title="\x0b", description="a\x00b")
    got = shown(api, quiz)
    assert (got["title"], got["description"]) == ("Untitled quiz", "a b")
    assert got["rounds"][0]["questions"][0]["text"] == "Half ?"


def test_an_unfinished_question_holds_its_own_files_and_gets_nobody_elses(
    api, owner, django_user_model, monkeypatch
):
    source, mine = illustrated(owner)
    _, foreign = illustrated(django_user_model.objects.create_user("other"), "blue")
    quiz = draft(api, NO_KEY | {"image": {"media": mine}}, NO_KEY | {"image": {"media": foreign}})
    library.delete(source)
    library.refresh(quiz.pk)
    assert not Upload.objects.exists()
    assert [each.id for each in media.usable_by(owner)] == [mine]
    monkeypatch.setattr("rooms.limits.BYTES_PER_ACCOUNT", 1)
    quiz.refresh_from_db()
    assert "An account can store" in change(api, quiz, [0, 2], NO_KEY).text
    assert change(api, quiz, [0, 1]).status_code == 200


def test_questions_are_found_by_their_words_and_their_quizs_title(api, owner, django_user_model):
    saved(django_user_model.objects.create_user("other"), choice("Côte d’Azur?"))
    saved(owner, choice("Côte d’Ivoire?"), choice("Chad?"), title="Africa")
    here = draft(api, choice("Côte d’Or?"), choice("Côte?", correct=[]))

    def found(**query):
        results = api.get(f"{API}/questions/", query).json()["results"]
        return [each["question"]["text"] for each in results]

    assert found(search="COTE") == ["Côte d’Or?", "Côte d’Ivoire?"]
    assert found(search="africa chad") == ["Chad?"]
    assert found(exclude=here.pk) == ["Côte d’Ivoire?", "Chad?"]


@pytest.mark.parametrize(
    "path",
    [
        f"{API}/",
        f"{API}/drafts/",
        f"{API}/import/",
        API + "/{}/copy/",
        "/quizzes/{}/copy/",
        "/quizzes/samples/curious-minds/copy/",
        "/admin/quiz/quiz/import/",
    ],
)
def test_every_way_of_making_a_quiz_makes_one_for_each_key(admin_client, admin_user, path):
    path = path.format(saved(admin_user).pk)
    counts = []
    for key in "aab":
        request = {"data": quiz_file(), "content_type": "application/json"}
        if "import" in path:
            request = {"data": {"file": SimpleUploadedFile("q", json.dumps(quiz_file()).encode())}}
        assert (
            admin_client.post(path, **request, headers={"Idempotency-Key": key}).status_code < 400
        )
        counts.append(Quiz.objects.count())
    assert counts == [2, 2, 3]


def test_of_two_requests_at_the_same_moment_the_second_gets_the_firsts_quiz(owner):
    source = saved(owner)

    def overtaken(new):
        library.copy(source, owner, "key")
        return library.write(new, library.rows.read(source), [])

    assert idempotency.create_once(owner, "key", source.pk, overtaken).title == "Copy of Capitals"
    assert Quiz.objects.count() == 2


def test_a_stale_page_is_told_so_in_plain_words(owner):
    client = APIClient(enforce_csrf_checks=True)
    client.force_login(owner)
    assert "CSRF" not in (said := client.post(f"{API}/drafts/").json()["detail"])
    assert "Log in again" in said
