"""A sheet that can be read in two ways is settled by its whole column, or by its owner."""

import io
from datetime import date

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from quiz.formats import UnusableFile

from .support import doubts, gists, notes, one, read, refusal, workbook

HEADERS = {
    "own": "Question Text,Option 1,Option 2,Option 3,Option 4,Correct Answer\n",
    "lettered": "Question,A,B,C,D,Answer\n",
    "kahoot": "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer(s)\n",
}
SUM = "2 + 2?,3,4,5,6,4\n"


def keys(imported):
    return [key for *_, key in gists(imported)]


def must_answer(imported):
    return [doubt.name for doubt in imported.doubts if doubt.required and not doubt.answered]


@pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)
@pytest.mark.parametrize(("other", "key"), [("Rome", "4"), ("2", "6")])
def test_a_key_is_settled_by_the_rest_of_its_column(header, other, key):
    imported = read(f"{header}{SUM}Where?,Oslo,Rome,,,{other}")
    assert (keys(imported), doubts(imported)) == ([key, "Rome"], {})


@pytest.mark.parametrize(("name", "guess"), [("own", "text"), ("kahoot", "position")])
def test_a_column_that_stays_ambiguous_is_asked_about_once(name, guess):
    sheet = f"{HEADERS[name]}{SUM}1 + 1?,2,4,6,8,2"
    assert (doubts(read(sheet)), must_answer(read(sheet))) == ({"keys": guess}, ["keys"])
    [doubt] = [doubt for doubt in read(sheet).doubts if doubt.name == "keys"]
    assert [each.example for each in doubt.alternatives] == ["2 + 2? → 6", "2 + 2? → 4"]
    assert keys(read(sheet, keys="text")) == ["4", "2"]
    assert keys(answered := read(sheet, keys="position")) == ["6", "4"]
    assert must_answer(answered) == []
    with pytest.raises(UnusableFile, match="Choose from: position, text"):
        read(sheet, keys="maybe")


@settings(max_examples=150)
@given(
    st.sampled_from(list(HEADERS.values())),
    st.sampled_from(["position", "letter", "text"]),
    st.lists(
        st.tuples(st.permutations(["1", "2", "3", "4", "7", "A", "C", "3 cm"]), st.integers(0, 3)),
        min_size=1,
        max_size=4,
    ),
)
def test_a_key_is_never_wrong_in_silence(header, style, rows):
    written = {"position": "1234", "letter": "ABCD"}
    sheet = header + "".join(
        f"Which?,{','.join(options[:4])},{written.get(style, options)[right]}\n"
        for options, right in rows
    )
    imported = read(sheet)
    if must_answer(imported):
        imported = read(sheet, keys="text" if style == "text" else "position")
    assert keys(imported) == [options[right] for options, right in rows]


def test_other_types_of_question_say_nothing_about_a_choices_key():
    imported = read(f"Type,{HEADERS['lettered']}Typed,Moons?,one,,,,1\nChoice,{SUM}")
    assert (keys(imported), must_answer(imported)) == (["1 / one", "4"], ["keys"])


def test_a_position_among_written_answers_is_reported():
    imported = read(HEADERS["own"] + "Where?,Oslo,Rome,,,Rome\nLegs?,two,four,six,,2")
    assert "2 was read as a position" in notes(imported)[0]


def test_an_index_may_count_from_zero_or_from_one():
    sheet = "Question,A,B,C,correctIndex\nWhere?,Oslo,Rome,Bern,1"
    assert (keys(read(sheet)), must_answer(read(sheet))) == (["Rome"], ["count-from"])
    assert keys(read(sheet, **{"count-from": "1"})) == ["Oslo"]
    assert must_answer(read(sheet + "\nAnd?,Oslo,Rome,Bern,3")) == []


def test_several_keys_may_be_alternatives_or_all_needed():
    sheet = HEADERS["lettered"] + "Mammals?,Bat,Owl,Whale,Cod,AC"
    assert (keys(read(sheet)), must_answer(read(sheet))) == (["Bat / Whale"], ["several"])
    assert keys(read(sheet, several="all")) == ["Bat + Whale"]


def test_answers_that_stand_beside_their_distractors_become_options():
    sheet = "Question,A,B,Answer\nMetal?,Wood,Wool,Iron\nGas?,Salt,Sand,Neon"
    assert [len(question.options) for question in read(sheet).quiz.questions()] == [3, 3]
    assert (keys(read(sheet)), doubts(read(sheet))) == (["Iron", "Neon"], {"answers-apart": "add"})
    assert must_answer(read(sheet.replace("Iron", "Woo"))) == ["answers-apart"]


@pytest.mark.parametrize(
    ("cells", "numbers", "asked"),
    [
        (["42.195"], [42195], {"decimal": "comma"}),
        (["42.195", "3,5"], [42195, 3.5], {}),
        (["42.195", "3.5"], [42.195, 3.5], {}),
        (["1.000", "3.5"], [1000, 3.5], {"decimal": "comma"}),
        (["1,234", "1,234,567"], [1234, 1234567], {}),
    ],
)
def test_a_decimal_mark_is_settled_by_the_other_numbers(cells, numbers, asked):
    imported = read("Type;Question;Answer\n" + "".join(f"number;Far?;{cell}\n" for cell in cells))
    assert [question.answer for question in imported.quiz.questions()] == numbers
    assert doubts(imported) == asked


def test_a_thousand_points_are_not_guessed_to_be_one():
    assert one("Type;Question;Answer;Points\nnumber;Legs?;8;1,000").points == 1000


def test_one_answer_settles_keys_and_points():
    sheet = "Type;Question;Answer;Points\nnumber;Marathon?;42.195;1.000"
    assert (one(sheet).answer, one(sheet).points) == (42195, 1000)
    assert (one(sheet, decimal="point").answer, one(sheet, decimal="point").points) == (42.195, 1)


def test_a_cell_that_holds_a_number_is_not_in_doubt():
    cells = [3.142, (1200, "#,##0"), (0.5, "0%")]
    imported = read(workbook(S=[["Type", "Question", "Key"], *(["number", "?", c] for c in cells)]))
    assert (keys(imported), doubts(imported)) == (["3.142", "1200", "50"], {})
    assert notes(imported) == ["Row 4: “50%” was read as 50, which is what players must type."]


def test_fractions_that_excel_made_into_dates_can_be_restored():
    half, sixteenth = (date(2026, 1, 2), "d-mmm"), (date(2016, 1, 1), "mmm-yy")
    file = workbook(S=[["Question", "A", "B", "Answer"], ["Half?", sixteenth, half, half]])
    assert (keys(read(file)), must_answer(read(file))) == (["2-Jan"], ["dates"])
    question = one(file, dates="m/d")
    assert ([option.text for option in question.options], question.correct) == (
        ["1/16", "1/2"],
        [1],
    )


def styled(marked, others=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Question", "A", "B"])
        for y, row in enumerate([["Metal?", "Wood", "Iron"], ["Gas?", "Neon", "Salt"]], 1):
            for x, text in enumerate(row):
                look = marked if text in ("Iron", "Neon") else others
                sheet.write(y, x, text, book.add_format(look))
    return file.getvalue()


@pytest.mark.parametrize(
    "file",
    [
        styled({"bold": True}),
        styled({"bg_color": "yellow"}),
        styled({"font_color": "green"}, {"font_color": "red"}),
        styled({"bold": True, "underline": 1}, {"bold": True}),
        "Question,A,B\nMetal?,Wood,*Iron\nGas?,Neon*,Salt",
    ],
    ids=["bold", "fill", "green and red", "underline", "star"],
)
def test_a_marked_option_is_the_key(file):
    assert (keys(read(file)), list(doubts(read(file)))) == (["Iron", "Neon"], ["marks"])
    with pytest.raises(UnusableFile, match="Mark a right answer"):
        read(file, marks="none")


def test_formatting_within_a_cell_survives_however_the_cell_is_stored():
    rows = [
        ["4", ("2", "superscript"), "?"],
        ["Is e", ("πq", "superscript"), " ", ("not", "b"), " 1?"],
    ]
    shared, inline = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(shared) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Answer", "Question"])
        looks = {"superscript": {"font_script": 1}, "b": {"bold": True}}
        for y, parts in enumerate(rows, 1):
            runs = [
                [p] if isinstance(p, str) else [book.add_format(looks[p[1]]), p[0]] for p in parts
            ]
            sheet.write(y, 0, "x")
            sheet.write_rich_string(y, 1, *(each for run in runs for each in run))
    book = openpyxl.Workbook()
    book.active.append(["Answer", "Question"])
    fonts = {"superscript": InlineFont(vertAlign="superscript"), "b": InlineFont(b=True)}
    for parts in rows:
        runs = [p if isinstance(p, str) else TextBlock(fonts[p[1]], p[0]) for p in parts]
        book.active.append(["x", CellRichText(runs)])
    book.save(inline)
    assert [(q.text, q.markup) for q in read(shared.getvalue()).quiz.questions()] == [
        ("4²?", False),
        ("Is e<sup>πq</sup> **not** 1?", True),
    ]
    assert read(inline.getvalue()).quiz.questions()[0].text == "4²?"


ROWS = [
    ["Which is a metal?", "Wood", "Iron", "Wool"],
    ["Which is a gas?", "Neon", "Salt", "Sand"],
    ["Which is a liquid?", "Clay", "Tin", "Milk"],
]
RIGHT = ["Iron", "Neon", "Milk"]


@pytest.mark.parametrize(
    ("header", "arrange", "columns"),
    [
        ("", lambda row, key: [*row, "ABC"[row.index(key) - 1]], "question,o,o,o,correct"),
        (
            "",
            lambda row, key: ["Science", *row, str(row.index(key))],
            "skip,question,o,o,o,correct",
        ),
        ("", lambda row, key: [row[0], key, *row[1:]], "question,correct,o,o,o"),
        ("", lambda row, key: [row[0], "|".join(row[1:]), key], "question,option-list,correct"),
        (
            "",
            lambda row, key: [row[0], key, row[0][::-1], key[::-1]],
            "question,correct,wrong,wrong",
        ),
        ("Kysymys,Eka,Toka,Kolmas,Oikea", lambda row, key: [*row, key], "question,o,o,o,correct"),
        ("Question,A,B,C,Truth", lambda row, key: [*row, key], "question,o,o,o,correct"),
        ("Question,Red,Blue,Green,Answer", lambda row, key: [*row, key], "question,o,o,o,correct"),
        ("Oikea,Eka,Toka,Kolmas,Kysymys", lambda r, key: [key, *r[::-1]], "correct,o,o,o,question"),
        ("Swali,Jibu", lambda row, key: [row[0], key], "question,correct"),
    ],
)
def test_unknown_or_absent_headings_get_a_guess_to_confirm(header, arrange, columns):
    lines = [",".join(arrange(row, key)) for row, key in zip(ROWS, RIGHT, strict=True)]
    imported = read("\n".join([header, *lines]), "quiz.csv")
    assert doubts(imported)["columns"] == columns.replace(",o,o,o", ",option" * 3)
    assert (keys(imported), must_answer(imported)) == (RIGHT, ["columns"])


def test_columns_are_read_as_their_owner_says():
    sheet = "Answer,Question\ngato,Cat?"
    assert must_answer(read(sheet)) == []
    assert gists(read(sheet, columns="question,correct")) == [("typed", "gato", "Cat?")]
    with pytest.raises(UnusableFile, match="No column holds the questions") as caught:
        read(sheet, columns="skip,correct")
    assert caught.value.doubts[0].table == [["Answer", "Question"], ["gato", "Cat?"]]


def test_columns_of_topics_are_not_taken_for_wrong_answers():
    imported = read("Question,Answer,Topic,Source\nCat?,gato,Pets,Ann\nOwl?,búho,Birds,Bob")
    assert ([kind for kind, *_ in gists(imported)], doubts(imported)) == (["typed"] * 2, {})


def test_a_sheet_that_was_passed_over_can_be_given_columns():
    file = workbook(One=[["Question", "Answer"], ["Cat?", "gato"]], Two=[["Dog?", "perro"]])
    assert (keys(read(file)), must_answer(read(file))) == (["gato"], [])
    assert keys(read(file, **{"columns-2": "question,correct"})) == ["gato", "perro"]


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer,Correct\nMetal?,Wood,no\nMetal?,Iron,yes\nGas?,Neon,yes\n,Salt,no",
        "Question,A,Correct A,B,Correct B\nMetal?,Wood,0,Iron,1\nGas?,Neon,1,Salt,0",
        "Kysymys,Väärä 1,Väärä 2,Oikea\nMetal?,Wood,Glass,Iron\nGas?,Salt,Tin,Neon",
        "Kysymys,Eka,Toka,Oikea\nMetal?,Iron,Wood,Iron\nGas?,Neon,Salt,Neon",
        "Q,A\nMetal?,Iron\nGas?,Neon",
        "Front,Back\nMetal?,Iron\nGas?,Neon",
    ],
)
def test_keys_may_be_flags_or_stand_anywhere(text):
    found = [each[1:] for each in gists(read(text, "quiz.csv"))]
    assert found == [("Metal?", "Iron"), ("Gas?", "Neon")]


@pytest.mark.parametrize(
    "text",
    [
        "Kysymys,Vaihtoehto 1,Vaihtoehto 2\nMetal?,Wood,Iron\nGas?,Salt,Neon",
        "20+20?,30,40,50\n30+30?,40,50,60\n40+40?,70,80,90",
    ],
)
def test_options_that_are_all_alike_have_no_key(text):
    assert "Mark a right answer" in refusal(text, "quiz.csv")


def test_a_last_column_that_repeats_the_first_option_is_the_key():
    imported = read("Kysymys,Eka,Toka,Kolmas,Oikea\n1+1?,2,4,6,2\n2+1?,3,5,7,3", "quiz.csv")
    assert doubts(imported)["columns"] == "question,option,option,option,correct"


def test_a_first_answer_that_is_taken_for_the_key_is_noted():
    imported = read("Metal?,Iron,Wood\nGas?,Neon,Salt", "quiz.csv")
    assert notes(imported) == ["Nothing shows which answers are right, so column 2's were taken."]


def test_a_markdown_table_keeps_its_products_and_code():
    text = "| Question | Answer |\n|-|-|\n| 2*3*4? | 24 |\n| `a || b`? | __or__ |"
    product, code = read(text).quiz.questions()
    assert (product.text, product.markup) == ("2*3*4?", False)
    assert (code.text, code.accepted) == ("`a || b`?", ["__or__"])
