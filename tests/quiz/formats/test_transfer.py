"""The API, the admin and the commands."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from config.languages import TRANSLATED
from quiz.models import Quiz
from tests.support.languages import said

from .support import CHOICE, CLIP, encoded, gists, own_file, png, read

IMPORT = "/api/quizzes/import/"
GIFT = "Where?{~Oslo =Rome}\n\nWhy?{=a ~b\n\nWord?{=sea}"
SKIP = "Line 3, skipped: Its answers have no closing }."


def upload(content, name="rivers.gift", **fields):
    data = content if isinstance(content, bytes) else content.encode()
    return {"file": SimpleUploadedFile(name, data), **fields}


@pytest.fixture
def api(transactional_db, client, owner):
    """Outside a transaction, which PostgreSQL would end while the offload process starts."""
    client.force_login(owner)
    return client


@pytest.fixture
def export(api):
    return f"/api/quizzes/{api.post(IMPORT, upload(GIFT)).json()['id']}/export/"


@pytest.fixture
def gift_file(tmp_path):
    (path := tmp_path / "rivers.gift").write_text(GIFT)
    return path


def test_an_import_stores_the_quiz_and_reports_what_it_skipped(api, owner):
    response = api.post(IMPORT, upload(GIFT))
    report, quiz = response.json(), Quiz.objects.get()
    assert (response.status_code, report["id"], quiz.owner, quiz.title) == (
        201,
        quiz.pk,
        owner,
        "rivers",
    )
    assert (report["questions"], report["skipped"], report["notes"][0]["place"]) == (2, 1, "Line 3")


def test_a_dry_run_stores_nothing(api):
    assert api.post(IMPORT, upload(GIFT, dry_run="true")).json()["quiz"]["title"] == "rivers"
    assert api.post(f"{IMPORT}?dry_run=1", upload(GIFT)).status_code == 200
    assert not Quiz.objects.exists()


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ({}, "file"),
        ({"file": "text"}, "file"),
        (upload("Why?{=a ~b"), "file"),
        (upload(GIFT, title="\0"), "title"),
        (upload(GIFT, text=GIFT), "file"),
        ({"text": " "}, "text"),
        ({"text": GIFT, "answers": "[1]"}, "answers"),
        ({"text": GIFT, "answers": "{"}, "answers"),
    ],
)
def test_a_bad_upload_gets_400_naming_the_field(api, form, field):
    response = api.post(IMPORT, form)
    assert (response.status_code, field in response.json()) == (400, True)
    assert not Quiz.objects.exists()


SUMS = "Question,A,B,C,D,Answer\n2 + 2?,3,4,5,6,4\n"


def test_the_api_says_what_it_assumed_and_takes_another_answer(api):
    report = api.post(IMPORT, {"text": SUMS}).json()
    [note] = report["notes"]
    assert "Assumed: Its text (2 + 2? → 4)" in note["message"]
    assert 'answers={"keys": "position"}' in note["message"]
    assert report["summary"] == "1 question, 1 round. Choice: 1."
    answered = {"text": SUMS, "dry_run": "true", "answers": '{"keys": "position"}'}
    report = api.post(IMPORT, answered).json()
    assert (report["quiz"]["rounds"][0]["questions"][0]["correct"], report["notes"]) == ([3], [])


@pytest.mark.parametrize("language", TRANSLATED)
def test_an_import_of_one_question_is_reported_in_any_language(api, language):
    headers = {"Accept-Language": language}
    report = api.post(IMPORT, {"text": SUMS, "dry_run": "true"}, headers=headers).json()
    assert said(language, "Choice") in report["summary"]
    assert (report["format"], report["format_name"]) == (
        "spreadsheet",
        said(language, "Spreadsheet"),
    )


def test_the_same_request_again_makes_no_second_quiz(api):
    replies = [api.post(IMPORT, upload(GIFT), headers={"Idempotency-Key": "k"}) for _ in range(2)]
    assert [reply.json()["id"] for reply in replies] == [Quiz.objects.get().pk] * 2


def test_pasted_questions_can_join_another_quiz_with_their_pictures(api):
    file = own_file(CHOICE | {"image": {"media": "a"}}, media={"a": {"data": encoded(png())}})
    form = {"text": json.dumps(file), "dry_run": "true"}
    [media] = api.post(IMPORT, form).json()["quiz"]["media"]
    assert api.get(f"/api/quizzes/media/{media}/").status_code == 404
    rounds = api.post(IMPORT, form | {"keep_media": "true"}).json()["quiz"]["rounds"]
    assert not Quiz.objects.exists()
    saved = api.post("/api/quizzes/", {"title": "T", "rounds": rounds}, "application/json")
    assert saved.status_code == 201


def test_the_admin_stores_nothing_until_its_doubts_are_answered(transactional_db, admin_client):
    def post(**fields):
        return admin_client.post("/admin/quiz/quiz/import/", upload(SUMS, "s.csv", **fields)).text

    assert 'name="answer:s.csv:keys"' in post()
    assert "Nothing was stored yet" in post(**{"answer:other.csv:keys": "text"})
    assert not Quiz.objects.exists()
    for _ in range(2):
        assert "Choice: 1." in post(**{"answer:s.csv:keys": "text", "idempotency_key": "k"})
    assert Quiz.objects.count() == 1


def test_the_command_says_what_it_assumed_and_takes_columns(tmp_path, capsys):
    (path := tmp_path / "words.csv").write_text("gato,cat\nperro,dog\n")
    call_command("import_quiz", path, "--dry-run")
    assert "Assumed: --answer columns=question,correct." in capsys.readouterr().out
    call_command("import_quiz", path, "--dry-run", "--json", "--answer", "columns=correct,question")
    assert gists(read(capsys.readouterr().out))[0] == ("typed", "cat", "gato")
    with pytest.raises(CommandError, match="nothing open called 'colums'"):
        call_command("import_quiz", path, "--dry-run", "--answer", "colums=question")


def test_an_export_with_media_imports_back_equal(api):
    media = {"a": {"data": encoded(png())}, "b": {"data": encoded(CLIP)}}
    file = json.dumps(own_file(CHOICE | {"image": {"media": "a"}, "audio": "b"}, media=media))
    exports = []
    for _ in range(2):
        quiz_id = api.post(IMPORT, upload(file)).json()["id"]
        file = api.get(f"/api/quizzes/{quiz_id}/export/").content
        exports.append(json.loads(file))
    assert exports[0] == exports[1]
    assert len(exports[0]["media"]) == 2


def test_an_export_comes_in_the_format_asked_for_and_says_what_is_lost(api, export):
    response = api.get(export, {"format": "xlsx"})
    assert gists(read(response.content)) == [("choice", "Where?", "Rome")]
    assert response["Content-Disposition"] == 'attachment; filename="rivers.xlsx"'
    assert response["X-Skipped-Questions"] == "1"
    [_title, note] = api.get(export, {"format": "xlsx", "dry_run": "true"}).json()["notes"]
    assert (note["place"], note["skipped"]) == ("Question 2", True)
    assert note["message"] in api.get(export.removeprefix("/api")).text
    assert "format" in api.get(export, {"format": "doc"}).json()


def test_only_those_who_see_a_quiz_can_export_it(api, export, django_user_model):
    other = django_user_model.objects.create_user("other")
    api.force_login(other)
    assert api.get(export).status_code == api.get(export.removeprefix("/api")).status_code == 404
    assert api.get(f"/api/quizzes/{10**30}/export/").status_code == 404
    Quiz.objects.get().shared_with.add(other)
    assert api.get(export).status_code == 200
    api.logout()
    assert api.get(export).status_code == api.post(IMPORT, upload(GIFT)).status_code == 401


def test_the_template_and_schema_are_public(client):
    assert read(client.get("/quizzes/template.xlsx").content).quiz.questions()
    assert "Choice" in client.get("/quizzes/schema.json").json()["$defs"]


def test_the_admin_imports_and_exports(transactional_db, admin_client):
    base = "/admin/quiz/quiz/"
    assert f"{base}import/" in admin_client.get(base).text
    assert admin_client.post(f"{base}import/", upload("Why?{=a ~b")).status_code == 400
    assert SKIP in admin_client.post(f"{base}import/", upload(GIFT, dry_run="on")).text
    assert SKIP in admin_client.post(f"{base}import/", upload(GIFT)).text
    quiz = f"{base}{Quiz.objects.get().pk}/"
    assert f"{quiz}export/" in admin_client.get(f"{quiz}change/").text
    assert "Question 2, skipped" in admin_client.get(f"{quiz}export/").text
    assert "=Rome" in admin_client.get(f"{quiz}export/?format=gift").text


def test_staff_need_permission_to_import_or_export(api, export, owner):
    owner.is_staff = True
    owner.save()
    assert api.get("/admin/quiz/quiz/import/").status_code == 403
    assert api.get(f"/admin/quiz/quiz/{Quiz.objects.get().pk}/export/").status_code == 403


def test_a_dry_run_prints_the_quiz_file_without_a_database(gift_file, capsys):
    call_command("import_quiz", gift_file, "--dry-run", "--json")
    out, err = capsys.readouterr()
    assert read(out).quiz == read(GIFT, "rivers.gift").quiz
    assert SKIP in err


def test_the_commands_store_and_export_a_quiz(owner, gift_file, capsys):
    call_command("import_quiz", gift_file, "--title", "Seas")
    quiz = Quiz.objects.get(owner=owner, title="Seas")
    assert f"Stored as quiz {quiz.pk}" in capsys.readouterr().out
    call_command("export_quiz", quiz.pk)
    assert json.loads(capsys.readouterr().out)["title"] == "Seas"
    call_command("export_quiz", quiz.pk, "-o", workbook := gift_file.with_suffix(".xlsx"))
    assert "Question 2, skipped" in capsys.readouterr().err
    assert read(workbook.read_bytes()).source == "Kahoot spreadsheet"


def test_the_commands_fail_with_the_cause(db, gift_file):
    for arguments, cause in [
        (["import_quiz", gift_file], "--owner"),
        (["import_quiz", gift_file, "--owner", "nobody"], "no user called"),
        (["import_quiz", gift_file.with_suffix(".gone")], "No such file"),
        (["export_quiz", 99], "no quiz 99"),
    ]:
        with pytest.raises(CommandError, match=cause):
            call_command(*arguments)
