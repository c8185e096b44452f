from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quiz.rules import scoring, timing
from quiz.rules.deck import Deck
from quiz.rules.document import Invalid, parse_question, parse_quiz
from quiz.rules.settings import Settings
from quiz.rules.statistics import thinned
from rooms.core.lag import ALLOWANCE_MS
from rooms.core.ranks import ranks_of
from tests.quiz import playing as q


def is_right(data, value):
    question = parse_question(data)
    return bool(question.right({question.read(value)}))


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (q.choice(correct=[1, 2]), [1, 2], [0, 3]),
        (q.TRUE_FALSE, [1], [0]),
        (q.MULTI, [[0, 2], [2, 0]], [[0], [0, 1, 2]]),
        (q.ORDER, [[0, 1, 2, 3]], [[1, 0, 2, 3]]),
        (q.TYPED, ["sao paulo", " SÃO  PAULO ", "saopaulo"], ["Sao Paolo", "Sao"]),
        (q.TYPED | {"accepted": ["Łódź", "Straße", "O'Neil"]}, ["lodz", "STRASSE", "o’neil"], []),
        (q.TYPED | {"accepted": ["C++", "-5"]}, ["c++", "−5"], ["C", "5"]),
        (q.TYPED | {"accepted": ["かぎ", "काम"]}, ["かぎ", "काम"], ["かき", "कम"]),
        (q.POLL, [], [0, 1]),
    ],
)
def test_answers_are_marked(question, right, wrong):
    assert [value for value in right + wrong if is_right(question, value)] == right


@pytest.mark.parametrize(
    ("question", "values"),
    [
        (q.choice(), [-1, 4, True, 1.0, "1", [1], None]),
        (q.MULTI, [[], [0, 0], [3], 0, [[0]]]),
        (q.ORDER, [[0, 1, 2], [0, 1, 2, 2]]),
        (q.TYPED, ["", "  ", "x" * 201, "a\x00", 5]),
        (q.NUMBER, ["5", True, 10**400, float("inf"), float("nan")]),
        (q.SLIDE, [0]),
    ],
)
def test_what_is_no_answer_to_the_question_is_refused(question, values):
    for value in values:
        with pytest.raises(Invalid):
            parse_question(question).read(value)


def test_the_nearest_guesses_win_and_so_does_any_within_the_tolerance():
    assert parse_question(q.NUMBER).right({100, 200, 212, 213}) == {200, 212}
    assert parse_question(q.NUMBER | {"tolerance": 7}).right({206, 213, 214}) == {206, 213}
    assert parse_question(q.NUMBER | {"answer": 0.3}).right({0.1, 0.5, 0.6}) == {0.1, 0.5}


def test_one_persons_wrong_typed_answer_is_shown_to_the_host_alone():
    question = parse_question(q.TYPED)
    tally = {"sao paulo": 1, "Rio": 2, "rio": 1, "something rude": 1}
    spread = question.spread(tally, {"sao paulo"})
    shown = [(bar.value, bar.count, bar.right) for bar in question.for_room(spread, str.isdigit)]
    assert shown == [("São Paulo", 1, True), ("Rio", 3, False), (None, 1, False)]
    assert spread[-1].value == "something rude"


def test_charts_of_several_picks_count_each_option():
    multi = parse_question(q.MULTI).spread({(0, 2): 2, (0, 1): 1}, {(0, 2)})
    order = parse_question(q.ORDER).spread({(0, 1, 2, 3): 2, (1, 0, 2, 3): 1}, {(0, 1, 2, 3)})
    assert [bar.count for bar in multi] == [3, 1, 2]
    assert [bar.count for bar in order] == [2, 2, 3, 3]


def deal(question, seed, **settings):
    deck = Deck(parse_quiz(q.quiz_file([question])), Settings(1, **settings), b"%d" % seed)
    return deck.deal(0)


@given(st.sampled_from([q.choice(), q.ORDER]), st.integers())
def test_shuffling_repeats_for_a_game_and_keeps_the_right_answer(question, seed):
    assert deal(question, seed) == deal(question, seed)
    assert deal(question, seed).describe_key() == parse_question(question).describe_key()


def test_options_keep_their_order_where_the_author_or_the_host_says_so():
    def orders(question, **settings):
        return len({str(deal(question, seed, **settings).options) for seed in range(30)})

    assert orders(q.choice()) > 1
    assert orders(q.choice(shuffle=False)) == orders(q.choice(), shuffle=False) == 1
    assert orders(q.TRUE_FALSE) == orders(q.POLL) == 1


def test_an_ordering_question_is_shown_in_every_order_alike_whatever_the_settings():
    three = q.ORDER | {"options": q.options(*"abc")}
    keys = Counter(deal(three, seed, shuffle=False).key() for seed in range(600))
    assert len(keys) == 6
    assert min(keys.values()) > 70


@pytest.mark.parametrize(
    ("taken", "points"), [(-50, 1000), (0, 1000), (5000, 875), (20_000, 500), (45_000, 500)]
)
def test_points_fall_from_all_to_half(taken, points):
    assert scoring.speed_points(1000, taken, 20_000) == points


@given(st.lists(st.integers(-3, 3)))
def test_a_rank_is_one_more_than_the_number_of_better_scores(scores):
    assert ranks_of(scores) == {s: 1 + sum(o > s for o in scores) for s in scores}


def test_the_lead_grows_with_the_room_and_with_the_allowance_stays_within_300_ms():
    assert timing.lead(5) < timing.lead(1000) <= timing.lead(100_000) <= 300 - ALLOWANCE_MS


def test_a_long_run_of_ranks_is_thinned_and_keeps_its_ends():
    ranks = thinned(list(range(1, 101)))
    assert (len(ranks), ranks[0], ranks[-1]) == (20, 1, 100)
