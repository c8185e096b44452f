"""What wins Quiz Tetris. `python -m benchmarks knowledge` plays more games, in every mode."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.knowledge import DUELS, share_won
from tetris.rules.pile import Pile


@pytest.mark.parametrize("mode", ["score", "knockout", "last_man_standing"])
def test_an_easy_bot_that_knows_much_beats_a_hard_one_that_knows_little(mode):
    assert share_won(mode, *DUELS["easy_90_beats_hard_25"], games=20) >= 0.7


@pytest.mark.parametrize(
    ("duel", "mode"),
    [
        ("hard_beats_easy_at_90", "score"),
        ("hard_beats_easy_at_25", "score"),
        ("thought_beats_haste_at_25", "score"),
        ("thought_beats_haste_at_25", "knockout"),
        ("prompt_beats_stalling", "knockout"),
        ("stacking_beats_dumping", "score"),
    ],
)
def test_between_equals_in_knowledge_the_better_player_wins(duel, mode):
    assert share_won(mode, *DUELS[duel], games=12) > 0.5


@given(st.integers(1, 12), st.lists(st.booleans(), max_size=40))
def test_a_pile_gets_through_the_quiz_and_brings_back_all_that_was_missed(size, answers):
    pile, asked, owed = Pile(0), [], set()
    for right in answers + [True] * 3 * size:
        pile.draw(range(size))
        assert pile.again == (pile.question in owed)
        assert size == 1 or pile.question not in asked[-1:]
        asked.append(pile.question)
        pile.answer(right=right)
        owed = owed - {pile.question} if right else owed | {pile.question}
    assert (set(asked), owed) == (set(range(size)), set())
