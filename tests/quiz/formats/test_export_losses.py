"""Whatever differs after an export and an import was listed before the download."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz import files
from quiz.formats import WRITERS
from quiz.formats.reading import keeps_order
from quiz.rules import document, markup
from quiz.rules.questions import TYPES, Image, Option
from quiz.rules.questions.gaps import Gap
from quiz.rules.questions.matching import Pair

from .support import CHOICE, read
from .test_round_trips import PICTURE, SOUND, numbers, quiz_of, texts

words = st.sampled_from(["x", "y", "2", "B", "True", "False", "**b**", "$x^2$", "a | b", "a -> b"])
words |= texts
images = st.none() | st.builds(Image, st.just(files.id_of(PICTURE)), st.just("A dot"))
option = st.builds(Option, words) | st.builds(Option, words, images)
several = st.lists(words, min_size=1, max_size=2)
# Every field of every type. A new one fails here until it is drawn, and so accounted for.
FIELDS = {
    "text": words,
    "seconds": st.sampled_from([20, 0, 25, 60]),
    "points": st.sampled_from([1000, 0, 2000]),
    "image": images,
    "audio": st.none() | st.just(files.id_of(SOUND)),
    "audio_start": st.just(0),
    "audio_end": st.none(),
    "explanation": st.just("") | words,
    "markup": st.booleans(),
    "options": st.lists(option, min_size=2, max_size=2) | st.lists(option, min_size=2, max_size=6),
    "correct": st.sampled_from([[0], [1], [0, 1]]),
    "shuffle": st.booleans(),
    "partial": st.booleans(),
    "accepted": several,
    "match": st.sampled_from(["loose", "accents", "exact"]),
    "answer": numbers,
    "tolerance": st.just(0) | numbers.map(abs),
    "nearest": st.booleans(),
    "pairs": st.lists(st.builds(Pair, words, words), min_size=2, max_size=3),
    "words": st.integers(1, 5),
    "low": st.integers(0, 1),
    "high": st.integers(2, 10),
    "low_label": st.just("") | words,
    "high_label": st.just("") | words,
    "extra": st.lists(words, max_size=1),
    "gaps": st.lists(st.builds(Gap, several, st.lists(words, max_size=1)), min_size=1, max_size=1),
}
# What a note must speak of, for a difference in each field. The keys may never differ.
EXCUSES = {
    "type": "becomes a",
    "text": "formatting|explanation|gap",
    "options": "formatting|pictures",
    "seconds": "time",
    "points": "points",
    "image": "pictures",
    "audio": "clips",
    "explanation": "explanation|formatting",
    "shuffle": "shuffled",
    "partial": "partial|partly",
    "match": "case|punctuation",
    "nearest": "nearest",
    "pairs": "formatting",
    "extra": "formatting|match nothing",
    "gaps": "formatting",
}


@st.composite
def questions(draw):
    kind = draw(st.sampled_from(list(TYPES.values())))
    fields = {name: draw(FIELDS[name]) for name in kind.__struct_fields__}
    if "gaps" in fields:
        fields["text"] += " ___"
    return kind(**fields)


sound = questions().filter(lambda question: not any(question.problems()))
rounds = st.builds(
    document.Round,
    title=st.sampled_from(["", "One", "A: b"]),
    questions=st.lists(sound, max_size=2),
)


def as_seen(question):
    """Its fields, with each text as it is drawn: there are many ways to write the same."""

    def drawn(value):
        if isinstance(value, list):
            return list(map(drawn, value))
        if isinstance(value, dict):
            return {name: drawn(each) for name, each in value.items()}
        html = markup.html(value if question.markup else markup.escape(value))
        # Our import of HTML makes a line of each paragraph.
        return re.sub("</?p>|<br>", "", html)

    fields = msgspec.to_builtins(question)
    del fields["markup"]
    formatted = fields.keys() & {"text", "explanation", "options", "pairs", "extra"}
    return fields | {name: drawn(fields[name]) for name in formatted}


def differences(before, after):
    old, new = as_seen(before), as_seen(after)
    if not before.scored:
        # Neither counts where nothing is marked.
        del old["points"]
        if not before.takes_answers:
            del old["seconds"]
    # Our import keeps some options in order on its own account. The file loses nothing by that.
    if before.type == "choice" and (after.type == "truefalse" or keeps_order(before.options)):
        del old["type"], old["shuffle"]
    # With one right option, GIFT gives all or nothing, whatever our import calls that.
    if before.type == "multi" and len(before.correct) == 1 and not before.partial:
        del old["partial"]
    return [name for name in old if name in new and old[name] != new[name]]


def outline(quiz):
    return [(round_.title, len(round_.questions)) for round_ in quiz.rounds]


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=40)
@given(st.lists(rounds, min_size=1, max_size=3), st.sampled_from(["", "About"]))
def test_every_loss_is_listed(name, written, description):
    # With one question that every format carries, none refuses the quiz.
    quiz = quiz_of(*written, document.Round(questions=[document.parse_question(CHOICE)]))
    quiz.title, quiz.description = "Mine", description
    exported = WRITERS[name].write(quiz)
    back = read(exported.data, f"other.{WRITERS[name].extension}").quiz

    def said(place):
        return " ".join(note.message for note in exported.notes if note.place == place).lower()

    skipped = {note.place for note in exported.notes if note.skipped}
    places = {f"Question {number}": each for number, each in enumerate(quiz.questions(), 1)}
    kept = [(place, question) for place, question in places.items() if place not in skipped]
    for (place, before), after in zip(kept, back.questions(), strict=True):
        for field in differences(before, after):
            assert re.search(EXCUSES[field], said(place)), (field, before, after)
    assert back.title == quiz.title or "title" in said("")
    assert back.description == description or "description" in said("")
    assert outline(back) == outline(quiz) or skipped or "round" in said("")
