"""Damaged and oversized files get a report, never a traceback."""

import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz import formats
from quiz.formats import limits, template
from quiz.rules import document
from quiz.rules.limits import MAX_QUESTIONS

from .support import (
    CHOICE,
    encoded,
    moodle,
    moodle_answer,
    moodle_question,
    own_file,
    png,
    refusal,
)

PICTURE = f'<img src="data:image/png;base64,{encoded(png())}">'
TEXTS = {
    "csv": 'Type,Question,A,B,Answer,Time,Points\n,"Where, now?",x,y,1,20,5\nnumber,Pi?,,,3.1,,\n',
    "guessed": "1;Where?;x;y;B;3\n2;Why?;*x;y;A;2-Jan\n",
    "markdown": "|Question|A|B|\n|-|-|-|\n|`x`?|**y**|z|\n",
    "gift": "$CATEGORY: a\n\n::t::[html]<b>Q</b>?{=a#x ~%50%b}\n\nPi?{#3..4}\n\nSo?{T####Yes}",
    "aiken": "Where?\nA) x\nB) y\nANSWER: B\n",
    "written": "# T\n**1. Q?**\n- [x] `a`\n- [ ] $b$\n\n2. R? a) x b) y\n\nAnswers\n2. B - so",
    "cards": "#separator:tab\n#html:true\na<br>\tb\n{{c1::c}} d\te\n",
    "xml": moodle(
        moodle_question("multichoice", PICTURE, moodle_answer(100, "x") + moodle_answer(0, "y")),
        moodle_question("numerical", "x<sup>2</sup>", moodle_answer(100, 3)),
    ),
}
TREES = {
    "ours": own_file(CHOICE | {"image": {"media": "a"}}, media={"a": {"data": encoded(png())}}),
    "opentdb": [{"question": "Q?", "correct_answer": "x", "incorrect_answers": ["y"]}],
    "rahoot": {
        "subject": "S",
        "questions": [{"question": "Q", "answers": ["x", "y"], "solution": 0, "time": 5}],
    },
    "kahoot": {
        "title": "T",
        "questions": [
            {
                "question": "Q",
                "time": 5,
                "choices": [{"answer": "x", "correct": True}, {"answer": "y"}],
            },
            {
                "type": "slider",
                "question": "Q",
                "pointsMultiplier": 1,
                "choiceRange": {"correct": 1},
            },
        ],
    },
}
SPLINTERS = [
    *'{}[]<>"\\=~#%:,;\n\t\0\x1b',
    "nan",
    "1e999",
    "9" * 400,
    "<![",
    "&#0;",
    "&#xD800;",
    "²",
]
ODD = [
    None,
    True,
    -1,
    10**400,
    float("nan"),
    float("inf"),
    "",
    "\ud800",
    "\0",
    [],
    {},
    [[]],
    [None],
]
splinters = st.sampled_from(SPLINTERS).map(str.encode) | st.binary(max_size=3)


def spliced(data, draw):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(splinters) + data[at + draw(st.integers(0, 9)) :]
    return data


def with_odd_value(tree, draw):
    if not isinstance(tree, dict | list) or draw(st.integers(0, 5)) == 5:
        return draw(st.sampled_from(ODD))
    key = draw(st.sampled_from(list(tree) if isinstance(tree, dict) else range(len(tree))))
    copy = tree.copy()
    copy[key] = with_odd_value(tree[key], draw)
    return copy


def repacked(change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1.xml" in name else old.read(name))
    return file.getvalue()


def assert_reported(data):
    """The result is a sound quiz or a refusal, and whatever is said is fit for a terminal."""
    try:
        imported = formats.read(data, "quiz")
    except formats.UnusableFile as error:
        said = [error, *error.notes]
    else:
        document.check(imported.quiz)
        said = imported.notes
    assert all(
        str(each) and formats.printable(str(each)).split() == str(each).split() for each in said
    )


WORKBOOK = template.workbook()


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
@settings(max_examples=80)
@given(st.data())
def test_damaged_text_gives_a_report(text, data):
    assert_reported(spliced(text.encode(), data.draw))


@pytest.mark.parametrize("tree", TREES.values(), ids=TREES)
@settings(max_examples=80)
@given(st.data())
def test_json_with_an_odd_value_gives_a_report(tree, data):
    assert_reported(json.dumps(with_odd_value(tree, data.draw)).encode())


@settings(max_examples=30)
@given(st.data())
def test_a_damaged_workbook_gives_a_report(data):
    assert_reported(spliced(WORKBOOK, data.draw))
    assert_reported(repacked(lambda sheet: spliced(sheet, data.draw)))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear diary", "No quiz was found"),
        (lambda: b"\xd0\xcf\x11\xe0old", "Save a spreadsheet as .xlsx"),
        (lambda: bytes(limits.MAX_BYTES + 1), "larger than 64 MB"),
        (lambda: repacked(lambda _: bytes(limits.MAX_UNPACKED_BYTES)), "unpacks to more"),
        (lambda: repacked(lambda xml: xml.replace(b'r="9"', b'r="999999999"')), "rows or lines"),
        (lambda: "[" * 60 + "]" * 60, "nests over"),
        (lambda: "[" * 100_000, "nests over"),
        (lambda: "<quiz>" * 100, "nests over"),
        (lambda: "So?{T}\n\n" * (MAX_QUESTIONS + 1), "at most 10000 questions"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(make, cause):
    assert cause in refusal(make())
