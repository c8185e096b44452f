import json
from urllib.parse import quote, quote_plus

import pytest

from .support import CHOICE, CLIP, encoded, gist, gists, notes, one, own_file, png, read, refusal


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("'", "&#039;"),
        quote,
        quote_plus,
        lambda text: encoded(text.encode()),
    ],
    ids=["html", "url", "legacy url", "base64"],
)
def test_open_trivia_db_is_read_in_each_of_its_encodings(encode):
    item = {
        "type": encode("multiple"),
        "question": encode("Who's behind C++?"),
        "correct_answer": encode("Bjarne's team"),
        "incorrect_answers": [encode("Nobody")],
    }
    expected = ("choice", "Who's behind C++?", "Bjarne's team")
    assert gist(one({"results": [item]})) == gist(one([item])) == expected
    assert gists(read([{"results": [item]}] * 2)) == [expected] * 2


def test_the_order_of_true_and_false_does_not_give_the_answer_away():
    question = one([{"question": "So?", "correct_answer": "False", "incorrect_answers": ["True"]}])
    assert (question.type, question.correct) == ("truefalse", [1])


def test_kahoot_types_keep_their_meaning():
    choices = [{"answer": "x", "correct": True}, {"answer": "y", "correct": True}, {"answer": "z"}]
    kinds = ["quiz", "multiple_select_quiz", "open_ended", "jumble", "survey", "word_cloud"]
    blocks = [{"type": kind, "question": "<b>So: </b>a?", "choices": choices} for kind in kinds]
    blocks[0] |= {"time": 90000, "pointsMultiplier": 2, "image": "https://example.org/a.png"}
    blocks += [
        {"type": "slider", "question": "Many?", "choiceRange": {"correct": 7, "tolerance": 1}},
        {"type": "content", "title": "Hello", "description": "there"},
        {"type": "quiz", "choices": 3},
    ]
    imported = read({"kahoot": {"title": "Wonders", "questions": blocks}})
    assert gists(imported) == [
        ("choice", "**So:** a?", "x / y"),
        ("multi", "**So:** a?", "x + y"),
        ("typed", "**So:** a?", "x / y / z"),
        ("order", "**So:** a?", "x → y → z"),
        ("poll", "**So:** a?", ""),
        ("wordcloud", "**So:** a?", ""),
        ("number", "Many?", "7 ± 1"),
        ("slide", "Hello\nthere", ""),
    ]
    first = imported.quiz.questions()[0]
    assert (imported.quiz.title, first.seconds, first.points) == ("Wonders", 90, 2000)
    assert [note.place for note in imported.notes] == ["Question 1", "Question 9"]


def test_kahoots_opinions_keep_their_scales():
    ends = {"start": 1, "end": 7, "minLabel": "No", "maxLabel": "Yes"}
    blocks = [{"type": kind, "question": "So?"} for kind in ("open_ended", "nps")]
    blocks.append({"type": "scale", "question": "So?", "choiceRange": ends})
    text, nps, scale = read({"questions": blocks}).quiz.questions()
    assert (text.type, nps.low, nps.high) == ("opentext", 0, 10)
    assert (scale.high, scale.low_label, scale.high_label) == (7, "No", "Yes")


def test_rahoot_counts_from_zero_in_old_and_new_files():
    base = {"question": "Which?", "answers": ["x", "y", 3], "time": 15}
    linked = {"solutions": [0, 2], "media": {"type": "image", "url": "https://example.org/a.png"}}
    imported = read({"subject": "Mix", "questions": [base | {"solution": 0}, base | linked]})
    assert gists(imported) == [("choice", "Which?", "x"), ("choice", "Which?", "x / 3")]
    assert (imported.quiz.title, imported.quiz.questions()[0].seconds) == ("Mix", 15)
    assert "a.png was left out" in notes(imported)[0]


def test_one_bad_question_in_our_own_file_spares_the_others():
    odd = [CHOICE | {"correct": [5]}, CHOICE | {"text": "\ud800"}, 7, CHOICE | {"second": 5}]
    imported = read(own_file(CHOICE | {"seconds": 30.0}, *odd))
    assert [question.seconds for question in imported.quiz.questions()] == [30, 20]
    assert [(note.place, note.skipped) for note in imported.notes] == [
        (f"Round 1, question {number}", number < 5) for number in (2, 3, 4, 5)
    ]


def test_media_in_our_own_file_may_have_any_name_but_must_be_there():
    media = {"map": {"data": encoded(png())}, "tune": {"data": encoded(CLIP)}}
    images = [CHOICE | {"image": {"media": name}} for name in ("map", "gone", "tune")]
    imported = read(own_file(*images, media=media))
    assert imported.quiz.media.keys() == {imported.quiz.questions()[0].image.media}
    assert [note.message for note in imported.notes] == [
        "The picture or clip is missing from the file.",
        "A picture and a clip have changed places.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (own_file(CHOICE, version=2), "version 1 only"),
        (own_file(CHOICE, rounds=3), "rounds"),
        (json.dumps(own_file(CHOICE))[:-3], "line 1 column"),
        ({"response_code": 1, "results": []}, "holds no questions"),
        ({"name": "package"}, "holds no quiz"),
    ],
)
def test_json_that_is_no_quiz_is_refused_with_the_cause(content, cause):
    assert cause in refusal(content)
