import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quiz.rules import limits, markup
from quiz.rules.document import parse_question

CASES = json.loads(Path(__file__).with_name("markup.json").read_text(encoding="utf-8"))
SIGNS = [
    *"\\*_`$~<>&#;-+.()[]{}^1a \t\n",
    "<u>",
    "</u>",
    "<sup>",
    "</sup>",
    "&lt;",
    "\\frac",
    "```",
]
texts = st.lists(st.sampled_from(SIGNS), max_size=25).map("".join)


@pytest.mark.parametrize("case", CASES["read"], ids=lambda case: case["markup"])
def test_plain_text_says_what_the_markup_shows(case):
    assert markup.plain(case["markup"]) == case["plain"]


def test_escaping_is_as_in_the_editor():
    assert {text: markup.escape(text) for text in CASES["escaped"]} == CASES["escaped"]


def seen(text):
    """Without the spaces that end lines, and with one empty line for several."""
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)[ \t]+$", "", text)).strip("\n")


@given(texts)
def test_escaped_text_reads_as_it_was_written(text):
    assert seen(markup.plain(markup.escape(text))) == seen(text)


@given(texts)
def test_no_letter_of_any_markup_is_lost_outside_a_command_or_a_fence(text):
    text = re.sub(r"\\|`|~", "", text)
    assert markup.plain(text).count("a") == text.count("a")


@pytest.mark.parametrize(("opening", "closing"), [("{", "}"), ("*", "*"), ("<u>", "</u>")])
def test_the_deepest_nesting_is_read(opening, closing):
    depth = limits.MAX_TEXT // len(opening + closing) - 2
    nested = f"{opening * depth}x{closing * depth}"
    assert "x" in markup.plain(nested)
    assert "x" in markup.plain(f"${nested}$")


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        (
            {"type": "multi", "options": [{"text": "2*3"}, {"text": "$x^2$*2"}], "correct": [0, 1]},
            "2*3 + x²*2",
        ),
        ({"type": "typed", "accepted": ["*a*", "$b$"]}, "*a* / $b$"),
        (
            {"type": "matching", "pairs": [{"left": f"*{n}*", "right": f"`{n}`"} for n in "ab"]},
            "a → a; b → b",
        ),
        (
            {
                "type": "gaps",
                "gaps": [{"accepted": ["*a*"]}, {"accepted": ["*b*"], "wrong": ["c"]}],
            },
            "*a*; b",
        ),
    ],
)
def test_each_part_of_a_key_is_read_alone_and_typed_ones_stay_literal(fields, key):
    question = parse_question({"text": "___ ___", "markup": True, **fields})
    assert markup.flattened(question.edged().describe_key()) == key
