import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz import drafts, library, media
from quiz.models import Question, Quiz, Round
from quiz.rules.drafts import parse_change
from tests.quiz.authoring import choice, clip, illustrated, picture, quiz_file, saved
from tests.quiz.playing import TYPED, Party
from tests.quiz.test_rules_document import EVERY_TYPE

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
ONE_GAP = '{"gaps": [{"accepted": ["Tiber"], "wrong": ["Po"]}]}'
MISSPELT_GAP = ONE_GAP.replace("wrong", "wrongs")


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (question_form(WRONG, WRONG), "Mark a right answer"),
        (question_form(RIGHT), "needs 2 to 6 options"),
        (question_form(RIGHT, WRONG, seconds=4000), "The time must be"),
        (question_form(RIGHT, WRONG, type="slide"), "has no options"),
        (question_form(RIGHT, WRONG, details="[1]"), "Enter a JSON object"),
        (question_form(RIGHT, WRONG, details='{"correct": [1]}'), "no such field"),
        (question_form(type="gaps", details='{"gaps": []}'), "Write ___"),
        (question_form(type="matching", details='{"pairs": []}'), "2 to 20 pairs"),
        (question_form(type="matching", details='{"pairs": [["a", "b"]]}'), "wrong kind"),
        (question_form(type="gaps", text="___", details=MISSPELT_GAP), "no such field"),
        (question_form(type="gaps", text="___ ___", details=ONE_GAP), "Gaps in the text: 2"),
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


def as_sent(field):
    if not isinstance(value := field.value(), str):
        return value
    return value.replace("\n", "\r\n" if field.widget_type.endswith("textarea") else "")


def as_opened(client, path):
    """What a browser would send back of a page that nobody has typed in."""
    page = client.get(path).context
    forms = [page["adminform"].form]
    for each in page["inline_admin_formsets"]:
        forms += [each.formset.management_form, *each.formset.forms]
    values = {field.html_name: as_sent(field) for form in forms for field in form}
    return {
        name: value for name, value in values.items() if value is not None and value is not False
    }


def question_page(quiz):
    return f"{ADMIN}/question/{Question.objects.filter(round__quiz=quiz).first().pk}/change/"


def test_what_is_added_without_a_position_goes_last(admin_client, owner):
    quiz = saved(owner, {"type": "order", "text": "?", "options": [{"text": t} for t in "abc"]})
    page = question_page(quiz)
    assert (
        admin_client.get(page)
        .context["inline_admin_formsets"][0]
        .formset.empty_form["position"]
        .value()
        is None
    )
    added = {"options-TOTAL_FORMS": 5, "options-3-text": "d", "options-4-text": "e"}
    admin_client.post(page, as_opened(admin_client, page) | added | {"options-0-position": 7})
    form = question_form(RIGHT, WRONG, round=quiz.rounds.get().pk, position="")
    admin_client.post(f"{ADMIN}/question/add/", form)
    admin_client.post(f"{ADMIN}/round/add/", {"quiz": quiz.pk, "title": "Asia"})
    ordering, _ = library.to_document(quiz).questions()
    assert [option.text for option in ordering.options] == [*"bcade"]
    assert [*Question.objects.values_list("position", flat=True)] == [0, 1]
    assert [*quiz.rounds.values_list("position", "title")] == [(0, "Europe"), (1, "Asia")]


@pytest.mark.parametrize(
    ("model", "field"),
    [(Question, "text"), (Question, "options-0-text"), (Round, "title"), (Quiz, "title")],
)
def test_the_second_of_two_tabs_is_refused(admin_client, owner, model, field):
    quiz = saved(owner)
    page = f"{ADMIN}/{model._meta.model_name}/{model.objects.get().pk}/change/"
    form = as_opened(admin_client, page)
    assert admin_client.post(page, form | {field: "First"}).status_code == 302
    assert "has changed since" in admin_client.post(page, form | {field: "Second"}).text
    assert "First" in repr(library.to_document(Quiz.objects.get(pk=quiz.pk)))


def test_a_chosen_picture_outlasts_an_error_in_another_field(admin_client, owner):
    red, blue = (SimpleUploadedFile("a.png", picture(colour)) for colour in ("red", "blue"))
    form = question_form(RIGHT, WRONG, round=saved(owner).rounds.get().pk)
    chosen = {"new_image": red, "options-1-new_image": blue, "seconds": "soon"}
    page = admin_client.post(f"{ADMIN}/question/add/", form | chosen).context
    option = page["inline_admin_formsets"][0].formset.forms[1]
    kept = {f.html_name: f.value() for f in (page["adminform"].form["image"], option["image"])}
    admin_client.post(f"{ADMIN}/question/add/", form | kept)
    assert len(library.to_document(Quiz.objects.get()).media_ids()) == 2


def test_saving_a_question_of_any_type_changes_nothing_that_was_not_typed(admin_client, owner):
    extras = {"markup": True, "partial": True, "shuffle": False}
    code = "    if a:\n        b()"
    indented = choice(code, explanation=code, options=[{"text": code}, {"text": " x"}])
    quiz = saved(owner, indented, *(question | extras for question in EVERY_TYPE))
    before = library.to_document(quiz)
    for question in Question.objects.all():
        page = f"{ADMIN}/question/{question.pk}/change/"
        assert admin_client.post(page, as_opened(admin_client, page)).status_code == 302
    assert library.to_document(quiz) == before


def test_an_unfinished_question_can_be_read_and_deleted_but_not_overwritten(admin_client, owner):
    quiz = drafts.create(parse_change(quiz_file(choice(correct=[]))), owner, "")
    page = question_page(quiz)
    assert "Vienna" in admin_client.get(page).text
    assert admin_client.post(page, question_form(RIGHT, WRONG)).status_code == 403
    admin_client.post(page.replace("change", "delete"), {"post": "yes"})
    assert Quiz.objects.get().unfinished_count == 0


def test_a_new_quiz_that_is_sent_twice_is_added_once(admin_client, owner):
    form = as_opened(admin_client, f"{ADMIN}/quiz/add/") | {"title": "Once", "owner": owner.pk}
    admin_client.post(f"{ADMIN}/quiz/add/", form)
    assert "added already" in admin_client.post(f"{ADMIN}/quiz/add/", form).text
    assert Quiz.objects.count() == 1
