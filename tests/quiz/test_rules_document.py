import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quiz.rules import limits
from quiz.rules.document import Invalid, parse_question, parse_quiz, read_quiz, write_quiz
from quiz.rules.questions import TYPES
from quiz.rules.questions.written import Written
from tests.quiz import playing as q

EVERY_TYPE = [q.choice(), q.TRUE_FALSE, q.MULTI, q.TYPED, q.NUMBER, q.ORDER, q.POLL, q.SLIDE]
EVERY_TYPE += [q.MATCHING, q.GAPS, q.CLOUD, q.OPEN_TEXT, q.SCALE]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


def test_a_quiz_of_every_type_is_read_back_as_it_was_written():
    quiz = parse_quiz(q.quiz_file(EVERY_TYPE))
    assert {question.type for question in quiz.questions()} == set(TYPES)
    assert read_quiz(write_quiz(quiz)) == quiz


@pytest.mark.parametrize(
    ("question", "field", "words"),
    [
        (q.choice(correct=[]), "correct", "Mark a right answer"),
        (q.choice(correct=[4]), "correct", "not among the options"),
        (q.choice(correct=[-1]), "correct", "not among the options"),
        (q.choice(options=q.options(*"abcdefg")), "options", "2 to 6 options; this has 7"),
        (q.choice(options=q.options("a", " ")), "options[1].text", "option 2: Give this option"),
        (q.choice(text=""), "text", "Write the question"),
        (q.choice(text="a\x00"), "text", "U+0000"),
        (q.choice(text="\ud800"), "text", "U+D800"),
        (q.choice(seconds=10**30), "seconds", ""),
        (q.choice(seconds="ten"), "seconds", "“seconds” must be a whole number."),
        (q.choice(seconds=2.5), "seconds", "“seconds” must be a whole number."),
        (q.choice(options="ab"), "options", "“options” must be a list."),
        (q.choice(image=3), "image", "“image” has the wrong kind of value."),
        (q.choice(points=-1), "points", "between 0 and"),
        (q.choice(image={"media": "../x"}), "image.media", "uploaded file"),
        (q.choice(type="essay"), "type", "must be one of: choice"),
        (q.TYPED | {"accepted": [" "]}, "accepted[0]", "empty"),
        (q.NUMBER | {"answer": float("nan")}, "answer", "not a number"),
        (q.TRUE_FALSE | {"options": q.options(*"abc")}, "options", "exactly two"),
        ({"type": "number", "text": "?"}, "answer", "is missing"),
    ],
)
def test_a_fault_is_named_with_its_place(question, field, words):
    with pytest.raises(Invalid) as caught:
        parse_quiz(q.quiz_file([q.choice()], [q.choice(), question]))
    [problem] = caught.value.problems
    assert problem.field == f"rounds[1].questions[1].{field}"
    assert problem.sentence().startswith("Round 2, question 2")
    assert words in problem.sentence()


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"{", "not a readable JSON file"),
        (b'{"title": "\xff"}', "not a readable JSON file"),
        (b"[" * 100_000, "not a readable JSON file"),
        (b'{"version": 2, "chapters": []}', "version 1 only"),
        (b'{"format": "other"}', "not a Game Night quiz"),
        (json.dumps(q.quiz_file(media={"0" * 64: {"type": "image/png", "data": ""}})), "damaged"),
    ],
    ids=["cut short", "not UTF-8", "bottomless", "newer", "foreign", "damaged media"],
)
def test_a_file_that_is_no_quiz_is_refused_with_the_reason(file, words):
    with pytest.raises(Invalid, match=words):
        read_quiz(file)


def test_a_quiz_may_be_as_large_as_the_limit_and_no_larger():
    full = [q.POLL] * limits.MAX_QUESTIONS
    assert len(parse_quiz(q.quiz_file(full)).questions()) >= 5000
    with pytest.raises(Invalid, match="at most 10000 questions"):
        parse_quiz(q.quiz_file(full, [q.POLL]))


@given(st.sampled_from(EVERY_TYPE), st.data())
def test_any_value_in_any_field_is_refused_or_can_be_stored(question, data):
    field = data.draw(st.sampled_from([*question, "seconds", "image", "audio"]))
    try:
        quiz = parse_quiz(q.quiz_file([question | {field: data.draw(JSON)}]))
    except Invalid as invalid:
        assert str(invalid).encode()  # noqa: PT017
    else:
        assert read_quiz(write_quiz(quiz)) == quiz


@given(st.sampled_from(EVERY_TYPE), JSON)
def test_any_answer_is_refused_or_can_be_marked_charted_and_reported(data, value):
    question = parse_question(data)
    try:
        answer = question.read(value)
    except Invalid as invalid:
        assert invalid.problems[0].message()  # noqa: PT017
    else:
        assert question.right({answer}) <= {answer}
        is_written = isinstance(question, Written)
        assert question.entries_in(answer) if is_written else question.spread({answer: 1}, set())
        assert question.describe(answer)
