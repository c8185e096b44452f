import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz import library, media
from quiz.models import Question, Quiz, Round
from tests.quiz.authoring import choice, clip, illustrated, picture, saved
from tests.quiz.playing import TYPED, Party

ADMIN = "/admin/quiz"


def inline(prefix, *rows, initial=0):
    data = {f"{prefix}-TOTAL_FORMS": len(rows), f"{prefix}-INITIAL_FORMS": initial}
    for at, row in enumerate(rows):
        data |= {f"{prefix}-{at}-{name}": value for name, value in ({"position": at} | row).items()}
    return data


def question_form(*options, initial=0, **fields):
    blank = {"position": 5, "type": "choice", "text": "Why?", "seconds": 20, "points": 1000}
    return blank | fields | inline("options", *options, initial=initial)


def test_a_whole_quiz_is_written_in_the_admin(admin_client, owner):
    quiz_form = {"title": "Colours", "owner": owner.pk} | inline("rounds", {"title": "One"})
    assert admin_client.post(f"{ADMIN}/quiz/add/", quiz_form).status_code == 302
    round_ = Round.objects.get().pk
    options = [
        {"text": "Blue", "position": 9},
        {"new_image": SimpleUploadedFile("a.png", picture()), "image_alt": "Red", "correct": "on"},
    ]
    for form in (
        question_form(*options, round=round_, new_audio=SimpleUploadedFile("a.wav", clip())),
        question_form(round=round_, position=1, type="typed", details='{"accepted": ["red"]}'),
    ):
        assert admin_client.post(f"{ADMIN}/question/add/", form).status_code == 302

    quiz = Quiz.objects.get()
    typed, chosen = library.to_document(quiz).questions()
    assert typed.accepted == ["red"]
    assert ([option.label for option in chosen.options], chosen.correct) == (["Red", "Blue"], [0])
    assert quiz.question_count == 2
    assert {each.type for each in media.usable_by(owner)} == {"image/webp", "audio/wav"}


RIGHT, WRONG = {"text": "Yes", "correct": "on"}, {"text": "No"}


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (question_form(WRONG, WRONG), "Mark a right answer"),
        (question_form(RIGHT), "needs 2 to 6 options"),
        (question_form(RIGHT, WRONG, seconds=4000), "The time must be"),
        (question_form(RIGHT, WRONG, type="slide"), "has no options"),
        (question_form(RIGHT, WRONG, details="[1]"), "Enter a JSON object"),
        (question_form(RIGHT, WRONG, details='{"correct": [1]}'), "no such field"),
        (question_form(type="number"), "“answer” is missing"),
        (question_form(type="typed", details='{"accepted": ["\\u0000"]}'), "unprintable"),
        (question_form(RIGHT, WRONG, new_image=SimpleUploadedFile("a.png", b"x")), "not a JPEG"),
        (question_form(RIGHT, WRONG, new_audio=SimpleUploadedFile("a.mp3", b"x")), "not an MP3"),
    ],
)
def test_the_admin_refuses_what_the_editor_refuses(admin_client, owner, form, cause):
    round_ = saved(owner).rounds.get()
    assert cause in admin_client.post(f"{ADMIN}/question/add/", form | {"round": round_.pk}).text
    assert Question.objects.count() == 1


def test_the_only_right_option_cannot_be_deleted(admin_client, owner):
    saved(owner)
    question = Question.objects.get()
    wrong, right = question.options.values_list("id", flat=True)
    options = [WRONG | {"id": wrong}, RIGHT | {"id": right, "DELETE": "on"}, WRONG]
    response = admin_client.post(
        f"{ADMIN}/question/{question.pk}/change/", question_form(*options, initial=2)
    )
    assert "Mark a right answer" in response.text


def test_deleting_a_question_moves_the_quiz_on_so_that_an_open_editor_notices(admin_client, owner):
    quiz, _ = illustrated(owner)
    admin_client.post(f"{ADMIN}/question/{Question.objects.get().pk}/delete/", {"post": "yes"})
    changed = Quiz.objects.get()
    assert (changed.revision, changed.question_count) == (quiz.revision + 1, 0)
    assert not changed.media.exists()


def test_an_admin_form_does_not_overwrite_a_newer_save(admin_client, owner):
    quiz = saved(owner)
    form = {"title": "Old", "owner": owner.pk, "edited_revision": quiz.revision} | inline("rounds")
    library.save_document(library.to_document(quiz), owner, replacing=quiz)
    assert "has changed since" in admin_client.post(f"{ADMIN}/quiz/{quiz.pk}/change/", form).text
    assert Quiz.objects.get().title == "Capitals"


def test_admin_pages_cost_the_same_however_long_the_quiz(admin_client, owner):
    _, media_id = illustrated(owner)
    assert admin_client.get(f"/api/quizzes/media/{media_id}/").getvalue().startswith(b"RIFF")

    def costs(length):
        quiz = saved(owner, *[choice(image={"media": media_id})] * length)
        round_ = quiz.rounds.get()
        for page in (
            *("quiz/", f"quiz/{quiz.pk}/change/", f"quiz/{quiz.pk}/delete/"),
            *(f"round/?quiz__id__exact={quiz.pk}", f"round/{round_.pk}/change/"),
            f"question/?round__id__exact={round_.pk}",
            f"question/{round_.questions.first().pk}/change/",
            *("media/", f"media/{media_id}/change/"),
        ):
            with CaptureQueriesContext(connection) as queries:
                assert admin_client.get(f"{ADMIN}/{page}").status_code == 200
            yield len(queries)

    assert all(long <= short for short, long in zip([*costs(1)], [*costs(30)], strict=True))


def test_the_admin_keeps_to_the_limits_on_a_quiz_and_on_an_account(
    admin_client, owner, monkeypatch
):
    quiz = saved(owner)
    question = question_form(RIGHT, WRONG, round=quiz.rounds.get().pk)

    def added(model, form):
        return admin_client.post(f"{ADMIN}/{model}/add/", form).text

    monkeypatch.setattr("rooms.limits.QUIZZES_PER_ACCOUNT", 1)
    assert "can keep 1 quiz" in added("quiz", {"title": "2", "owner": owner.pk} | inline("rounds"))
    monkeypatch.setattr("rooms.limits.BYTES_PER_ACCOUNT", quiz.size)
    assert "An account can store" in added("question", question)
    monkeypatch.setattr("quiz.rules.limits.MAX_QUESTIONS", 1)
    assert "at most 1 questions" in added("question", question)
    monkeypatch.setattr("quiz.rules.limits.MAX_ROUNDS", 1)
    assert "at most 1 rounds" in added("round", {"quiz": quiz.pk, "position": 1})
    assert [model.objects.count() for model in (Quiz, Round, Question)] == [1, 1, 1]


def test_a_games_answers_can_be_read_in_the_admin_and_not_changed(admin_client, owner):
    party = Party(owner, [TYPED], teams="own")
    party.ask("Recife", "Natal")
    for model in ("turn", "playersetup", "answer"):
        listed = admin_client.get(f"{ADMIN}/{model}/?q={party.game.code.lower()}")
        row = listed.context["cl"].result_list[0]
        assert admin_client.get(f"{ADMIN}/{model}/{row.pk}/change/").status_code == 200
        assert admin_client.post(f"{ADMIN}/{model}/{row.pk}/change/").status_code == 403
    assert "Recife" in listed.text


def test_numbers_are_read_as_typed_and_never_cut_short(admin_client, owner):
    quiz_form = {"title": "Sums", "owner": owner.pk} | inline("rounds", {"title": "One"})
    admin_client.post(f"{ADMIN}/quiz/add/", quiz_form)
    form = question_form(RIGHT, WRONG, round=Round.objects.get().pk, points="12.000")
    refused = admin_client.post(f"{ADMIN}/question/add/", form | {"seconds": "3,5"}).text
    assert "Enter a whole number" in refused
    assert 'type="number"' not in refused
    admin_client.post(f"{ADMIN}/question/add/", form | {"seconds": "٤٥"})
    [question] = library.to_document(Quiz.objects.get()).questions()
    assert (question.seconds, question.points) == (45, 12_000)
