"""Pictures and clips when the disk is full, and when their files have gone."""

import json
import os
import shutil
from io import StringIO
from pathlib import Path

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from rest_framework.exceptions import ValidationError

from config.management.commands import doctor
from quiz import files, library, media
from quiz.live import seals
from quiz.models import Media, Quiz
from quiz.rules import document
from quiz.rules.problems import Invalid
from rooms import limits
from rooms.core.errors import Refusal
from rooms.games import lobby
from rooms.machine import disk
from tests.quiz.authoring import choice, clip, illustrated, quiz_file, saved
from tests.quiz.playing import Party
from tests.support.disks import contents

MISSING = "Question 1: A picture or clip is missing from the server"


@pytest.fixture(autouse=True)
def _host(client, owner, monkeypatch):
    client.force_login(owner)
    monkeypatch.setattr("quiz.api.media.offload", lambda work, *args: work(*args))


@pytest.fixture
def small(disks, tmp_path, settings):
    settings.MEDIA_ROOT = disks.mount(tmp_path, 10)
    return settings.MEDIA_ROOT


def sound(megabytes):
    return files.clean(clip().ljust(int(megabytes * limits.MB), b"\0"))


def upload(client, file):
    return client.post("/api/quizzes/media/", {"file": SimpleUploadedFile("clip", file.data)})


def test_an_upload_that_would_eat_the_reserve_is_refused_and_leaves_nothing(client, small):
    assert "disk is almost full" in upload(client, sound(9.5)).json()["file"][0]
    assert (contents(small), Media.objects.count()) == ({}, 0)
    assert upload(client, sound(8.5)).status_code == 201


def test_an_import_that_runs_out_of_disk_after_all_leaves_none_of_its_files(
    owner, small, monkeypatch
):
    monkeypatch.setattr(disk, "spare", lambda folder: limits.BYTES_PER_ACCOUNT)
    sounds = {files.id_of(file): file for file in (sound(6), sound(7))}
    quiz = document.parse_quiz(quiz_file(*(choice(audio=id_) for id_ in sounds)))
    quiz.media = sounds
    with pytest.raises(Invalid) as refusal:
        library.save_document(quiz, owner)
    assert "disk is almost full" in refusal.value.problems[0].message(str)
    assert (contents(small), Media.objects.count(), Quiz.objects.count()) == ({}, 0, 0)


def test_a_read_only_media_folder_is_named(client, small, disks, tmp_path):
    disks.make_read_only(tmp_path)
    assert "cannot write to its media folder" in upload(client, sound(0)).json()["file"][0]


def test_the_reserve_is_for_games_under_way_alone(client, owner, settings, monkeypatch):
    party, quiz = Party(owner, [choice()]), saved(owner, choice(), choice())
    settings.EMBEDDED_DATABASE = True
    usage = shutil.disk_usage(".")._replace(total=10**12, free=limits.DISK_RESERVE_BYTES - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    for path, body in ("/api/games/", {"game": "tetris"}), ("/api/quizzes/", quiz_file()):
        refused = client.post(path, body, "application/json")
        assert (refused.status_code, "disk is almost full" in refused.text) == (400, True)
    with pytest.raises(Refusal, match="disk is almost full"):
        lobby.rematch(party.table.game.pk)
    library.save_document(document.parse_quiz(quiz_file()), owner, replacing=quiz)
    assert party.open()["index"] == 0


def test_a_night_goes_on_to_its_next_game_in_half_of_the_reserve(owner, settings, monkeypatch):
    night, quiz = lobby.create_game(owner, "night", {}), saved(owner, choice())
    settings.EMBEDDED_DATABASE = True
    usage = shutil.disk_usage(".")._replace(total=10**12, free=limits.DISK_RESERVE_BYTES - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    assert lobby.create_game(owner, "quiz", {"quiz": quiz.pk}, parent_id=night.pk).is_open
    usage = usage._replace(free=limits.DISK_RESERVE_BYTES // 2)
    with pytest.raises(ValidationError, match="disk is almost full"):
        lobby.create_game(owner, "quiz", {"quiz": quiz.pk}, parent_id=night.pk)


def test_a_disk_that_reports_no_size_is_not_taken_for_full(client, disks, tmp_path, settings):
    settings.DATA_DIR = settings.MEDIA_ROOT = disks.mount(tmp_path, 0)
    assert shutil.disk_usage(settings.MEDIA_ROOT).free == 0
    assert upload(client, sound(1)).status_code == 201
    assert "does not say how much is free" in doctor.disk_space()


def test_drafts_that_a_crash_left_are_swept():
    old, new = (Path(default_storage.path(media.DRAFTS), name) for name in ("old", "new"))
    for folder in old, new:
        folder.mkdir(parents=True)
    os.utime(old, (0, 0))
    media.tidy()
    assert (old.exists(), new.exists()) == (False, True)


@pytest.fixture
def lacking(owner):
    quiz, media_id = illustrated(owner)
    default_storage.delete(Media(media_id).path)
    return quiz, media_id


def test_the_host_is_told_which_question_lacks_its_file_until_it_is_back(client, owner, lacking):
    quiz, media_id = lacking
    _first, code = (lobby.create_game(owner, "quiz", {"quiz": quiz.pk}).code for _ in range(2))
    pages = {
        "/quizzes/": "A picture or clip of “Capitals” is missing",
        f"/quizzes/{quiz.pk}/": MISSING,
        f"/host/{code}/": MISSING,
    }
    assert all(words in client.get(page).text for page, words in pages.items())
    assert MISSING not in client.get(f"/play/{code}/").text
    assert client.get(f"/api/quizzes/media/{media_id}/").status_code == 404
    illustrated(owner)
    assert not any(words in client.get(page).text for page, words in pages.items())


def test_a_quiz_that_lacks_a_file_can_be_played_copied_and_seen_in_the_admin(
    client, admin_client, owner, lacking
):
    quiz, media_id = lacking
    code = lobby.create_game(owner, "quiz", {"quiz": quiz.pk}).code
    assert client.get(f"/games/{code}/sealed/0/{seals.media_ticket(code, 0)}/").status_code == 200
    assert client.post(f"/api/quizzes/{quiz.pk}/copy/").status_code == 201
    question = quiz.rounds.get().questions.get()
    for page in "media/", f"media/{media_id}/change/", f"question/{question.pk}/change/":
        assert admin_client.get(f"/admin/quiz/{page}").status_code == 200


def test_an_export_and_the_doctor_say_what_is_missing(lacking, tmp_path):
    quiz, said = lacking[0], StringIO()
    call_command("export_quiz", quiz.pk, output=tmp_path / "quiz.json", stderr=said)
    assert MISSING in said.getvalue()
    assert json.loads((tmp_path / "quiz.json").read_text())["title"] == "Capitals"
    with pytest.raises(CommandError):
        call_command("doctor", host="127.0.0.1", port=0, stdout=said)
    assert f"for “Capitals” (quiz {quiz.pk}, by owner)" in said.getvalue()
