from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from quiz.rules import limits
from quiz.rules.document import Invalid, parse_question
from quiz.rules.matching import forms, likeness_to
from quiz.rules.questions.typed import Typed
from tests.quiz import playing as q

TABLE = Path(__file__).with_name("marking.tsv").read_text(encoding="utf-8")
SECTIONS = dict(part.split("\n", 1) for part in TABLE.split("\n\n# ")[1:])

ALPHABETS = [
    "bcdfgkmpqrvw",
    "бвгджзйклм",
    "βγδζθκλμ",
    "بتثجحخدر",
    "かがきぎはばぱ",
    "कखगघचज",
    "東京都",
]
words = st.sampled_from(ALPHABETS).flatmap(lambda letters: st.text(letters, min_size=4, max_size=9))
answers = (
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]), max_size=20)
    | st.text("12 0,./-^:!(x)½²'the&", max_size=20)
).filter(str.strip)


def passes(key, typed, match="loose"):
    question = Typed(accepted=[key], match=match)
    return bool(question.right([question.read(typed)]))


@pytest.mark.parametrize("section", SECTIONS)
def test_pairs_get_their_verdicts_both_ways_round(section):
    mistakes = [
        line
        for line in SECTIONS[section].splitlines()
        for key, typed, verdict, *match in [line.split("\t")]
        if {passes(key, typed, *match), passes(typed, key, *match)} != {verdict == "right"}
    ]
    assert mistakes == []


@given(answers, st.sampled_from(["loose", "accents", "exact"]))
def test_an_answer_passes_for_itself_however_it_is_encoded(text, match):
    assert passes(text, normalize("NFD", text), match)


@given(
    words, words, st.sampled_from([" ", "-", ". ", ", ", "’", ": ", "・"]), st.sampled_from(".!?。")
)
def test_case_and_punctuation_between_words_do_not_count(first, second, joint, end):
    assert passes(f"{first} {second}", f"{first.upper()}{joint}{second}{end}")


@given(words, st.data())
def test_no_typo_passes_but_it_is_closer_than_another_word(word, data):
    at = data.draw(st.integers(0, len(word) - 1))
    letter = data.draw(st.sampled_from(next(each for each in ALPHABETS if word[0] in each)))
    for typo in (word[:at] + new + word[at + 1 :] for new in ("", letter, letter + word[at])):
        assert passes(word, typo) == (typo == word)
        assert likeness_to([word])(typo) > likeness_to([word])("zzz")


@given(st.integers(-(10**9), 10**9), st.integers(-(10**9), 10**9))
def test_whole_numbers_pass_for_their_own_value_alone(number, other):
    for written in (f"{other:,}", f"{other:_}".replace("_", " "), f"{other}.0"):
        assert passes(str(other), written)
        assert passes(str(number), written) == (number == other)


@given(st.integers(1, 99), st.integers(1, 99), st.data())
def test_a_sign_between_numbers_counts(left, right, data):
    joints = data.draw(
        st.lists(st.sampled_from(["", *" +-×/:=≠<>^."]), min_size=2, max_size=2, unique=True)
    )
    assume({*joints} not in ({"/", "."}, {"/", ""}))
    assert not passes(*(f"{left}{joint}{right}" for joint in joints))


terms = st.sampled_from(["2", "12", "0.5", "x", "y", "a", "3x", "2ab", "x²", "4y^3", "(x+1)", "√2"])


@given(terms, st.lists(st.tuples(st.sampled_from("+-×*/=<"), terms), min_size=1, max_size=3))
def test_spaces_around_the_signs_of_a_sum_do_not_count(first, rest):
    tight, spaced = (
        first + "".join(f"{gap}{sign}{gap}{term}" for sign, term in rest) for gap in ("", " ")
    )
    assert passes(tight, spaced)


@given(answers.map(lambda text: (text * limits.MAX_TYPED)[: limits.MAX_TYPED]))
@example("ﷺ" * limits.MAX_TYPED)
@example("the ü 1,234 " + "1/7 " * 47)
def test_the_longest_answers_have_few_and_short_forms(text):
    found = forms(text, "loose")
    assert 0 < len(found) <= 8
    assert max(map(len, found)) <= 10 * limits.MAX_TYPED


def test_an_exact_number_is_not_won_by_the_nearest_guess():
    sum_ = q.NUMBER | {"answer": 56}
    assert parse_question(sum_).right({54, 64}) == {54}
    assert parse_question(sum_ | {"nearest": False}).right({54, 64}) == set()
    assert parse_question(sum_ | {"nearest": False, "tolerance": 2}).right({54, 56, 59}) == {54, 56}


def test_an_unknown_match_is_refused_by_name():
    with pytest.raises(Invalid, match="“match”"):
        parse_question(q.TYPED | {"match": "fuzzy"})
