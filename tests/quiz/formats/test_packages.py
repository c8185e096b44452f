"""Word documents, Canvas's QTI, and flash cards."""

import io
import sqlite3
import zipfile
from contextlib import closing
from html import escape

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from quiz.formats import limits
from quiz.formats.cards.anki import zstd

from .support import doubts, gist, gists, notes, one, png, read, refusal


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def listed(document, *texts):
    """A question and its options, which Word numbers 1. and a), and the options' runs."""
    numbering = document.part.numbering_part.element
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="{kind}"/><w:lvlText w:val="{label}"/></w:lvl>'
        for n, (kind, label) in enumerate([("decimal", "%1."), ("lowerLetter", "%2)")])
    )
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="77">{levels}</w:abstractNum>')
    )
    id_ = numbering.add_num(77).numId
    paragraphs = [document.add_paragraph(text) for text in texts]
    for at, paragraph in enumerate(paragraphs):
        number = paragraph._p.get_or_add_pPr().get_or_add_numPr()
        number.get_or_add_ilvl().val, number.get_or_add_numId().val = min(at, 1), id_
    return paragraphs


MARKS = {
    "bold": lambda font: setattr(font, "bold", True),
    "underline": lambda font: setattr(font, "underline", True),
    "highlight": lambda font: setattr(font, "highlight_color", WD_COLOR_INDEX.YELLOW),
    "colour": lambda font: setattr(font.color, "rgb", RGBColor(200, 0, 0)),
}


@pytest.mark.parametrize("mark", MARKS.values(), ids=MARKS)
def test_an_emphasised_option_is_the_key_unless_all_are(mark):
    document = docx.Document()
    document.add_heading("Science", 0)
    mark(listed(document, "Metal?", "Wood", "Iron")[2].runs[0].font)
    for paragraph in listed(document, "Gas?", "Neon", "Salt"):
        mark(paragraph.runs[0].font)
    imported = read(saved(document))
    assert (imported.quiz.title, gists(imported)) == ("Science", [("choice", "Metal?", "Iron")])
    assert notes(imported)[0].startswith("Paragraph 5, skipped: No right answer")


def test_word_keeps_equations_scripts_pictures_and_tables():
    document = docx.Document()
    question = document.add_paragraph("1. What is ")
    half = "<m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den>"
    question._p.append(parse_xml(f"<m:oMath {nsdecls('m')}><m:f>{half}</m:f></m:oMath>"))
    question.add_run(" of 4")
    question.add_run("2").font.superscript = True
    document.add_picture(io.BytesIO(png()))
    texts = ["A. 4", "C. 16", "B. 8", "D. 2"]
    for cell, text in zip(document.add_table(2, 2)._cells, texts, strict=True):
        cell.text = text
    document.add_paragraph("2. Solve ").add_run()._r.append(
        parse_xml(f"<w:object {nsdecls('w')}/>")
    )
    document.add_paragraph("Answers")
    for cell, text in zip(document.add_table(2, 2)._cells, "1B25", strict=True):
        cell.text = text
    imported = read(saved(document))
    [question] = imported.quiz.questions()
    assert gist(question) == ("choice", r"What is \(\frac{1}{2}\) of 4²", "8")
    assert question.image.media in imported.quiz.media
    assert "formula or symbol that cannot be read" in notes(imported)[0]


def material(html):
    return f'<material><mattext texttype="text/html">{escape(html)}</mattext></material>'


def response(ident, *texts, left="", cardinality="Single"):
    labels = "".join(f'<response_label ident="{t}">{material(t)}</response_label>' for t in texts)
    return (
        f'<response_lid ident="{ident}" rcardinality="{cardinality}">{material(left)}'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )


def equal(value, ident="r"):
    return f'<varequal respident="{ident}">{value}</varequal>'


def item(kind, text, responses="", *conditions):
    rules = "".join(
        f"<respcondition><conditionvar>{each}</conditionvar><setvar>50</setvar></respcondition>"
        for each in conditions
    )
    return (
        "<item><itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel>"
        f"<fieldentry>{kind}_question</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>"
        f"<presentation>{material(text)}{responses}</presentation>"
        f"<resprocessing>{rules}</resprocessing></item>"
    )


def test_canvas_types_keep_their_meaning():
    typed = '<response_str ident="r"/>'
    picture = '<img src="%24IMS-CC-FILEBASE%24/Up%20here/a.png?x=1">'
    formula = '<img class="equation_image" data-equation-content="x^2" src="https://x/e">'
    items = [
        item("multiple_choice", f"{picture}Is {formula}?", response("r", "a", "b"), equal("b")),
        item(
            "multiple_answers",
            "All?",
            response("r", *"abc"),
            f"<and>{equal('a')}<not>{equal('b')}</not>{equal('c')}</and>",
        ),
        item("short_answer", "Who?", typed, equal("Al") + equal("Bo")),
        item("numerical", "Pi?", typed, "<and><vargte>3.1</vargte><varlte>3.2</varlte></and>"),
        item(
            "matching",
            "Pair",
            response("p", *"123", left="a") + response("q", *"123", left="b"),
            equal(2, "p"),
            equal(1, "q"),
        ),
        item(
            "multiple_dropdowns",
            "A [x].",
            response("response_x", "m", "n"),
            equal("n", "response_x"),
        ),
        item(
            "ordering", "Sort", response("r", *"ab", cardinality="Ordered"), equal("b") + equal("a")
        ),
        item("text_only", "Read"),
        item("essay", "Why?", typed),
    ]
    quiz = f'<assessment title="T">{"".join(items)}</assessment>'
    quiz = f'<questestinterop xmlns="urn:q">{quiz}</questestinterop>'
    imported = read(zipped({"q/q.xml": quiz, "web_resources/Up here/a.png": png()}))
    assert gists(imported) == [
        ("choice", r"Is \(x^2\)?", "b"),
        ("multi", "All?", "a + c"),
        ("typed", "Who?", "Al / Bo"),
        ("number", "Pi?", "3.15 ± 0.05"),
        ("matching", "Pair", "a → 2; b → 1"),
        ("gaps", "A ___.", "n"),
        ("order", "Sort", "b → a"),
        ("slide", "Read", ""),
        ("opentext", "Why?", ""),
    ]
    assert (len(imported.quiz.media), [note.quote for note in imported.notes]) == (1, ["Why?"])


CARDS = "big\tgroß\nlarge, big\triesig\ntall\tGroß\ncat\tKatze\ndog\tHund\n"


def test_cards_are_typed_unless_the_teacher_chooses_otherwise():
    assert list(doubts(read(CARDS))) == ["side", "cards"]
    assert gists(read(CARDS, side="back"))[3] == ("typed", "Katze", "cat")


@pytest.mark.parametrize("card", ["{}\t{}", '"{}"\t"{}"', "{} - {}", "{}|{}", "{}: {}"])
def test_cards_may_have_any_separator(card):
    pairs = [("cat", "Katze"), ("key", "Taste"), ("dog", "Hund")]
    imported = read("\n".join(card.format(*pair) for pair in pairs))
    assert gists(imported) == [("typed", *pair) for pair in pairs]


def test_other_cards_are_the_wrong_options_unless_they_are_right_too():
    quiz = read(CARDS, cards="choice").quiz
    big = quiz.questions()[0]
    assert (big.describe_key(), {o.text for o in big.options}) == (
        "groß",
        {"groß", "Katze", "Hund"},
    )
    assert quiz == read(CARDS, cards="choice").quiz


def test_ankis_text_has_html_gaps_and_columns_that_are_no_sides():
    text = "#separator:tab\n#html:true\n#guid column:1\n"
    text += "x\tH<sub>2</sub>O\twater\ny\tIn {{c1::Rome}}.\t\n"
    assert gists(read(text)) == [("typed", "H₂O", "water"), ("gaps", "In ___.", "Rome")]


def collection(*statements):
    with closing(sqlite3.connect(":memory:")) as database:
        for statement in statements:
            database.execute(statement)
        return database.serialize()


NOTES = collection("CREATE TABLE notes AS SELECT '<img src=\"a.png\">Flag?\x1fPeru' AS flds")


@pytest.mark.parametrize(
    "parts",
    [
        {"collection.anki2": NOTES, "media": '{"0": "a.png"}', "0": png()},
        {
            "collection.anki2": "Please update Anki",
            "collection.anki21b": zstd.compress(NOTES),
            "media": zstd.compress(b"\n\x07\n\x05a.png"),
            "0": zstd.compress(png()),
        },
    ],
    ids=["old", "new"],
)
def test_an_anki_deck_keeps_its_pictures(parts):
    question = one(zipped(parts))
    assert (gist(question), bool(question.image)) == (("typed", "Flag?", "Peru"), True)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"word/document.xml": "x" * 9999}, "unpacks to more"),
        ({"collection.anki21b": zstd.compress(bytes(9999))}, "unpacks to more"),
        ({"word/document.xml": "<"}, "damaged"),
        ({"collection.anki2": "x" * 99}, "damaged"),
        ({"imsmanifest.xml": "<manifest/>"}, "no QTI 1.2"),
    ],
)
def test_a_package_that_cannot_be_used_is_refused_with_the_cause(parts, cause, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    assert cause in refusal(zipped(parts))


@pytest.mark.parametrize("end", ["\t", ","])
def test_cards_may_share_one_line(end):
    imported = read("dog_Hund;cat_Katze;horse_Pferd;".replace("_", end))
    assert [key for *_, key in gists(imported)] == ["Hund", "Katze", "Pferd"]


def test_cards_may_have_details_above_them_and_definitions_of_several_lines():
    imported = read("My set\nTerms: 3\nBy Ada\n\ndog\tder\nHund\ncat\tKatze\nhorse\tPferd")
    assert [key for *_, key in gists(imported)] == ["der Hund", "Katze", "Pferd"]
    assert notes(imported) == [
        "Text that belongs to no question was left out: “My set Terms: 3 By Ada”",
        "Line 5: The lines below it were taken as part of its second side.",
    ]


def test_two_pasted_columns_may_have_cells_of_several_lines():
    imported = read('dog\tHund\n"a\ncat"\tKatze\nhorse\tPferd\ncow\tKuh')
    assert gists(imported)[:2] == [("typed", "dog", "Hund"), ("typed", "a\ncat", "Katze")]


def tabled(document, *rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def test_every_table_of_questions_is_read_with_its_marks_and_scripts():
    document = docx.Document()
    table = tabled(document, ["Question", "A", "B"], ["4", "8", "16"], ["Gas?", "Neon", "Salt"])
    table.cell(1, 0).paragraphs[0].add_run("2").font.superscript = True
    for place in [(1, 2), (2, 1)]:
        table.cell(*place).paragraphs[0].runs[0].bold = True
    table = tabled(document, ["Question", "Answer"], ["Peru?", "Lima"], ["Whose flag?", "Chad"])
    table.cell(2, 0).paragraphs[0].add_run().add_picture(io.BytesIO(png()))
    imported = read(saved(document))
    assert [each[1:] for each in gists(imported)] == [
        ("4²", "16"),
        ("Gas?", "Neon"),
        ("Peru?", "Lima"),
    ]
    assert "holds a picture" in notes(imported)[-1]


@pytest.mark.parametrize(
    "rows",
    [
        [["Kysymys", "A", "B", "Oikea"], ["Metal?", "Wood", "Iron", "B"]],
        [["Question", "Metal?"], ["Option A", "Wood"], ["Option B", "Iron"], ["Answer", "B"]],
    ],
)
def test_a_table_may_have_unknown_headings_or_a_row_for_each_part(rows):
    document = docx.Document()
    tabled(document, *rows)
    assert gist(one(saved(document))) == ("choice", "Metal?", "Iron")


def test_a_drawn_shape_is_not_lost_in_silence():
    document = docx.Document()
    shape = f'<w:pict {nsdecls("w")}><oval xmlns="urn:schemas-microsoft-com:vml"/></w:pict>'
    listed(document, "Shape?", "Square", "Oval ✓")[0].add_run()._r.append(parse_xml(shape))
    assert notes(read(saved(document)))[0].startswith("Drawn shapes were left out, in paragraph 1.")
