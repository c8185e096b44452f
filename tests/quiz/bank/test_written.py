"""Every written question, as far as a program can judge it."""

import json
import re
from collections import Counter

import pytest

from quiz.bank import reading, timing
from quiz.bank.entries import LEVELS
from quiz.bank.topics import TOPICS
from quiz.rules.questions import TYPES
from rooms.core.spelling import fold
from tests.quiz.bank.support import TRICKS, every_question, luck_of

WRITTEN = [name for name, topic in TOPICS.items() if not topic.endless]
# Their catch is that the answer is in plain sight.
RIDDLES = {"numbers-022"}


@pytest.fixture(scope="module", params=["en", "es", "de", "fr", "pt", "it", "zh", "ar"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def bank(language):
    return [pair for topic in WRITTEN for pair in every_question(topic, language)]


def of_type(bank, name):
    return [question for _entry, question in bank if question.type == name]


def test_there_are_enough_of_every_topic_level_and_scored_type(bank, language):
    counts = Counter((entry.topic, entry.level) for entry, _question in bank)
    in_all, of_each = (1200, 15) if language == "en" else (200, 1)
    assert len(bank) >= in_all
    assert [(t, level) for t in WRITTEN for level in LEVELS if counts[t, level] < of_each] == []
    assert {q.type for _entry, q in bank} == {name for name, kind in TYPES.items() if kind.scored}


def test_every_file_is_a_topic_whose_lines_have_its_name_and_no_stray_field(language):
    for path in (reading.FOLDER / language).iterdir():
        assert path.stem in WRITTEN
        for line in map(json.loads, path.read_bytes().splitlines()):
            assert re.fullmatch(rf"{path.stem}-\d+", line["id"])
            assert line.keys() <= {"id", "level", "type", *TYPES[line["type"]].__struct_fields__}


def test_each_is_valid_and_explained_in_one_line(bank):
    assert {entry.id: found for entry, q in bank if (found := list(q.problems()))} == {}
    assert [entry.id for entry, q in bank if not re.fullmatch(".{5,240}", q.explanation)] == []


def test_each_can_be_read_and_answered_within_the_longest_time(bank):
    slow = [entry.id for entry, q in bank if timing.needed(q, entry) > timing.LONGEST]
    assert slow == []


def test_no_id_question_or_option_comes_twice(bank):
    ids = Counter(entry.id for entry, _question in bank)
    asked = Counter((fold(q.text), fold(q.describe_key())) for _entry, q in bank)
    assert [each for each, count in (ids + asked).items() if count > 1] == []
    options = {e.id: [o.text.casefold() for o in getattr(q, "options", [])] for e, q in bank}
    assert [id_ for id_, texts in options.items() if len(set(texts)) < len(texts)] == []


@pytest.mark.parametrize("trick", TRICKS)
def test_neither_length_nor_place_gives_a_choice_away(bank, language, trick):
    tapping = luck_of(of_type(bank, "choice"), TRICKS[trick])
    # Whoever shuns that option shares its loss among the three others.
    assert max(tapping, -tapping / 3) < (0.05 if language == "en" else 0.1)


def test_a_player_without_rivals_can_win_every_guess(bank):
    """Homework and Quiz Tetris have no nearest guess, only the tolerance."""
    assert [q.text for q in of_type(bank, "number") if q.nearest and not q.tolerance] == []


def test_as_much_is_false_as_true(bank, language):
    assert abs(luck_of(of_type(bank, "truefalse"), TRICKS["place 0"])) < (
        0.1 if language == "en" else 0.2
    )


def test_true_and_false_are_words_that_each_screen_can_translate(bank):
    assert [q.text for q in of_type(bank, "truefalse") if q.true_at is None] == []


def test_no_question_holds_its_own_answer(bank, language):
    def is_in(text, question):
        edge = "" if language == "zh" else r"\b"
        return len(text) > 1 and re.search(
            edge + re.escape(text) + edge, question.text, re.IGNORECASE
        )

    bank = [(entry, question) for entry, question in bank if entry.id not in RIDDLES]
    typed = [q.text for q in of_type(bank, "typed") if any(is_in(a, q) for a in q.accepted)]
    tapped = [
        q.text
        for q in of_type(bank, "choice")
        if [n for n, option in enumerate(q.options) if is_in(option.text, q)] == q.correct
    ]
    assert typed + tapped == []
