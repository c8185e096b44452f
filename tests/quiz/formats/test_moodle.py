"""Moodle's three formats, and the markup in them."""

import pytest

from quiz.formats import markup

from .support import (
    CLIP,
    encoded,
    gist,
    gists,
    moodle,
    moodle_answer,
    moodle_question,
    notes,
    one,
    png,
    read,
    refusal,
)


@pytest.mark.parametrize(
    ("gift", "expected"),
    [
        ("::Name:: Where?{~Oslo =Rome#Yes}", ("choice", "Where?", "Rome")),
        ("Ice is {~hot =cold} today.", ("choice", "Ice is _____ today.", "cold")),
        ("Ice is hot.{F}", ("truefalse", "Ice is hot.", "False")),
        ("Ice is cold.{ TRUE #No #Yes}", ("truefalse", "Ice is cold.", "True")),
        ("Two?{~%50%a ~%-100%b ~%50%c}", ("multi", "Two?", "a + c")),
        ("Best?{~a ~%50%b =c}", ("choice", "Best?", "c")),
        ("Sum?{=four =4 =%50%for}", ("typed", "Sum?", "four / 4")),
        ("Born?{#1822:5}", ("number", "Born?", "1822 ± 5")),
        ("Pi?{#3.141..3.142}", ("number", "Pi?", "3.1415 ± 0.0005")),
        ("Born?{#\n=%50%1820:9\n=1822:0#Yes\n}", ("number", "Born?", "1822")),
        ("Three?{#3:2~#Wrong}", ("number", "Three?", "3 ± 2")),
        (r"Is \{a\} \\n\: b?{=\=1 ~\~2}", ("choice", r"Is {a} \n: b?", "=1")),
        ("Which?{\n=2+2=4 # as 4=4\n\n~2+2=5\n}", ("choice", "Which?", "2+2=4")),
        ("[html]<p>A &amp; B?</p>{=<b>x</b> ~y}", ("choice", "A & B?", "x")),
        ("[markdown]Is it **so**?{T}", ("truefalse", "Is it so?", "True")),
        ("What does <div> do?{=<br> ~a < b}", ("choice", "What does <div> do?", "<br>")),
    ],
)
def test_gift_questions_keep_their_meaning(gift, expected):
    assert gist(one(gift)) == expected


def test_gift_categories_become_rounds_and_skips_name_their_line():
    imported = read(
        "// A comment\n$CATEGORY: $course$/top/Rock//Pop\n\nWelcome!\n\nOne?{T####Because.}\n"
        "Two?{F}\n\n$CATEGORY: Other\n\nEssay?{}\n\nPairs?{=a -> 1 =b -> 2}\n\n"
        "Open?{=a ~b\n\nLast?{T}"
    )
    assert [(r.title, len(r.questions)) for r in imported.quiz.rounds] == [
        ("Rock/Pop", 3),
        ("Other", 1),
    ]
    assert imported.quiz.questions()[1].explanation == "Because."
    assert [note.place for note in imported.notes] == ["Line 11", "Line 13", "Line 15"]
    assert imported.skipped == 3


def test_aiken_is_literal_and_a_broken_question_spares_the_next():
    imported = read(
        "Is <b> & bold?\nA) Yes\nB) No\nANSWER: A\nA. Lincoln was\nwhat?\na. King\nb. President\n"
        "Answer: b\n\nNo key?\nA) x\nB) y\n\nFar?\nA) x\nB) y\nANSWER: D\n"
    )
    assert gists(imported) == [
        ("choice", "Is <b> & bold?", "Yes"),
        ("choice", "A. Lincoln was\nwhat?", "President"),
    ]
    assert notes(imported) == [
        "Line 11, skipped: It has no ANSWER: line.",
        "Line 15, skipped: A right answer is not among the options.",
    ]


def test_moodle_xml_types_keep_their_meaning():
    halves = moodle_answer(50, "a") + moodle_answer(-100, "b") + moodle_answer(50, "c")
    pair = moodle_answer(0, "true") + moodle_answer(100, "false")
    fixed = "<shuffleanswers>0</shuffleanswers><defaultgrade>2.0</defaultgrade>"
    imported = read(
        moodle(
            '<question type="category"><category><text>$course$/Sea</text></category></question>',
            moodle_question("multichoice", "Any?", halves + fixed),
            moodle_question("multichoice", "All?", f"{halves}<single>false</single>"),
            moodle_question("truefalse", "So?", pair),
            moodle_question(
                "shortanswer", "Word?", moodle_answer(100, "sea") + moodle_answer(0, "*")
            ),
            moodle_question(
                "numerical", "Pi?", moodle_answer(100, 3.14, "<tolerance>0.1</tolerance>")
            ),
            moodle_question("ordering", "Order!", moodle_answer(1, "x") + moodle_answer(2, "y")),
            moodle_question("description", "<p>Read</p><p>this</p>"),
            moodle_question("essay", "Why?"),
        )
    )
    assert gists(imported) == [
        ("choice", "Any?", "a / c"),
        ("multi", "All?", "a + c"),
        ("truefalse", "So?", "false"),
        ("typed", "Word?", "sea"),
        ("number", "Pi?", "3.14 ± 0.1"),
        ("order", "Order!", "x → y"),
        ("slide", "Read\nthis", ""),
    ]
    first = imported.quiz.questions()[0]
    assert (imported.quiz.rounds[0].title, first.shuffle, first.points) == ("Sea", False, 2000)
    assert notes(imported) == ["Question 8, skipped: Game Night has no question type like “essay”."]


def test_embedded_media_is_kept_and_the_rest_reported():
    def file(name, data):
        return f'<file name="{name}" encoding="base64">{encoded(data)}</file>'

    text = (
        '<img src="https://example.org/far.png"><img src="@@PLUGINFILE@@/bad.png">'
        '<img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="Red">'
        '<a href="@@PLUGINFILE@@/c.mp3">Hear</a>'
        '<img src="@@PLUGINFILE@@/second.png">'
    )
    files = file("a b.png", png()) + file("c.mp3", CLIP) + file("bad.png", b"nonsense")
    blue = f'<img src="data:image/png;base64,{encoded(png("blue"))}">'
    answers = moodle_answer(100, blue) + moodle_answer(0, "None")
    imported = read(moodle(moodle_question("multichoice", text, answers, files)))
    [question] = imported.quiz.questions()
    assert (question.text, question.image.alt) == ("Hear", "Red")
    kinds = [imported.quiz.media[id_].type for id_ in question.media_ids()]
    assert kinds == ["image/webp", "audio/mpeg", "image/webp"]
    for name, note in zip(["far.png", "bad.png", "second.png"], notes(imported), strict=True):
        assert f"{name} was left out" in note


def test_xml_entities_are_refused_not_expanded():
    xml = '<!DOCTYPE quiz [<!ENTITY a "text">]><quiz>&a;</quiz>'
    assert "entities" in refusal(xml)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("10<sup>2</sup>, H<sub>2</sub>O, e<sup>2x</sup>, 1<sup>st</sup>", "10², H₂O, e^(2x), 1st"),
        ('<p>Is a<b when b="2?</p>', 'Is a<b when b="2?'),
        ("<ul><li>a</li>\n<li>b</li></ul>", "• a\n• b"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a | b\nc"),
        ("<pre>if a:\n    b</pre>", "if a:\n    b"),
        ("<style>p {}</style><![if !x]>a&nbsp;&lt;b&gt;<![endif]><script>x</script>", "a <b>"),
    ],
)
def test_html_becomes_text_that_means_the_same(html, text):
    assert markup.from_html(html).text == text


def test_gift_is_read_though_it_would_not_parse_as_a_table():
    imported = read('"An open quote?{T}\n\n' + f"{'Long ' * 900}?{{F}}\n\n" * 40)
    assert len(imported.quiz.questions()) == 41
