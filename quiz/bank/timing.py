"""How long a question of the bank stays open: time to read it, to think, and to answer."""

from math import ceil

from quiz.bank.entries import Entry
from quiz.rules.questions import Question
from quiz.rules.questions.options import WithOptions
from quiz.rules.timing import letters_in

THINKING = {"children": 10, "medium": 8, "hard": 11}
LETTERS_A_SECOND = {"children": 10, "medium": 16, "hard": 16}
# Seconds to move one thing into its place, and to type one answer, on a phone.
MOVING = 4
TYPING = 10
STEP = 5
LONGEST = 60


def seconds_for(question: Question, entry: Entry) -> int:
    return min(ceil(needed(question, entry) / STEP) * STEP, LONGEST)


def needed(question: Question, entry: Entry) -> float:
    shown = question.shown()
    options = [each.text for each in question.options] if isinstance(question, WithOptions) else []
    lefts, gaps = shown.get("lefts", []), shown.get("gaps", [])
    texts = [question.text, *options, *lefts, *shown.get("rights", [])]
    texts += [choice for gap in gaps for choice in gap]
    answering = {
        "multi": MOVING * len(options) / 2,
        "order": MOVING * len(options),
        "matching": MOVING * len(lefts),
        "gaps": sum(MOVING if choices else TYPING for choices in gaps),
        "typed": TYPING,
        "number": TYPING,
    }.get(question.type, 0)
    reading = sum(map(letters_in, texts)) / LETTERS_A_SECOND[entry.level]
    return reading + THINKING[entry.level] + entry.working + answering
