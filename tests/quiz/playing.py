"""What the tests of a played quiz share: questions, a client's unsealing, and a seated party."""

import csv
import json
from base64 import b64decode
from io import StringIO

from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from quiz import library
from quiz.rules.document import parse_quiz
from tests.support.table import Table


def options(*texts):
    return [{"text": text} for text in texts]


def choice(text="Capital of Austria?", **fields):
    """The right answer is at position 1."""
    cities = options("Graz", "Vienna", "Linz", "Salzburg")
    return {"type": "choice", "text": text, "options": cities, "correct": [1], **fields}


TRUE_FALSE = {"type": "truefalse", "text": "Bats lay eggs.", "correct": [1]}
TRUE_FALSE["options"] = options("True", "False")
MULTI = {"type": "multi", "text": "Primes?", "options": options("2", "4", "5"), "correct": [0, 2]}
TYPED = {"type": "typed", "text": "Largest city of Brazil?", "accepted": ["São Paulo"]}
NUMBER = {"type": "number", "text": "Bones in an adult?", "answer": 206}
ORDER = {"type": "order", "text": "Smallest first", "options": options("Ant", "Cat", "Elk", "Orca")}
MATCHING = {"type": "matching", "text": "What is each?", "extra": ["Reptile"]}
MATCHING["pairs"] = [
    {"left": left, "right": right}
    for left, right in [("Orca", "Mammal"), ("Emu", "Bird"), ("Eel", "Fish"), ("Newt", "Amphibian")]
]
GAPS = {"type": "gaps", "text": "___ lies on the ______, in ___."}
GAPS["gaps"] = [
    {"accepted": ["Rome", "Roma"]},
    {"accepted": ["Tiber"], "wrong": ["Po", "Arno"]},
    {"accepted": ["Italy"]},
]
POLL = {"type": "poll", "text": "Tea or coffee?", "options": options("Tea", "Coffee")}
CLOUD = {"type": "wordcloud", "text": "Today, in a word?"}
OPEN_TEXT = {"type": "opentext", "text": "What would you change?"}
SCALE = {"type": "scale", "text": "How sure are you?", "low_label": "Not at all confident"}
SLIDE = {"type": "slide", "text": "Time for a break"}


def quiz_file(*rounds, **fields):
    parts = [{"title": f"Round {n}", "questions": each} for n, each in enumerate(rounds, 1)]
    return {"format": "gamenight-quiz", "version": 1, "title": "Test", "rounds": parts, **fields}


def unseal(box, opening, part="question"):
    """Follows docs/quiz-protocol.md, and shares no code with the server."""
    box = b64decode(box) if isinstance(box, str) else box
    derivation = HKDF(SHA256(), 32, opening["code"].encode(), f"gamenight quiz {part}".encode())
    key = derivation.derive(b64decode(opening["secret"]))
    return ChaCha20Poly1305(key).decrypt(box[:12], box[12:], None)


def sealed_for(guest):
    """The boxes that a guest has been sent, by index."""
    return {box["index"]: box for box in guest.welcome["state"]["sealed"] + guest.all("SEALED")}


def question_on(guest):
    opening = guest.last("OPEN") or guest.welcome["state"]["open"]
    return json.loads(unseal(sealed_for(guest)[opening["index"]]["box"], opening))


class Party:
    """A quiz at a table, with a host, a projector and players. Options keep their order."""

    def __init__(self, owner, *rounds, names=("Ada", "Bob", "Cy"), media=None, **settings):
        self.quiz = library.save_document(parse_quiz(quiz_file(*rounds, media=media or {})), owner)
        self.table = Table.create(owner, "quiz", quiz=self.quiz.pk, **{"shuffle": False} | settings)
        self.game = self.table.game
        self.host = self.table.host()
        self.screen = self.table.watch(projector=True)
        self.players = [self.table.join(name) for name in names]
        self.table.advance(1000)

    def move(self, event, **fields):
        assert self.host.refusal(event, **fields) is None

    def open(self, event="NEXT", **fields):
        """Open a question, and wait for its opening instant."""
        self.move(event, **fields)
        opening = self.host.last("OPEN")
        self.table.advance(opening["at"] - self.table.now)
        return opening

    def answer(self, player, value, **fields):
        """Returns the code of the refusal, if there is one."""
        fields = {"turn": self.host.last("OPEN")["turn"], "stamp": self.table.now} | fields
        return player.refusal("ANSWER", value=value, **fields)

    def close(self):
        self.move("CLOSE")
        self.table.advance(500)
        return self.host.last("REVEAL")

    def ask(self, *values, after=0):
        """A whole question, in which each player gives a value, or with None stays silent."""
        self.open()
        self.table.advance(after)
        for player, value in zip(self.players, values, strict=False):
            assert value is None or self.answer(player, value) is None
        return self.close()

    def restart(self):
        self.table.restart()
        for guest in (self.host, self.screen, *self.players):
            guest.connect()

    @property
    def scores(self):
        """What the phones show, having checked that the host sees the same."""
        scores = [latest(player, "ME")["score"] for player in self.players]
        hosts = {row[0]: row[1] for row in latest(self.host, "SCORES")["players"]}
        assert scores == [hosts.get(player.seat, 0) for player in self.players]
        return scores


def rows_of(response):
    return list(csv.DictReader(StringIO(response.content.decode("utf-8-sig"))))


def latest(guest, event):
    """The newest of an event, or of its part of the snapshot."""
    for name, data in reversed(guest.events):
        if name in (event, "WELCOME"):
            return data if name == event else data["state"][event.lower()]
    return None
