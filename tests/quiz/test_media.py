import hashlib
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from rest_framework.test import APIClient

from quiz import files, library, media
from quiz.models import Media
from quiz.rules import document
from rooms import limits
from rooms.games import lobby, quota
from tests.quiz.authoring import choice, clip, illustrated, picture, quiz_file, saved

MEDIA = "/api/quizzes/media/"


@pytest.fixture
def other(django_user_model):
    return django_user_model.objects.create_user("other")


def client_of(user):
    client = APIClient()
    client.force_authenticate(user)
    return client


def upload(user, data):
    return client_of(user).post(MEDIA, {"file": SimpleUploadedFile("any.png", data)})


def fetch(user, media_id):
    """The file's bytes, or the status that refused it."""
    response = client_of(user).get(f"{MEDIA}{media_id}/")
    return response.getvalue() if response.status_code == 200 else response.status_code


@pytest.fixture
def survives(monkeypatch):
    """Whether a file outlasts the housekeeping, given all the time that it needs."""
    monkeypatch.setattr(media, "GRACE", timedelta(seconds=-1))

    def survives(media_id):
        media.tidy()
        media.tidy()
        stored = default_storage.exists(Media(media_id).path)
        assert stored == Media.objects.filter(pk=media_id).exists()
        return stored

    return survives


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
@pytest.mark.parametrize(("size", "stored"), [((40, 30), (30, 40)), ((3200, 800), (400, 1600))])
def test_a_photo_is_stored_upright_shrunk_and_without_metadata(owner, kind, size, stored):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret camera"})
    media_id = upload(owner, picture(size=size, kind=kind, exif=exif)).json()["id"]
    data = fetch(owner, media_id)
    assert hashlib.sha256(data).hexdigest() == media_id
    assert Image.open(BytesIO(data)).size == stored
    assert b"Secret" not in data


@pytest.mark.parametrize("data", [picture(), picture("#ff000080", mode="RGBA"), clip()], ids=len)
def test_a_clean_file_is_kept_byte_for_byte(data):
    once = files.clean(data)
    assert files.clean(once.data) == once


def test_bytes_hidden_after_a_clean_picture_are_dropped():
    assert b"hidden" not in files.clean(files.clean(picture()).data + b"hidden").data


@settings(max_examples=150)
@given(st.sampled_from(["PNG", "WEBP", "JPEG", "GIF"]), st.integers(0, 90), st.binary(max_size=6))
def test_a_damaged_picture_is_refused_or_comes_out_sound(kind, at, damage):
    data = picture(kind=kind)
    try:
        file = files.clean(data[:at] + damage + data[at + 3 :])
    except document.Invalid:
        return
    assert Image.open(BytesIO(file.data)).load()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg><script/></svg>", "not a JPEG"),
        (b"", "empty"),
        (clip() + bytes(limits.CLIP_BYTES), "10 MB"),
    ],
    ids=["svg", "empty", "long clip"],
)
def test_an_unusable_upload_is_refused_with_the_cause(owner, data, cause):
    assert cause in upload(owner, data).json()["file"][0]
    assert not Media.objects.exists()


def test_knowing_an_id_neither_shows_a_file_nor_lets_a_quiz_use_it(owner, other):
    _, media_id = illustrated(owner)
    assert fetch(None, media_id) == 401
    assert fetch(other, media_id) == 404
    with pytest.raises(document.Invalid, match="missing"):
        saved(other, choice(image={"media": media_id}))


def test_a_shared_quizs_pictures_are_seen_while_shared_and_kept_by_a_copy(owner, other):
    quiz, media_id = illustrated(owner)
    quiz.shared_with.add(other)
    assert fetch(other, media_id) == fetch(owner, media_id)
    quiz.shared_with.clear()
    assert fetch(other, media_id) == 404
    quiz.shared_with.add(other)
    library.copy(quiz, other)
    library.delete(quiz)
    assert fetch(other, media_id).startswith(b"RIFF")


def test_a_clip_cannot_be_a_picture(owner):
    media_id = upload(owner, clip()).json()["id"]
    saved(owner, choice(audio=media_id))
    for fields in ({}, {"audio": media_id}):
        with pytest.raises(document.Invalid, match="cannot be used as a picture"):
            saved(owner, choice(image={"media": media_id}, **fields))


def test_a_picture_inside_a_file_is_cleaned_and_renamed(owner):
    raw = document.Media("image/png", picture())
    options = [{"image": {"media": files.id_of(raw)}}, {"text": "None"}]
    file = document.parse_quiz(quiz_file(choice(options=options)))
    file.media = {files.id_of(raw): raw}
    stored = library.to_document(library.save_document(file, owner), with_media=True)
    assert stored.media[stored.questions()[0].options[0].image.media].type == "image/webp"


def test_a_game_keeps_its_pictures_until_it_is_deleted_too(owner, survives):
    quiz, media_id = illustrated(owner)
    assert survives(media_id)
    game = lobby.create_game(owner, "quiz", {"quiz": quiz.pk})
    library.delete(quiz)
    assert survives(media_id)
    assert quota.parts(owner)[-2].bytes == Media.objects.get().size
    lobby.delete_game(game.pk)
    assert not survives(media_id)


def test_an_unused_file_has_a_grace_period(owner):
    quiz, media_id = illustrated(owner)
    library.delete(quiz)
    media.tidy()
    media.tidy()
    assert list(media.load([media_id])) == [media_id]


def test_a_file_that_only_a_draft_may_need_is_kept_for_some_days(owner, survives, monkeypatch):
    quiz, dropped = illustrated(owner)
    library.save_document(document.parse_quiz(quiz_file()), owner, replacing=quiz)
    uploaded = upload(owner, picture("blue")).json()["id"]
    assert [survives(dropped), survives(uploaded)] == [True, True]
    assert fetch(owner, dropped).startswith(b"RIFF")
    monkeypatch.setattr(limits, "UPLOAD_DAYS", -1)
    assert [survives(dropped), survives(uploaded)] == [False, False]


def test_a_full_account_uploads_again_after_deleting_a_quiz(owner, monkeypatch):
    quiz = saved(owner, choice(audio=upload(owner, clip()).json()["id"]))
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", quota.used_bytes(owner))
    assert "An account can store" in upload(owner, clip() + b"\0").json()["file"][0]
    library.delete(quiz)
    assert upload(owner, clip() + b"\0").status_code == 201


def test_uploading_again_mends_a_file_that_a_crash_cut_short(owner):
    media_id = upload(owner, clip()).json()["id"]
    default_storage.open(Media(media_id).path, "wb").close()
    upload(owner, clip())
    assert fetch(owner, media_id) == clip()
