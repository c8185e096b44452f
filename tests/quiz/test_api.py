import json

import jsonschema
import pytest
from rest_framework.test import APIClient

from quiz import library, samples
from quiz.models import Quiz
from tests.quiz.authoring import choice, quiz_file, saved

QUIZZES = "/api/quizzes/"


class Api(APIClient):
    def __init__(self, user):
        super().__init__()
        self.user = user
        self.force_authenticate(user)

    def send(self, method, path, data=None):
        body = "" if data is None else json.dumps(data)
        return self.generic(method, f"{QUIZZES}{path}", body, "application/json")


@pytest.fixture
def api(owner):
    return Api(owner)


@pytest.fixture
def friend(django_user_model):
    return Api(django_user_model.objects.create_user("Fri.end@school"))


def test_a_quiz_is_created_shown_changed_and_deleted(api):
    created = api.send("POST", "", quiz_file())
    assert created.status_code == 201
    path = f"{created.json()['id']}/"
    shown = api.send("GET", path).json()
    shown["rounds"][0]["questions"].append(choice("Another?"))
    changed = api.send("PUT", path, shown).json()
    assert (changed["revision"], changed["question_count"]) == (shown["revision"] + 1, 2)
    assert api.send("GET", "?search=another").json()["results"] == [changed]
    assert api.send("DELETE", path).status_code == 204
    assert api.send("GET", path).status_code == 404


def test_a_save_must_name_the_present_revision(api, owner):
    path = f"{saved(owner).pk}/"
    assert api.send("PUT", path, quiz_file(title="One") | {"revision": 0}).status_code == 200
    for revision, status in [(0, 409), (10**30, 409), (None, 400), ("x", 400)]:
        refused = api.send("PUT", path, quiz_file(title="Two") | {"revision": revision})
        assert (refused.status_code, list(refused.json())) == (status, ["revision"])
    assert Quiz.objects.get().title == "One"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ([], "non_field_errors"),
        ({"rounds": []}, "title"),
        (quiz_file(title="a\0b"), "title"),
        (quiz_file(choice(), choice(correct=[])), "rounds[0].questions[1].correct"),
        (quiz_file(choice(seconds=10**30)), "rounds[0].questions[0].seconds"),
        (quiz_file(choice("\ud800")), "rounds[0].questions[0].text"),
        (quiz_file(choice(type="riddle")), "rounds[0].questions[0].type"),
        (quiz_file(choice(audio="a" * 64)), "rounds[0].questions[0].audio"),
    ],
)
def test_a_bad_quiz_is_refused_with_the_field_at_fault(api, body, field):
    refused = api.send("POST", "", body)
    assert (refused.status_code, list(refused.json())) == (400, [field])
    assert not Quiz.objects.exists()


def test_a_quiz_of_several_megabytes_can_be_saved(api):
    assert api.send("POST", "", quiz_file(*[choice("x" * 4000)] * 800)).status_code == 201


@pytest.mark.parametrize(
    ("method", "path", "when_shared"),
    [
        ("GET", "", 200),
        ("POST", "copy/", 201),
        ("PUT", "", 403),
        ("DELETE", "", 403),
        ("GET", "shares/", 403),
        ("POST", "shares/", 403),
        ("DELETE", "shares/owner/", 403),
        ("DELETE", "shares/Fri.end@school/", 204),
    ],
)
def test_a_quiz_is_its_owners_alone_until_shared(owner, friend, method, path, when_shared):
    quiz = saved(owner)
    assert Api(None).send(method, f"{quiz.pk}/{path}").status_code == 401
    assert friend.send(method, f"{quiz.pk}/{path}").status_code == 404
    assert friend.send("GET", "").json()["count"] == 0
    quiz.shared_with.add(friend.user)
    assert friend.send(method, f"{quiz.pk}/{path}").status_code == when_shared


def test_sharing_names_a_user_and_can_be_taken_back(api, owner, friend):
    shares = f"{saved(owner).pk}/shares/"
    for username in ("nobody", "owner", "", "\0", "\ud800"):
        assert list(api.send("POST", shares, {"username": username}).json()) == ["username"]
    assert api.send("POST", shares, {"username": " fri.END@school"}).status_code == 201
    assert api.send("GET", shares).json()["results"] == [
        {"username": "Fri.end@school", "accepted": False}
    ]
    assert friend.send("GET", "").json()["count"] == 0
    [offer] = friend.send("GET", "offers/").json()["results"]
    assert friend.send("POST", f"{offer['id']}/accept/").status_code == 200
    assert api.send("POST", shares, {"username": "Fri.end@school"}).json()["accepted"]
    assert friend.send("GET", "offers/").json()["count"] == 0
    assert [quiz["mine"] for quiz in friend.send("GET", "").json()["results"]] == [False]
    assert api.send("DELETE", f"{shares}Fri.end@school/").status_code == 204
    assert friend.send("GET", "").json()["count"] == 0


def test_an_id_too_large_for_the_database_is_not_found(api):
    assert api.send("GET", f"{10**30}/").status_code == 404


def test_the_schema_describes_every_type_of_question(api, owner):
    quiz = library.save_document(samples.all_samples()["curious-minds"], owner)
    schema = api.get("/api/schema/?format=json").json() | {"$ref": "#/components/schemas/Quiz"}
    validator = jsonschema.Draft202012Validator(schema)
    shown = api.send("GET", f"{quiz.pk}/").json()
    validator.validate(shown)
    shown["rounds"][0]["questions"][0]["correct"] = "B"
    assert not validator.is_valid(shown)
