"""Nothing is dropped or altered without a word."""

import io

import pytest
import xlsxwriter

from quiz import files
from quiz.formats import limits

from .support import (
    CHOICE,
    encoded,
    gist,
    gists,
    moodle,
    moodle_question,
    notes,
    one,
    own_file,
    png,
    read,
    refusal,
    workbook,
)

HEADER = "Question,Answer\n"


@pytest.mark.parametrize("text", ["Ω≈ç√∫", "Привет", "😀", "charset=windows-1252 é"])
def test_utf_8_is_never_mistaken_for_another_encoding(text):
    imported = read(f"{HEADER}{text}?,{text}")
    assert (gists(imported), imported.notes) == ([("typed", f"{text}?", text)], [])


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis"])
def test_a_guess_at_the_encoding_is_reported(encoding):
    [note] = notes(read(f"{HEADER}Da?,да".encode(encoding)))
    assert "Windows-1252" in note


@pytest.mark.parametrize("delimiter", ";\t")
@pytest.mark.parametrize("title", ["Pub quiz, week 3, round 2", "Quiz; easy\nBy Ann, Bob, and Cy"])
def test_the_commas_of_a_title_do_not_outvote_a_short_table(title, delimiter):
    rows = "Question|Answer\nWell, how far?|3,5\nRed, white, and?|blue".replace("|", delimiter)
    assert [key for *_, key in gists(read(f"{title}\n{rows}"))] == ["3,5", "blue"]


def test_a_stray_quote_is_reported_with_its_line():
    imported = read(f'{HEADER}"Two\nlines?",x\n"Hi" said who?,Ann\nOpen?,"x\nSwallowed?,y\n')
    assert [note[:18] for note in notes(imported)] == ["Line 4 has a quote", "Line 5 has a quote"]


def test_a_formula_without_a_saved_value_skips_its_row_unless_it_only_counts():
    rows = [["No", "Question", "A", "B", "C", "Answer"], ["=1", "Fine?", "x", "y", "z", "A"]]
    imported = read(workbook(S=[*rows, ["=2", "Sum?", "x", "y", "=1+1", "A"], ["=3"]]))
    assert gists(imported) == [("choice", "Fine?", "x")]
    [note] = notes(imported)
    assert note.startswith("Row 3, skipped: The formula in column E has no saved value.")


def test_a_formula_gives_the_value_that_was_saved_with_it():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for y, row in enumerate([["Question", "Answer"], ["Plain?", "x"], [], ["Half?"]]):
            sheet.write_row(y, 0, row)
        sheet.write_formula("B4", "=1/2", book.add_format({"num_format": "0%"}), 0.5)
    assert [key for *_, key in gists(read(file.getvalue()))] == ["x", "50%"]


def test_cells_beyond_the_last_column_that_is_read_are_reported():
    rows = [["Question", "Answer"], ["Cat?", "gato", *[""] * limits.MAX_COLUMNS, "far"]]
    for file in (workbook(S=rows), "\n".join(map(",".join, rows))):
        assert notes(read(file)) == ["Only the first 64 columns were read; row 2 has more."]


def test_a_workbook_has_a_limit_on_cells(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 3)
    assert "over 3 cells" in refusal(workbook(S=[["Question", "Answer"], ["Cat?", "gato"]]))


def test_answers_that_a_type_has_no_place_for_are_reported():
    imported = read("Type,Question,A,B,Answer\nslide,Hi,x,y,\npoll,Tea?,x,y,A\nnumber,Pi?,x,,3")
    assert [note.message.partition(" has")[0] for note in imported.notes] == [
        "“x, y”",
        "“A”",
        "“x”",
    ]


def test_unknown_fields_of_a_round_and_of_an_option_are_reported():
    file = own_file(CHOICE | {"options": [{"text": "x", "right": True}, {"text": "y"}]})
    file["rounds"].append({"question": [CHOICE]})
    assert [note.message.split()[2] for note in read(file).notes] == ["“question”", "“right”"]


@pytest.mark.parametrize("right", ["Rome", "None of the above"])
def test_options_that_keep_their_order_do_not_begin_with_the_right_one(right):
    options = ["Oslo", "Rome", "None of the above"]
    wrong = [option for option in options if option != right]
    for file in (
        [{"question": "Where?", "correct_answer": right, "incorrect_answers": wrong}],
        f"Question,Correct answer,Wrong 1,Wrong 2\nWhere?,{right},{','.join(wrong)}",
    ):
        question = one(file)
        assert [option.text for option in question.options] == options
        assert (question.describe_key(), question.shuffle) == (right, False)


def test_an_aiken_quiz_about_code_is_not_taken_for_gift():
    assert gist(one("Empty dict?\nA) {}\nB) {T}\nANSWER: A")) == ("choice", "Empty dict?", "{}")


def test_t_and_f_name_true_and_false():
    assert one("Question,Option 1,Option 2,Answer\nIce is hot.,True,False,F").correct == [1]


PICTURES = [encoded(png(colour)) for colour in ("red", "blue")]


@pytest.mark.parametrize(
    "file",
    [
        own_file(
            *(CHOICE | {"image": {"media": name}} for name in "ab"),
            media={name: {"data": data} for name, data in zip("ab", PICTURES, strict=True)},
        ),
        moodle(
            *(
                moodle_question(
                    "description",
                    '<img src="@@PLUGINFILE@@/a.png">',
                    files=f'<file name="a.png">{data}</file>',
                )
                for data in PICTURES
            )
        ),
        "\n\n".join(f'[html]<img src="data:image/png;base64,{data}">{{T}}' for data in PICTURES),
    ],
    ids=["ours", "moodle", "gift"],
)
def test_too_many_pixels_in_all_are_refused_before_any_is_decoded(file, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PIXELS", 2 * 64)
    assert len(read(file).quiz.media) == 2
    monkeypatch.setattr(limits, "MAX_PIXELS", 2 * 64 - 1)
    monkeypatch.delattr(files, "clean")
    assert "megapixels in all" in refusal(file)
