import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz import library, samples
from quiz.models import Quiz
from quiz.rules import document
from quiz.rules.problems import UNSTORABLE
from quiz.rules.questions import TYPES
from rooms import limits
from tests.quiz.authoring import choice, quiz_file, saved

texts = st.text(min_size=1, max_size=8).filter(lambda t: t.strip() and not UNSTORABLE.search(t))
questions = st.one_of(
    st.builds(choice, texts, shuffle=st.booleans(), correct=st.sampled_from([[0], [1], [0, 1]])),
    st.fixed_dictionaries(
        {"type": st.just("number"), "text": texts, "answer": st.floats(-1e100, 1e100)}
    ),
    st.fixed_dictionaries({"type": st.just("slide"), "text": texts, "explanation": texts}),
)
rounds = st.fixed_dictionaries({"title": texts, "questions": st.lists(questions, max_size=4)})


@settings(max_examples=30)
@given(st.lists(rounds, max_size=4))
def test_a_quiz_reads_back_as_it_was_saved(owner, rounds):
    file = document.parse_quiz({"title": "Any", "rounds": rounds})
    assert library.to_document(library.save_document(file, owner)) == file


def test_the_samples_show_every_type():
    assert {q.type for each in samples.all_samples().values() for q in each.questions()} == {*TYPES}


@pytest.mark.parametrize("name", samples.all_samples())
def test_a_sample_is_stored_unchanged(owner, name):
    sample = samples.all_samples()[name]
    assert library.to_document(library.save_document(sample, owner), with_media=True) == sample


def test_saving_and_reading_take_as_many_queries_for_a_long_quiz(owner):
    counts = []
    for length in (1, 600):
        with CaptureQueriesContext(connection) as queries:
            file = library.to_document(saved(owner, *[choice()] * length))
        assert len(file.questions()) == length
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_of_two_saves_from_one_revision_the_second_is_refused(owner):
    first = saved(owner)
    second = Quiz.objects.get()
    library.save_document(document.parse_quiz(quiz_file(choice("First"))), owner, replacing=first)
    with pytest.raises(library.Conflict):
        library.save_document(document.parse_quiz(quiz_file()), owner, replacing=second)
    assert library.to_document(first).questions()[0].text == "First"


def test_a_save_does_not_bring_back_a_deleted_quiz(owner):
    quiz = saved(owner)
    library.delete(Quiz.objects.get())
    with pytest.raises(library.Conflict):
        library.save_document(document.parse_quiz(quiz_file()), owner, replacing=quiz)
    assert not Quiz.objects.exists()


@pytest.mark.parametrize(
    ("query", "found"),
    [("ÉTOILES", ["Étoiles"]), ("etoile sirius", ["Étoiles"]), ("москва", ["Города"]), ("%", [])],
)
def test_search_covers_questions_and_forgives_case_and_accents(owner, query, found):
    saved(owner, choice("Où est Sirius ?"), title="Étoiles")
    saved(owner, choice("Где МОСКВА?"), title="Города")
    assert [quiz.title for quiz in library.search(library.visible_to(owner), query)] == found


def test_the_copy_of_a_quiz_with_the_longest_title_still_fits(owner):
    copy = library.copy(saved(owner, title="e\u0301" * 100), owner)
    assert copy.title.startswith("Copy of ")
    assert len(copy.title) == 200


def test_an_account_keeps_a_limited_number_of_quizzes(owner, monkeypatch):
    monkeypatch.setattr(limits, "QUIZZES_PER_ACCOUNT", 1)
    quiz = saved(owner)
    with pytest.raises(document.Invalid, match="can keep 1 quizzes"):
        library.copy(quiz, owner)
    library.save_document(library.to_document(quiz), owner, replacing=quiz)


def test_a_full_account_can_shorten_a_quiz_but_not_lengthen_it(owner, monkeypatch):
    quiz = saved(owner, choice(), choice())
    file = library.to_document(quiz)
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", 10)
    with pytest.raises(document.Invalid, match="An account can store"):
        library.save_document(msgspec.structs.replace(file, description="+"), owner, replacing=quiz)
    file.rounds[0].questions.pop()
    assert library.save_document(file, owner, replacing=quiz).question_count == 1
