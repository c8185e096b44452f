from random import Random

from quiz.bank import drawing, languages
from quiz.bank.drawing import History, Wanted
from quiz.bank.topics import TOPICS


def draw(questions, topics="", *, seed=1, history=None, **wanted):
    return drawing.draw(Wanted(questions, topics, **wanted), history or History(), Random(seed))


def entries(topic, language="en"):
    return TOPICS[topic].entries(languages.find(language), Random(1))


def every_question(topic, language="en"):
    """Each entry, with each way of asking it."""
    random = Random(1)
    return [(entry, form(random)) for entry in entries(topic, language) for form in entry.forms]


def luck_of(questions, measure):
    """How much better than chance one does by tapping the option that measures most."""
    won = chance = 0
    for question in questions:
        sizes = [measure(n, option.text) for n, option in enumerate(question.options)]
        most = [n for n, size in enumerate(sizes) if size == max(sizes)]
        won += len(set(most) & set(question.correct)) / len(most)
        chance += len(question.correct) / len(sizes)
    return (won - chance) / len(questions)


# What someone who knows nothing might try.
TRICKS = {
    "longest": lambda _n, text: len(text),
    "shortest": lambda _n, text: -len(text),
    "most words": lambda _n, text: len(text.split()),
    **{f"place {place}": lambda n, _text, place=place: n == place for place in range(4)},
}
