"""Times import and export in each format, through the database."""

import csv
import io
import json
import multiprocessing
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import django
from django.core.management import call_command

OPTIONS = 4


def run(questions: int) -> dict[str, Any]:
    """Figures for one size of quiz, from a fresh process with a temporary SQLite database."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
    ):
        return pool.submit(_run_in, folder, questions).result()


def _run_in(folder: str, questions: int) -> dict[str, Any]:
    for name in ("DATABASE_URL", "GAMENIGHT_MEDIA_DIR"):
        os.environ.pop(name, None)
    os.environ.update(GAMENIGHT_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()
    call_command("migrate", verbosity=0)
    # Models can be imported only once Django is set up.
    from accounts.models import User
    from quiz.formats import WRITERS
    from quiz.models import Quiz
    from quiz.transfer import service

    owner = User.objects.create_user("benchmark")

    def import_(data: bytes) -> Quiz:
        quiz = service.store(service.read(io.BytesIO(data), "quiz", run=service.here), owner)
        if quiz.question_count != questions:
            raise RuntimeError(f"Imported {quiz.question_count} of {questions} questions.")
        return quiz

    files = _files(questions)
    quiz = import_(files["csv"])
    exports = {name: partial(service.export, quiz, name, service.here) for name in WRITERS}
    files |= {name: export().data for name, export in exports.items()}
    imported = {f"import {name}": _measure(partial(import_, data)) for name, data in files.items()}
    return imported | {f"export {name}": _measure(export) for name, export in exports.items()}


def _measure(work: Callable[[], object]) -> dict[str, float]:
    """Twice, because tracing memory slows the work severalfold."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {
        "seconds": round(wall, 2),
        "cpu_seconds": round(cpu, 2),
        "peak_mb": round(peak / 1e6, 1),
    }


def _files(questions: int) -> dict[str, bytes]:
    """The same quiz, with the first option right, in each format that we read but do not write."""
    rows = [
        (
            f"Which of these rivers, all well known, flows through town number {number}?",
            [f"The river {number}-{option}" for option in range(OPTIONS)],
        )
        for number in range(questions)
    ]
    table = io.StringIO()
    csv.writer(table).writerows(
        [
            ["Question", "A", "B", "C", "D", "Answer"],
            *([text, *answers, "A"] for text, answers in rows),
        ]
    )
    texts = {
        "csv": table.getvalue(),
        "aiken": "".join(
            f"{text}\nA) {a}\nB) {b}\nC) {c}\nD) {d}\nANSWER: A\n\n" for text, (a, b, c, d) in rows
        ),
        "moodle_xml": f"<quiz>{''.join(_moodle(*row) for row in rows)}</quiz>",
        "opentdb": json.dumps(
            [{"question": q, "correct_answer": a[0], "incorrect_answers": a[1:]} for q, a in rows]
        ),
        "rahoot": json.dumps(
            {"questions": [{"question": q, "answers": a, "solutions": [0]} for q, a in rows]}
        ),
        "kahoot_json": json.dumps({"questions": [_kahoot(*row) for row in rows]}),
    }
    return {name: text.encode() for name, text in texts.items()}


def _moodle(text: str, answers: list[str]) -> str:
    html = "<text><![CDATA[<p>{}</p>]]></text>".format
    options = "".join(
        f'<answer format="html" fraction="{0 if at else 100}">{html(answer)}</answer>'
        for at, answer in enumerate(answers)
    )
    question = f'<questiontext format="html">{html(text)}</questiontext>'
    return f'<question type="multichoice">{question}{options}</question>'


def _kahoot(text: str, answers: list[str]) -> dict[str, object]:
    choices = [{"answer": answer, "correct": not at} for at, answer in enumerate(answers)]
    return {"type": "quiz", "question": f"<b>{text}</b>", "time": 20_000, "choices": choices}
