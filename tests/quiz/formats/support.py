import base64
import io
import json

import openpyxl
import pytest
from msgspec.structs import replace
from PIL import Image

from quiz import formats


def read(content, name="quiz.txt", **answers):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    data = content.encode() if isinstance(content, str) else content
    return formats.read(data, name, answers=answers)


def one(content, name="quiz.txt", **answers):
    imported = read(content, name, **answers)
    assert not imported.skipped, imported.notes
    [question] = imported.quiz.questions()
    return question


def gist(question):
    return question.type, question.text, question.describe_key()


def gists(imported):
    return [gist(question) for question in imported.quiz.questions()]


def notes(imported):
    """Without the questions that they quote."""
    return [str(replace(note, quote="")) for note in imported.notes]


def doubts(imported):
    return {doubt.name: doubt.chosen for doubt in imported.doubts if doubt.is_guess}


def refusal(content, name="quiz.txt"):
    with pytest.raises(formats.UnusableFile) as caught:
        read(content, name)
    return str(caught.value)


def workbook(**sheets):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for y, row in enumerate(rows, 1):
            for x, cell in enumerate(row, 1):
                value, pattern = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(y, x, value)
                written.number_format = pattern or written.number_format
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def png(colour="red", size=(8, 8)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def encoded(data):
    return base64.b64encode(data).decode()


def moodle(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?><quiz>{"".join(questions)}</quiz>'


def moodle_question(kind, text, inside="", files=""):
    return (
        f'<question type="{kind}"><questiontext format="html"><text><![CDATA[{text}]]></text>'
        f"{files}</questiontext>{inside}</question>"
    )


def moodle_answer(fraction, text, inside=""):
    return f'<answer fraction="{fraction}"><text><![CDATA[{text}]]></text>{inside}</answer>'


def own_file(*questions, **fields):
    rounds = [{"title": "One", "questions": list(questions)}]
    return {"format": "gamenight-quiz", "version": 1, "title": "Mine", "rounds": rounds} | fields


CLIP = b"ID3" + bytes(40)
CHOICE = {
    "type": "choice",
    "text": "Capital of Austria?",
    "options": [{"text": "Graz"}, {"text": "Vienna"}],
    "correct": [1],
}
