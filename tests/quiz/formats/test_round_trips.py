import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from quiz import files
from quiz.formats import WRITERS, UnusableFile, schema
from quiz.formats.kahoot_writer import TIMES
from quiz.formats.reading import tidy
from quiz.rules import document
from quiz.rules.questions import TYPES, Image, Option
from rooms.core.spelling import fold

from .support import CHOICE, CLIP, notes, own_file, png, read

PICTURE, SOUND = files.clean(png()), files.clean(CLIP)
MEDIA = {files.id_of(file): file for file in (PICTURE, SOUND)}
AWKWARD = [
    *"\\:#={}~%*\n,;\"'",
    "[html]",
    "//",
    "####",
    "<b>x</b>",
    "&amp;",
    "=1+1",
    "007",
    "\\n",
    "T",
]

pieces = st.sampled_from(AWKWARD) | st.characters(exclude_categories=["Cc", "Cs", "Cn"])
texts = st.lists(pieces, min_size=1, max_size=6).map("".join).map(tidy).filter(fold)
numbers = st.floats(-1e12, 1e12)


@st.composite
def questions(draw, kinds, ours=False, **shared):
    kind = draw(st.sampled_from(kinds))
    fields = {"text": draw(texts)} | {name: draw(values) for name, values in shared.items()}
    if kind == "typed":
        fields["accepted"] = draw(st.lists(texts, min_size=1, max_size=3))
        fields["match"] = draw(
            st.sampled_from(["loose", "accents", "exact"] if ours else ["loose"])
        )
    elif kind == "number":
        fields |= {"answer": draw(numbers), "tolerance": abs(draw(numbers))}
        fields["nearest"] = ours and draw(st.booleans())
    elif kind == "truefalse":
        fields |= {
            "options": [Option("True"), Option("False")],
            "correct": [draw(st.integers(0, 1))],
        }
    elif kind != "slide":
        fields["options"] = draw(st.lists(texts.map(Option), min_size=2, max_size=4))
    if kind == "multi":
        # Moodle always gives part marks.
        fields["partial"] = not ours or draw(st.booleans())
    if kind in ("choice", "multi"):
        positions = st.integers(0, len(fields["options"]) - 1)
        fields["correct"] = sorted(draw(st.sets(positions, min_size=1)))
    return TYPES[kind](**fields)


def quiz_of(*rounds):
    quiz = document.Quiz(title="quiz", rounds=list(rounds))
    return replace(quiz, media={id_: MEDIA[id_] for id_ in quiz.media_ids()})


def lists_of(strategy):
    return st.lists(strategy, min_size=1, max_size=4)


anything = questions(
    ["choice", "truefalse", "multi", "typed", "number", "order", "poll", "slide"],
    ours=True,
    seconds=st.integers(0, 3600),
    points=st.integers(0, 5000),
    explanation=texts,
    image=st.none() | st.builds(Image, st.just(files.id_of(PICTURE)), texts),
    audio=st.none() | st.just(files.id_of(SOUND)),
)
VALIDATOR = jsonschema.Draft202012Validator(schema.json_schema())


@settings(max_examples=40)
@given(lists_of(st.builds(document.Round, title=texts, questions=lists_of(anything))))
def test_our_own_file_imports_back_equal_and_fits_its_schema(rounds):
    quiz = quiz_of(*rounds, document.Round(title="Empty"))
    data = WRITERS["json"].write(quiz).data
    imported = read(data)
    assert (imported.quiz, imported.notes) == (quiz, [])
    VALIDATOR.validate(json.loads(data))


@settings(max_examples=100)
@given(lists_of(questions(["choice", "truefalse", "multi", "typed", "number"], explanation=texts)))
def test_gift_imports_back_equal(written):
    quiz = quiz_of(document.Round(title="Rock/Pop", questions=written))
    imported = read(WRITERS["gift"].write(quiz).data, "quiz.gift")
    assert (imported.quiz, imported.notes) == (quiz, [])


@settings(max_examples=30)
@given(lists_of(questions(["choice", "truefalse"], seconds=st.sampled_from(TIMES))))
def test_a_kahoot_workbook_imports_back_equal(written):
    quiz = quiz_of(document.Round(questions=written))
    exported = WRITERS["xlsx"].write(quiz)
    assert (read(exported.data).quiz, exported.notes[1:]) == (quiz, [])


def test_an_export_says_what_it_cannot_carry():
    quiz = document.parse_quiz(
        own_file(
            CHOICE | {"seconds": 25, "points": 2000, "explanation": "Since 1918."},
            CHOICE | {"type": "multi", "audio": files.id_of(SOUND)},
            CHOICE | {"type": "poll"},
        )
    )
    assert notes(WRITERS["xlsx"].write(quiz))[1:] == [
        "Question 1: Its explanation is left out.",
        "Question 1: Its time becomes 30 seconds, which Kahoot allows.",
        "Question 1: Its points are left out.",
        "Question 2, skipped: This format has no type like “Multi-select”.",
        "Question 3, skipped: This format has no type like “Poll”.",
    ]
    assert notes(WRITERS["gift"].write(quiz))[1:] == [
        "Question 1: Its time limit is left out.",
        "Question 1: Its points are left out.",
        "Question 2: Pictures and clips are left out.",
        "Question 3, skipped: This format has no type like “Poll”.",
    ]


def test_an_export_that_would_be_empty_is_refused():
    with pytest.raises(UnusableFile, match="none of the questions"):
        WRITERS["gift"].write(document.parse_quiz(own_file(CHOICE | {"type": "poll"})))


@pytest.mark.parametrize("change", [{"correct": []}, {"type": "essay"}, {"seconds": -1}])
def test_the_schema_rejects_what_the_rules_reject(change):
    assert VALIDATOR.is_valid(own_file(CHOICE))
    assert not VALIDATOR.is_valid(own_file(CHOICE | change))
