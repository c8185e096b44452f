"""Quizzes and files for the tests of the library, its API and the admin."""

import wave
from io import BytesIO

import av
from PIL import Image

from quiz import files, library
from quiz.rules import document


def choice(text="Capital of Austria?", **fields):
    options = [{"text": "Graz"}, {"text": "Vienna"}]
    return {"type": "choice", "text": text, "options": options, "correct": [1], **fields}


def quiz_file(*questions, title="Capitals"):
    return {
        "title": title,
        "rounds": [{"title": "Europe", "questions": [*questions] or [choice()]}],
    }


def saved(owner, *questions, **fields):
    return library.save_document(document.parse_quiz(quiz_file(*questions, **fields)), owner)


def picture(colour="red", size=(40, 30), kind="PNG", mode="RGB", **options):
    encoded = BytesIO()
    Image.new(mode, size, colour).save(encoded, kind, **options)
    return encoded.getvalue()


def encoded_clip(container, codec, seconds=1):
    """A buzz, by FFmpeg's names for its format."""
    frame = av.AudioFrame("s16", "mono", 48_000 * seconds)
    frame.rate = 48_000
    frame.planes[0].update((bytes(range(200)) * 480 * seconds).ljust(frame.planes[0].buffer_size))
    with av.open(encoded := BytesIO(), "w", container) as target:
        stream = target.add_stream(codec, frame.rate, {"strict": "experimental"})
        target.mux([*stream.encode(frame), *stream.encode(None)])
    return encoded.getvalue()


def clip(milliseconds=200):
    encoded = BytesIO()
    with wave.open(encoded, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)) * (milliseconds // 25))
    return encoded.getvalue()


def illustrated(owner, colour="red"):
    """A saved quiz whose one question has a picture, and that picture's id."""
    file = files.clean(picture(colour))
    media_id = files.id_of(file)
    quiz = document.parse_quiz(quiz_file(choice(image={"media": media_id, "alt": colour})))
    quiz.media = {media_id: file}
    return library.save_document(quiz, owner), media_id
