"""Matching, gaps, and each type's rule for partial credit."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random
from statistics import fmean

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from quiz.rules.document import Invalid, parse_question
from quiz.rules.markup import flattened
from tests.quiz import playing as q


def credit(question, value):
    value = question.read(value)
    return question.verdicts([value])[value].credit


def multi(count, correct):
    options = q.options(*"ABCDEF"[:count])
    return parse_question(q.MULTI | {"options": options, "correct": correct, "partial": True})


def order(count):
    return parse_question(q.ORDER | {"options": q.options(*"ABCDEF"[:count]), "partial": True})


def matching(rights, extra=""):
    pairs = [{"left": str(n), "right": right} for n, right in enumerate(rights)]
    return parse_question(q.MATCHING | {"pairs": pairs, "extra": list(extra)})


def word_bank(rights, extra=""):
    words = dict.fromkeys(rights + extra)
    gaps = [{"accepted": [right], "wrong": [w for w in words if w != right]} for right in rights]
    return parse_question(q.GAPS | {"text": "___ " * len(gaps), "gaps": gaps})


def dealt(question, seed=0):
    return question.arranged(question.layout(Random(seed)))


rights = st.text("ABCDE", min_size=2, max_size=7).filter(lambda text: len(set(text)) > 1)
picking = st.builds(
    lambda make, rights, extra, seed: dealt(make(rights, extra), seed),
    st.sampled_from([matching, word_bank]),
    rights,
    st.sampled_from(["", "X", "XYZ"]),
    st.integers(0, 99),
)


@pytest.mark.parametrize(
    ("question", "value", "share"),
    [
        (multi(5, [0, 1, 2]), [0, 1], 2 / 3),
        (multi(5, [0, 1, 2]), [0, 1, 2, 3], 1 / 2),
        (multi(5, [0, 1, 2]), [0, 3], 0),
        (multi(2, [0, 1]), [0], 1 / 2),
        (order(4), [1, 0, 2, 3], 2 / 3),
        (order(4), [1, 0, 3, 2], 1 / 3),
        (order(4), [3, 2, 1, 0], 0),
        (matching("ABCD"), [0, 1, None, None], 1 / 2),
        (matching("ABCD"), [0, 1, 3, 2], 1 / 3),
        (matching("AABB"), [0, 0, 1, 0], 1 / 2),
        (parse_question(q.GAPS), ["ROMA", 0, "Spain"], 2 / 3),
        (parse_question(q.GAPS), ["ROMA", 1, "Italy"], 1 / 2),
        (parse_question(q.GAPS | {"match": "exact"}), ["ROMA", 0, " "], 1 / 3),
    ],
)
def test_a_partly_right_answer_earns_its_share_only_if_the_author_says_so(question, value, share):
    assert credit(question, value) == pytest.approx(share)
    assert credit(msgspec.structs.replace(question, partial=False), value) == 0


def test_a_file_that_says_nothing_gives_no_partial_credit_in_the_older_types():
    assert credit(parse_question(q.MULTI), [0]) == 0
    assert credit(parse_question(q.ORDER), [1, 0, 2, 3]) == 0


def test_ticking_everything_earns_nothing_and_a_wrong_tick_never_helps():
    for count in range(2, 7):
        for size in range(1, count):
            question = multi(count, list(range(size)))
            assert credit(question, list(range(count))) == 0
            for picks in (p for n in range(1, count) for p in combinations(range(count - 1), n)):
                assert credit(question, [*picks, count - 1]) <= credit(question, picks)
                assert (credit(question, picks) == 1) == (picks == tuple(range(size)))


@given(picking)
def test_picking_the_same_for_every_part_earns_nothing(question):
    parts = question.parts()
    for pick in range(len(parts[0].options)):
        assert credit(question, [pick] * len(parts)) == 0


@given(picking, st.data())
def test_only_the_key_is_right_and_mending_a_part_never_costs(question, data):
    key = [own[0] for own in question.key()]
    picks = st.integers(0, len(question.parts()[0].options) - 1)
    value = [data.draw(picks), *(data.draw(st.none() | picks) for _ in key[1:])]
    mended = data.draw(st.integers(0, len(key) - 1))
    share = sum(map(lambda a, b: a == b, value, key)) / len(key)
    assert 0 <= credit(question, value) <= share
    assert (credit(question, value) == 1) == (value == key)
    better = [*value[:mended], key[mended], *value[mended + 1 :]]
    assert credit(question, better) >= credit(question, value)


def test_a_blind_guess_earns_what_the_manual_says():
    """Each is less than the quarter that it earns in a choice of four."""
    ticks = [picks for size in range(1, 5) for picks in combinations(range(4), size)]
    guesses = [
        (multi(4, [0, 1]), ticks),
        (order(4), permutations(range(4))),
        (matching("ABCD"), permutations(range(4))),
        (dealt(word_bank("ABCD")), product(range(4), repeat=4)),
    ]
    means = [round(100 * fmean(credit(each, v) for v in values)) for each, values in guesses]
    assert means == [20, 19, 12, 11]


@pytest.mark.parametrize("make", [matching, word_bank])
def test_what_is_shown_is_the_same_whatever_the_key(make):
    def showings(question):
        layouts = permutations(range(len(question.choices())))
        return Counter(msgspec.json.encode(question.arranged(each).shown()) for each in layouts)

    assert showings(make("ABC", "D")) == showings(make("DDA", "CB"))


def test_a_typed_gap_shows_neither_its_answer_nor_its_length():
    shown = dealt(parse_question(q.GAPS)).shown()
    assert shown["text"] == "___ lies on the ___, in ___."
    assert [sorted(choices) for choices in shown["gaps"]] == [[], ["Arno", "Po", "Tiber"], []]


def test_a_report_formats_what_the_author_wrote_but_not_what_was_typed():
    gaps = [{"accepted": ["*a*"]}, {"accepted": ["*b*"], "wrong": ["c"]}]
    question = parse_question(q.GAPS | {"text": "___ ___", "gaps": gaps, "markup": True})
    assert flattened(dealt(question).edged().describe_key()) == "*a*; b"
    pairs = [{"left": "*a*", "right": "*b*"}, {"left": "c", "right": "`d`"}]
    question = parse_question(q.MATCHING | {"pairs": pairs, "markup": True})
    assert flattened(dealt(question).edged().describe_key()) == "a → b; c → d"


@pytest.mark.parametrize("written", [q.MATCHING, q.GAPS])
def test_a_reworded_question_is_still_what_a_quiz_file_holds(written):
    question = parse_question(written).reworded(str.upper)
    assert parse_question(msgspec.to_builtins(question)) == question


PAIR = {"left": "A", "right": "1"}


@pytest.mark.parametrize(
    ("question", "field", "words"),
    [
        (q.MATCHING | {"pairs": [PAIR]}, "pairs", "2 to 20 pairs"),
        (q.MATCHING | {"pairs": [PAIR, PAIR]}, "pairs[1].left", "same left side"),
        (q.MATCHING | {"pairs": [PAIR, {"left": "B", "right": " "}]}, "pairs[1].right", "both"),
        (q.MATCHING | {"pairs": [PAIR, PAIR | {"left": "B"}], "extra": []}, "extra", "different"),
        (q.GAPS | {"text": "No gap"}, "text", "Write ___"),
        (q.GAPS | {"text": "___"}, "gaps", "Gaps in the text: 1"),
        (q.GAPS | {"text": "___ " * 21}, "text", "at most 20"),
        (q.GAPS | {"text": "___", "gaps": [{"accepted": []}]}, "gaps[0].accepted", "accepted"),
        (
            q.GAPS | {"text": "___", "gaps": [{"accepted": ["a"], "wrong": ["a "]}]},
            "gaps[0].wrong[0]",
            "also accepted",
        ),
    ],
)
def test_an_unsound_question_is_refused_at_its_field(question, field, words):
    with pytest.raises(Invalid) as refused:
        parse_question(question)
    [problem] = refused.value.problems
    assert problem.field == field
    assert words in problem.message()


@pytest.mark.parametrize(
    "value",
    ["Rome", ["Rome"], [None, None, " "], [1, 0, "a"], ["a", "Po", "a"], ["a", 3, "a"]],
)
def test_an_answer_that_does_not_fit_the_gaps_is_refused(value):
    with pytest.raises(Invalid):
        parse_question(q.GAPS).read(value)
