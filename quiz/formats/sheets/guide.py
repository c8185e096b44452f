"""How our own sheet explains itself. words.py has its headings and types in other languages."""

from django.utils.translation import gettext_noop

# The sheet that holds the guide. Importing passes over it.
GUIDE = "How to fill it in"
OPTION = "Option"

INTRODUCTION = gettext_noop(
    "Write one question in each row of the first sheet, then import this file. Only the question "
    "and its answers are needed: any other cell may stay empty."
)
# Each column's width and advice, in order.
COLUMNS = {
    "Round": (14, gettext_noop("Starts a round. Empty: the same round as the row above.")),
    "Type": (20, gettext_noop("Pick from the list. Empty: a choice or, without options, typed.")),
    "Question": (48, gettext_noop("The question, as players read it.")),
    OPTION: (18, gettext_noop("One option, accepted answer, pair or gap in each cell.")),
    "Correct answer": (16, gettext_noop("The right option's letter, like B. For several: A, C.")),
    "Explanation": (32, gettext_noop("Shown with the right answer.")),
    "Seconds": (10, gettext_noop("Empty: 20. With 0 there is no limit.")),
    "Points": (10, gettext_noop("Empty: 1000.")),
    "Tolerance": (11, gettext_noop("How far from a number an answer may be, and still be right.")),
    "Formatting": (
        12,
        gettext_noop("With %(yes)s: **bold**, *italics*, `code`, and $x^2$ for maths."),
    ),
    "Partial credit": (14, gettext_noop("With %(yes)s, a partly right answer earns some points.")),
    "Shuffle": (10, gettext_noop("With %(no)s, the options keep their order.")),
    "Spelling": (
        10,
        gettext_noop(
            "%(loose)s forgives slips; with %(accents)s, those count; with %(exact)s, all counts."
        ),
    ),
}
TYPES = {
    "Choice": gettext_noop("Two to six options, and the right one's letter."),
    "True or false": gettext_noop("No options. The correct answer is %(true)s or %(false)s."),
    "Multi-select": gettext_noop("Two to six options, and all the right ones' letters: A, C."),
    "Typed answer": gettext_noop("Each answer that you accept goes in an option's cell."),
    "Nearest number": gettext_noop("The correct answer is a number. The nearest guess wins."),
    "Exact number": gettext_noop("The same, but only that number is right."),
    "Ordering": gettext_noop("The options, in the right order."),
    "Matching": gettext_noop(
        "A pair in each option's cell: France -> Paris. For a decoy, only: -> Lyon."
    ),
    "Fill the gaps": gettext_noop(
        "Write ___ for each gap, and its answers in an option's cell: Rome | Roma. "
        "Add wrong ones to make it a list to pick from: Tiber | ~Po | ~Arno."
    ),
    "Poll": gettext_noop("Options, and no right answer."),
    "Word cloud": gettext_noop("How many words each person gives, as an option: 3 words."),
    "Open text": gettext_noop("Only the question. People write what they think."),
    "Rating scale": gettext_noop("Its two ends, as options: 1 = Poor, and 5 = Great."),
    "Slide": gettext_noop("Only text. There is nothing to answer."),
}
LISTS = {
    "Type": list(TYPES),
    "Formatting": ["yes", "no"],
    "Partial credit": ["yes", "no"],
    "Shuffle": ["yes", "no"],
    "Spelling": ["loose", "accents", "exact"],
}
