"""The quizzes of the evening."""

import wave
from base64 import b64encode
from io import BytesIO

from tests.released.party import picture


def question(kind, text, options=(), **fields):
    if options:
        fields["options"] = [{"text": option} for option in options]
    return {"type": kind, "text": text, **fields}


def quiz_file(title, rounds, **fields):
    rounds = [{"title": name, "questions": questions} for name, questions in rounds.items()]
    return {"format": "gamenight-quiz", "version": 1, "title": title, "rounds": rounds, **fields}


def clip():
    encoded = BytesIO()
    with wave.open(encoded, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)))
    return encoded.getvalue()


def every_type():
    image = {"media": "map", "alt": "A map"}
    capital = question(
        "choice", "Capital of Austria?", ["Graz", "Vienna"], correct=[1], image=image
    )
    capital["options"].append({"text": "Linz", "image": image})
    first = [
        capital,
        question("truefalse", "Is this a *horn*?", ["True", "False"], correct=[0], audio="horn"),
        question("multi", "Primes?", ["2", "3", "4"], correct=[0, 1], points=2000, shuffle=False),
        question("typed", "Brazil’s largest city?", accepted=["São Paulo"], explanation="By far."),
        question("slide", "Half time: $5 and $6 <b>drinks</b>", image=image),
    ]
    second = [
        question("number", "Hills of Rome?", answer=7, tolerance=0.5),
        question("order", "Youngest first", ["Egg", "Larva", "Moth"], seconds=0),
        question("poll", "Which?", ["Tea", "Coffee"]),
        question("typed", "Stroustrup’s language?", accepted=["C++", "cpp"]),
        question("number", "The first Moon landing?", answer=1969),
    ]
    files = {"map": ("image/png", picture("red")), "horn": ("audio/wav", clip())}
    media = {
        name: {"type": kind, "data": b64encode(data).decode()}
        for name, (kind, data) in files.items()
    }
    return quiz_file("Every type", {"One": first, "Två": second}, description="All.", media=media)


def short():
    questions = [
        question("typed", "Capital of Italy?", accepted=["Rome"], seconds=600),
        question("choice", "Capital of Austria?", ["Graz", "Vienna"], correct=[1], seconds=600),
        question("number", "Hills of Rome?", answer=7, seconds=600),
    ]
    return quiz_file("Capitals", {"Europe": questions})
