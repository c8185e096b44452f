"""Sheets, and True and False, in each of the site's languages."""

import csv
import io
import warnings

import openpyxl
import pytest
from django.utils.translation import gettext, override

from config.languages import LANGUAGES, TRANSLATED
from quiz.formats import template
from quiz.formats.sheets import words, writer
from quiz.rules import truths
from quiz.rules.document import parse_quiz
from quiz.worded import for_reader
from tests.quiz import playing as q
from tests.quiz.formats.support import doubts, gists, notes, one, read

CODES = [code for code, _name in LANGUAGES]
# What each language's Excel saves as CSV.
EXCEL = {"zh-hans": (",", "gbk"), "ar": (";", "cp1256"), "en": (",", "cp1252")}
SETTINGS = [
    q.TYPED | {"match": "accents"},
    q.GAPS | {"match": "exact", "partial": False},
    q.MULTI | {"partial": True, "shuffle": False},
    q.NUMBER | {"answer": 1234.567, "tolerance": 0.125, "points": 2000},
    q.CLOUD | {"words": 1},
]


def in_english(questions):
    with override("en"):
        return [for_reader(each) if each.type == "truefalse" else each for each in questions]


@pytest.mark.parametrize("language", CODES)
def test_the_template_and_an_export_import_whole_in_any_other_language(language):
    quiz = parse_quiz(q.quiz_file(SETTINGS))
    # A list or a tip that is too long for Excel is left out, with a warning.
    with override(language), warnings.catch_warnings(action="error"):
        sheets = [(template.workbook(), template.examples())]
        sheets.append((writer.write(quiz).data, quiz.questions()))
        heading = words.own("Correct answer")
    for data, questions in sheets:
        assert heading in next(openpyxl.load_workbook(io.BytesIO(data)).active.values)
        for importer in {language, "en", "pt"}:
            with override(importer):
                imported = read(data)
            assert (imported.notes, doubts(imported)) == ([], {})
            assert in_english(imported.quiz.questions()) == in_english(questions)


@pytest.mark.parametrize("language", CODES)
def test_so_does_the_csv_that_the_hosts_excel_makes_of_it(language):
    separator, encoding = EXCEL.get(language, (";", "cp1252"))
    point = "." if language in EXCEL else ","
    quiz = parse_quiz(q.quiz_file([q.NUMBER | {"answer": 1.125, "tolerance": 0.5}, q.TRUE_FALSE]))
    with override(language):
        sheet = openpyxl.load_workbook(io.BytesIO(writer.write(quiz).data)).active
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(
        [str(cell).replace(".", point) if isinstance(cell, float) else cell for cell in row]
        for row in sheet.values
    )
    imported = read(text.getvalue().encode(encoding), "quiz.csv")
    assert (imported.quiz.questions(), doubts(imported)) == (quiz.questions(), {})


def test_no_word_of_a_sheet_has_two_meanings():
    assert list(words.LANGUAGES) == TRANSLATED
    english = [*words.HEADINGS, *words.TYPES, *words.VALUES, *words.SHEETS]
    for language in TRANSLATED:
        with override(language):
            assert [words.in_english(words.own(word)) for word in english] == english


@pytest.mark.parametrize("language", CODES)
def test_the_editors_true_and_false_are_known_as_such(language):
    with override(language):
        assert truths.place_of_true([gettext("True"), gettext("False")]) == 0


@pytest.mark.parametrize(("true", "false"), truths.TRANSLATED)
def test_importers_know_true_and_false(true, false):
    for content in (
        f"Question,Answer\nBats lay eggs.,{false}",
        f"Question,A,B,Answer\nBats lay eggs.,{true},{false},FALSE",
        f"1. Bats lay eggs.\nAnswer: {false}",
        f"1. Bats lay eggs.\nA. {true}\nB. {false}\nAnswer: B",
    ):
        question = one(content)
        assert (question.type, question.true_at, question.correct) == ("truefalse", 0, [1])


@pytest.mark.parametrize(("text", "key"), [("French for false?", "Faux"), ("Say wrong.", "错")])
def test_a_foreign_word_for_false_may_be_the_answer_to_type(text, key):
    rows = f"Question,A,B,Answer\n{text},,,{key}\nTwo?,1,2,B"
    assert gists(read(rows))[0] == ("typed", text, key)


def test_a_file_without_known_headings_is_read_in_the_hosts_legacy_encoding():
    with override("zh-hans"):
        chinese = read("Question,Answer\n首都?,北京".encode("gbk"))
        french = read("Question,Answer\nSaison?,été".encode("cp1252"))
    assert "GB18030" in notes(chinese)[0]
    assert (gists(chinese)[0][2], gists(french)[0][2]) == ("北京", "été")


@pytest.mark.parametrize(
    ("own", "ascii"),
    [
        ("Rating scale,Q,１：差,５＝好,,", "Rating scale,Q,1:差,5=好,,"),
        ("Rating scale,Q,١ = سيئ,٥ = جيد,,", "Rating scale,Q,1 = سيئ,5 = جيد,,"),
        ("Matching,Q,法国-》巴黎,中国＝北京,,", "Matching,Q,法国->巴黎,中国=北京,,"),
        ("Matching,Q,أ ← ب,ج ← د,,", "Matching,Q,أ -> ب,ج -> د,,"),
        ("Fill the gaps,Q ___,长江｜～黄河,,,", "Fill the gaps,Q ___,长江|~黄河,,,"),
        ("Multi-select,Q,x,y,Ａ，Ｂ,１：３０", "Multi-select,Q,x,y,A B,90"),
        ("Multi-select,Q,x,y,١، ٢,١٫٥ دقيقة", "Multi-select,Q,x,y,1 2,90"),
        ("Multi-select,Q,猫,狗,猫、狗,", "Multi-select,Q,猫,狗,A B,"),
        ("Exact number,Q,,,５０％,", "Exact number,Q,,,50%,"),
    ],
)
def test_a_sheet_takes_the_signs_of_a_chinese_or_an_arabic_keyboard(own, ascii):
    header = "Type,Question,Option A,Option B,Correct answer,Seconds\n"
    assert one(header + own) == one(header + ascii)


def test_a_list_of_options_is_split_by_those_signs_too():
    for listed in ("猫，狗", "猫、狗", "猫；狗", "猫، 狗", "猫؛ 狗"):
        question = one(f"Question,Options,Answer\nQ,{listed},狗")
        assert ([each.text for each in question.options], question.correct) == (
            ["猫", "狗"],
            [1],
        )
