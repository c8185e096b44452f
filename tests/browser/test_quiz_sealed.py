"""Ties tests/js/quiz-seal.test.js to the server: it opens boxes that Python still makes."""

import json
from base64 import b64encode
from pathlib import Path

from quiz.rules import sealing
from quiz.rules.document import Media, parse_question

SAMPLE = Path(__file__).parents[1] / "js/support/sealed.json"


def sealed():
    key = sealing.key_for(b"a sample", 0)
    options = [{"text": "فيينا"}, {"text": "Graz 🎉"}]
    question = {"type": "choice", "text": "Österreich?", "options": options, "correct": [0]}
    files = {
        "clip": Media(type="audio/wav", data=b"\0\1\2\0"),
        "map": Media(type="image/png", data=b"a map"),
    }
    return {
        "code": key.code,
        "secret": b64encode(key.secret).decode(),
        "box": b64encode(sealing.seal_question(parse_question(question), key)).decode(),
        "media": b64encode(sealing.seal_media(files, key)).decode(),
    }


def test_the_boxes_that_the_browser_is_tested_on_are_what_the_server_seals(monkeypatch):
    # Less padding than in a game, which keeps the sample short.
    monkeypatch.setattr(sealing, "QUESTION_BLOCK", 256)
    monkeypatch.setattr(sealing, "MEDIA_BLOCK", 128)
    assert json.loads(SAMPLE.read_text()) == sealed()
