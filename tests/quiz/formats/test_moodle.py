"""Moodle's two formats, and the markup in them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz.formats import WRITERS, rich
from quiz.rules import document

from .support import (
    CHOICE,
    CLIP,
    encoded,
    gist,
    gists,
    moodle,
    moodle_answer,
    moodle_question,
    notes,
    one,
    own_file,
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
        ("[html]<p>A &amp; B?</p>{=<b>x</b> ~y}", ("choice", "A & B?", "**x**")),
        ("[markdown]Is it **so**?{T}", ("truefalse", "Is it **so**?", "True")),
        ("Rome is in {=Italy =Italia}.", ("gaps", "Rome is in ___.", "Italy / Italia")),
        ("Pairs?{=a -> 1 =b -> 2 = -> 3}", ("matching", "Pairs?", "a → 1; b → 2")),
        ("Sum?{~x=4 =x=3}", ("choice", "Sum?", "x=3")),
        ("Sum?{~a~b=c}", ("choice", "Sum?", "c")),
        (r"Half?{=\(\frac{1}{2}\) ~2}", ("choice", "Half?", r"\(\frac{1}{2}\)")),
        (r"Half?{=\\(\\frac\{1\}\{2\}\\) ~2}", ("choice", "Half?", r"\(\frac{1}{2}\)")),
        ("What does <div> do?{=<br> ~a < b}", ("choice", "What does <div> do?", "<br>")),
    ],
)
def test_gift_questions_keep_their_meaning(gift, expected):
    assert gist(one(gift)) == expected


def test_gift_categories_become_rounds_and_skips_name_their_line():
    imported = read(
        "// A comment\n$CATEGORY: $course$/top/Rock//Pop\n\nWelcome!\n\nOne?{T####Because.}\n"
        "Two?{F}\n\n$CATEGORY: Other\n\nEssay?{}\n\nPairs?{=a -> 1 =b}\n\n"
        "Open?{=a ~b\n\nLast?{T}"
    )
    assert [(r.title, len(r.questions)) for r in imported.quiz.rounds] == [
        ("Rock/Pop", 3),
        ("Other", 2),
    ]
    assert imported.quiz.questions()[1].explanation == "Because."
    assert [note.place for note in imported.notes] == ["Line 11", "Line 13", "Line 15"]
    assert imported.skipped == 2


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
        ("opentext", "Why?", ""),
    ]
    first = imported.quiz.questions()[0]
    assert (imported.quiz.rounds[0].title, first.shuffle, first.points) == ("Sea", False, 2000)
    assert notes(imported) == [
        "Question 8: An essay becomes open text: up to 200 characters, and no points."
    ]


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
        ("10<sup>2</sup>, H<sub>2</sub>O, e<sup>2x</sup>", "10², H₂O, e<sup>2x</sup>"),
        ('<p>Is a<b when b="2?</p>', 'Is a<b when b="2?'),
        ("<ul><li>a</li>\n<li>b</li></ul>c", "- a\n- b\n\nc"),
        ('<ol type="I"><li>a<li>b</ol>', "I. a\nII. b"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a | b\nc"),
        ("<pre>if a:\n    b</pre>", "```\nif a:\n    b\n```"),
        ("<b>2*3 </b>is <code>a_b</code>, $5", r"**2\*3** is `a_b`, \$5"),
        ('<span style="text-decoration: underline">a</span>', "<u>a</u>"),
        (r"$$x^2$$ and \(a &lt; b\)", r"\(x^2\) and \(a < b\)"),
        ('<img src="/equation_images/x%255E2"><span class="hidden-readable">x</span>', r"\(x^2\)"),
        ("<math><mroot><mi>x</mi><mn>3</mn></mroot></math>", r"\(\sqrt[3]{x}\)"),
        ("<style>p {}</style><![if !x]>a&nbsp;&lt;b&gt;<![endif]><script>x</script>", "a <b>"),
    ],
)
def test_html_becomes_markup_that_means_the_same(html, text):
    assert rich.from_html(html).markup == text


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["a", "(b)", "c d", "*", "_e", "1."]), st.sets(st.sampled_from("biu"))
        ),
        max_size=4,
    )
)
def test_emphasis_never_changes_the_words(runs):
    html = "".join(
        "".join(f"<{tag}>" for tag in sorted(tags))
        + text
        + "".join(f"</{tag}>" for tag in sorted(tags)[::-1])
        for text, tags in runs
    )
    assert rich.literal(rich.from_html(html).markup) == "".join(text for text, _tags in runs)


def test_matching_missing_words_and_cloze():
    def pair(left, right):
        return (
            f"<subquestion><text>{left}</text><answer><text>{right}</text></answer></subquestion>"
        )

    words = "".join(
        f"<selectoption><text>{word}</text><group>{group}</group></selectoption>"
        for word, group in [("cat", 1), ("sat", 2), ("dog", 1), ("ran", 2)]
    )
    cloze = "{1:SA:=Rome~%50%Roma} is on the {1:MC:Po#No~=Tiber}."
    matching, missing, embedded, alone = read(
        moodle(
            moodle_question("matching", "Pair up", pair("a", 1) + pair("b", 2) + pair("", 3)),
            moodle_question("gapselect", "The [[3]] [[2]].", words),
            moodle_question("cloze", cloze),
            moodle_question("cloze", "Pi? {1:NUMERICAL:=3.14:0.01}"),
        )
    ).quiz.questions()
    assert (matching.describe_key(), matching.extra) == ("a → 1; b → 2", ["3"])
    assert (missing.text, embedded.text) == ("The ___ ___.", "___ is on the ___.")
    assert [(gap.accepted, gap.wrong) for gap in missing.gaps + embedded.gaps] == [
        (["dog"], ["cat"]),
        (["sat"], ["ran"]),
        (["Rome"], []),
        (["Tiber"], ["Po"]),
    ]
    assert gist(alone) == ("number", "Pi?", "3.14 ± 0.01")


def test_the_teacher_chooses_among_a_files_languages():
    text = "{mlang en}Cold?{mlang}{mlang de}Kalt?{mlang}"
    for file in (moodle(moodle_question("description", text)), f"{text}{{T}}"):
        assert gists(read(file, language="de"))[0][1] == "Kalt?"


def test_gift_export_carries_formatting_pairs_and_one_gap():
    gap = {"type": "gaps", "text": "In ___ now.", "gaps": [{"accepted": ["Rome"]}]}
    pairs = [{"left": "a", "right": "1"}, {"left": "b", "right": "2"}]
    file = own_file(
        CHOICE | {"text": "Is \\(a < b\\) <u>so</u>?\n```\nif a:\n  b\n```", "markup": True},
        {"type": "matching", "text": "Pair up", "pairs": pairs, "extra": ["3"]},
        gap,
        gap | {"text": "___ or ___", "gaps": gap["gaps"] * 2},
    )
    file["rounds"][0]["title"] = "Unit 1: Maps"
    quiz = document.parse_quiz(file)
    exported = WRITERS["gift"].write(quiz)
    assert exported.data.startswith(b"$CATEGORY: Unit 1: Maps\n")
    assert read(exported.data).quiz.questions() == quiz.questions()[:3]
    assert notes(exported)[-1] == "Question 4, skipped: GIFT has only one gap to a question."


def test_gift_is_read_though_it_would_not_parse_as_a_table():
    imported = read('"An open quote?{T}\n\n' + f"{'Long ' * 900}?{{F}}\n\n" * 40)
    assert len(imported.quiz.questions()) == 41
