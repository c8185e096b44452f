import csv
import io
from datetime import date, datetime, time

import openpyxl
import pytest

from quiz.formats import template
from quiz.rules.questions import TYPES

from .support import doubts, gist, gists, notes, one, read, refusal, workbook

KAHOOT = ["Question", *(f"Answer {n}" for n in "1234"), "Time limit (sec)", "Correct answer(s)"]
ROWS = [
    ["Café, or thé?", "Crème", "Brûlée", "It’s “tea”", "Niño", "20", "2"],
    ["Half of 7; roughly?", "3.5", "2.5", "007", "TRUE", "30", "1"],
]
GENERIC = "Question,Option 1,Option 2,Option 3,Option 4,Answer\n"


def table(rows, delimiter=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()


CLEAN = table([KAHOOT, *ROWS])
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": table([KAHOOT, *ROWS], newline="\r\n"),
    "cr": table([KAHOOT, *ROWS], newline="\r"),
    "semicolons": table([KAHOOT, *ROWS], ";"),
    "excel's sep line": "sep=;\n" + table([KAHOOT, *ROWS], ";"),
    "tabs": table([KAHOOT, *ROWS], "\t"),
    "title rows": table([["Pub quiz, week 3"], [], KAHOOT, *ROWS], ";"),
    "empty rows": table([KAHOOT, [], ROWS[0], [""] * 7, ROWS[1], []]),
    "upper case": table([[heading.upper() for heading in KAHOOT], *ROWS]),
    "reversed columns": table([row[::-1] for row in [KAHOOT, *ROWS]]),
    "repeated header": table([KAHOOT, ROWS[0], KAHOOT, ROWS[1]]),
    "no header": table(ROWS),
    "code fence": f"```csv\n{CLEAN}```\n",
    "workbook": workbook(
        Sheet1=[[], [None, "Quiz template"], *([None, *r] for r in [KAHOOT, *ROWS])]
    ),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_sheet_gives_the_same_quiz_however_it_was_saved(saved):
    quiz = read(saved, "quiz.csv").quiz
    assert quiz == read(CLEAN, "quiz.csv").quiz
    assert [[o.text for o in q.options] for q in quiz.questions()] == [row[1:5] for row in ROWS]


@pytest.mark.parametrize(
    ("key", "correct"),
    [
        *((key, [1]) for key in [2, 2.0, "2.0", "2,0", "B", "b)", "Answer 2", " rome ", "B. Rome"]),
        *((key, [0, 1]) for key in ["1,2", "2; 1", 1.2, "A and B", "Oslo, Rome"]),
    ],
)
def test_a_key_may_be_a_number_a_letter_or_the_text(key, correct):
    question = one(workbook(S=[KAHOOT, ["Where?", "Oslo", "Rome", "Bern", "Riga", 20, key]]))
    assert (question.type, question.correct) == ("choice", correct)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (1945, "1945"),
        (1945.0, "1945"),
        (0.1 + 0.2, "0.3"),
        (0.00001, "0.00001"),
        (True, "TRUE"),
        ((7, "000"), "007"),
        ((0.5, "0%"), "50%"),
        ((0.125, "0.0%"), "12.5%"),
        ((2.5, "0"), "3"),
        ((1200, '"$"#,##0.00'), "$1,200.00"),
        ((-3, "0.0;(0.0)"), "(3.0)"),
        ((5, "#,##0\\ [$€-407]"), "5 €"),
        ((1.5, "# ?/?"), "1 1/2"),
        ((12300, "0.00E+00"), "1.23E+04"),
        ((5551234, "000-0000"), "555-1234"),
        ((date(1945, 5, 8), "d mmmm yyyy"), "8 May 1945"),
        ((date(1945, 5, 8), "dd/mm/yy"), "08/05/45"),
        ((date(1945, 5, 8), "mm-dd-yy"), "1945-05-08"),
        (
            (datetime.fromisoformat("1969-07-20T20:17"), "ddd mmm d, h:mm AM/PM"),
            "Sun Jul 20, 8:17 PM",
        ),
        ((time(9, 5), "hh:mm"), "09:05"),
    ],
)
def test_cells_import_as_the_sheet_shows_them(cell, text):
    question = one(workbook(S=[KAHOOT, ["What?", cell, "other", None, None, 20, 1]]))
    assert question.options[0].text == text


def test_keys_that_count_from_zero_are_read_so_and_reported():
    imported = read(GENERIC + "First?,w,x,y,z,0\nLast?,w,x,y,z,3")
    assert [key for *_, key in gists(imported)] == ["w", "z"]
    assert "counted from 0" in notes(imported)[0]


def test_the_key_follows_its_option_when_empty_ones_close_up():
    assert gist(one(GENERIC + "Where?,Oslo,,Bern,Riga,3")) == ("choice", "Where?", "Bern")


def test_bad_rows_are_reported_by_number_and_the_rest_kept():
    rows = "Good?,x,y,,,1\n\nNo key?,x,y,,,\nFar?,x,y,,,4\n,x,y,,,1\nAlone?,x,,,,1\n"
    imported = read(GENERIC + rows)
    assert gists(imported) == [("choice", "Good?", "x")]
    assert notes(imported) == [
        "Row 4, skipped: Mark a right answer.",
        "Row 5, skipped: The right answer “4” is not among the options.",
        "Row 6, skipped: Write the question, or add a picture or clip.",
        "Row 7, skipped: A question needs 2 to 6 options; this has 1.",
    ]


def test_quizizz_types_keep_their_meaning():
    imported = read(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,"
        "Time in seconds,Image Link,Answer explanation\n"
        "Text of the question (required),Question Type,Text for option 1,,,,,,\n"
        "Largest?,,Mars,Jupiter,,2,45,https://example.org/j.png,Gas\n"
        'Planets?,Checkbox,Venus,Pluto,Mars,"1,3",,,\n'
        "A moon?,Fill-in-the-Blank,Phobos,Deimos,,,,,\n"
        "Best?,Poll,Stars,Comets,,,,,\n"
        "Sketch it,Draw,,,,,,,\n"
        "Why?,Open-Ended,,,,,,,\n"
    )
    assert imported.source == "Quizizz spreadsheet"
    assert gists(imported) == [
        ("choice", "Largest?", "Jupiter"),
        ("multi", "Planets?", "Venus + Mars"),
        ("typed", "A moon?", "Phobos / Deimos"),
        ("poll", "Best?", ""),
        ("opentext", "Why?", ""),
    ]
    first = imported.quiz.questions()[0]
    assert (first.seconds, first.explanation) == (45, "Gas")
    assert [(note.place, note.skipped) for note in imported.notes] == [
        ("Row 3", False),
        ("Row 7", True),
    ]


@pytest.mark.parametrize(
    "header",
    [
        'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",Answer 4,'
        '"Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n',
        "Question #,Question Text,Answer 1,Typed over,By,Accident,Time Limit,Correct Answer(s)\n",
        "",
    ],
    ids=["intact", "overwritten", "deleted"],
)
def test_blooket_is_read_whatever_became_of_its_header(header):
    question = one(f'"Blooket\nImport Template",,,,,,,\n{header}1,Sum?,4,3,2,1,15,4\n2,,,,,,20,\n')
    assert (question.describe_key(), question.seconds, question.shuffle) == ("1", 15, True)


def test_gimkit_writes_out_its_answers_and_two_columns_mean_typing():
    imported = read(
        "Gimkit Spreadsheet Import Template,,,\n"
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n"
        "1 + 1?,2,3,1\nIce is hot.,False,True,\n,Lost,Found,\n"
    )
    assert gists(imported) == [("choice", "1 + 1?", "2"), ("truefalse", "Ice is hot.", "False")]
    assert imported.quiz.questions()[1].correct == [1]
    assert imported.skipped == 1
    assert gist(one("Question,Correct Answer\nCat?,gato")) == ("typed", "Cat?", "gato")


@pytest.mark.parametrize(
    "sheet",
    [
        "No.,Prompt,A,B,Key\n1,Where?,Oslo,Rome,B",
        "question_text,optionA,optionB,correctOption\nWhere?,Oslo,Rome,optionB",
        "Pregunta,Respuesta 1,Respuesta 2,Respuesta(s) correcta(s)\nWhere?,Oslo,Rome,2",
        "Question,Answer,Answer,Correct\nWhere?,Oslo,Rome,2",
        "Question,First choice,Choice two,Answer\nWhere?,Oslo,Rome,B",
        "Question,Options,,Answer\nWhere?,Oslo,Rome,B",
        "Question,Options,Answer\nWhere?,Oslo|Rome,Rome",
        "Question,Right answer,Answer 2\nWhere?,Rome,Oslo",
        "question,correct_answer,incorrect_answers\nWhere?,Rome,\"['Oslo']\"",
        "Question,A,B,Correct letter,Correct answer\nWhere?,Oslo,Rome,B,Rome",
    ],
)
def test_any_sensible_headings_will_do(sheet):
    question = one(sheet)
    assert gist(question) == ("choice", "Where?", "Rome")
    assert sorted(option.text for option in question.options) == ["Oslo", "Rome"]


@pytest.mark.parametrize(("cell", "seconds"), [("45 sec", 45), ("1:30", 90), ("2 min", 120)])
def test_times_may_have_units(cell, seconds):
    assert one(f"Question,Answer,Time\nCat?,gato,{cell}").seconds == seconds


def test_whatever_is_not_used_is_reported():
    imported = read("Question,Answer,Time,Level\nCat?,gato,soon,easy,stray\nDog?,perro,99999")
    assert notes(imported) == [
        "The column “Level” was not used.",
        "A column with no heading was not used (“stray” in row 2).",
        "Row 2: “soon” is not a time, so the usual time is used.",
        "Row 3: The time is out of range, so the usual time is used.",
    ]


def test_each_sheet_of_questions_is_a_round():
    header = ["Question", "Answer"]
    imported = read(
        workbook(
            Notes=[["Hi"]], Cats=[header, ["Cat?", "gato"]], Dogs=[header, ["Dog?", "x"], ["?"]]
        )
    )
    assert [round_.title for round_ in imported.quiz.rounds] == ["Cats", "Dogs"]
    assert [note.place for note in imported.notes] == ["", "Sheet “Dogs”, row 3"]


def test_a_sheet_with_nothing_usable_says_why():
    assert "holds no questions" in refusal(workbook(S=[[None, *KAHOOT], [1], [2]]))
    assert "Mark a right answer" in refusal(GENERIC + "Where?,Oslo,Rome,,,")
    assert "It has no answers" in refusal("Ada\nGrace", "people.csv")


@pytest.mark.parametrize(
    ("option", "shuffle"),
    [
        *((text, False) for text in ["None of the above", "All the above", "Neither", "A & B"]),
        *((text, False) for text in ["Both (A) and (B)", "Both a and b", "A, B and C", "以上皆是"]),
        *((text, False) for text in ["Todas las anteriores", "Both 1 and 2", "None of these"]),
        *((text, True) for text in ["Above the clouds", "1 and 2", "Salt and pepper", "None"]),
    ],
)
@pytest.mark.parametrize("kind", ["choice", "multi"])
def test_options_that_refer_to_each_other_are_not_shuffled(kind, option, shuffle):
    assert one(f'Type,Question,A,B,C,Answer\n{kind},Where?,x,y,"{option}",C').shuffle is shuffle


@pytest.mark.parametrize("key", ["Iron.", "“iron”", "a - Iron", "Opción 1", "['Iron']"])
def test_a_key_may_differ_from_its_option_in_punctuation_or_name_its_heading(key):
    assert one(f"Pregunta,Opción 1,Opción 2,Correcta\nMetal?,Iron,Wood,{key}").correct == [0]


def test_a_key_that_is_equally_like_two_options_is_not_given_to_both():
    assert "not among the options" in refusal("Question,A,B,Answer\nCobalt?,CO,Co,co")


def test_tables_may_stand_side_by_side():
    imported = read("No,Question,Answer,,No,Question,Answer\n1,Cat?,gato,,3,Owl?,búho\n2,Dog?,can")
    assert [key for *_, key in gists(imported)] == ["gato", "can", "búho"]
    assert imported.notes == []


def test_wrong_answers_may_be_headed_in_another_language():
    header = "Pregunta,Respuesta correcta,Respuesta incorrecta 1,Respuesta incorrecta 2"
    question = one(f"{header}\n¿Metal?,Hierro,Lana,Vidrio")
    assert (len(question.options), question.describe_key()) == (3, "Hierro")


def test_letters_before_all_the_options_are_dropped_but_not_initials():
    sheet = "Question,A,B,Answer\nWho?,A. Lincoln,B. Franklin,A\n"
    assert gists(read(sheet + "Where?,a) Oslo,b) Rome,b) Rome"))[1][2] == "Rome"
    assert gists(read(sheet + "Where?,Oslo,Rome,B"))[0][2] == "A. Lincoln"


def test_a_chatbots_table_keeps_its_formatting_and_a_bold_option_is_right():
    text = (
        "Here is your quiz:\n\n| # | Question | A | B |\n|---|:---|---|---|\n"
        "| 1 | What is `a \\| b`? | **Or** | 2 * 3 |\n| 2 | Where? | Oslo | **Rome** |\n"
    )
    code, plain = read(text, "").quiz.questions()
    assert (code.text, code.markup, code.correct) == ("What is `a | b`?", True, [0])
    assert code.options[1].text == "2 \\* 3"
    assert (gist(plain), plain.markup) == (("choice", "Where?", "Rome"), False)


def test_notes_and_skips_quote_their_question():
    imported = read("Question,A,B,Answer,Time\nSoon?,x,y,A,soon\nNo key?,x,y,,")
    assert [note.quote for note in imported.notes] == ["Soon?", "No key?"]
    assert str(imported.notes[1]) == "Row 3, skipped: Mark a right answer. (“No key?”)"


def test_the_template_explains_itself_and_imports_back_with_every_type():
    imported = read(data := template.workbook())
    assert (imported.quiz.questions(), imported.notes) == (template.examples(), [])
    assert doubts(imported) == {}
    assert {question.type for question in template.examples()} == TYPES.keys()
    sheet, guide = openpyxl.load_workbook(io.BytesIO(data))
    assert (sheet.freeze_panes, sheet.column_dimensions["C"].width > 40) == ("A2", True)
    explained = {name for name, _words in guide.values}
    assert {question.kind for question in template.examples()} <= explained
    assert {cell.value for cell in sheet[1] if not cell.value.startswith("Option")} <= explained
