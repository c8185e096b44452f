"""The spreadsheet that people download and fill in: one example of every type of question."""

from quiz.rules.document import Quiz, Round
from quiz.rules.questions import Option
from quiz.rules.questions.choice import Choice
from quiz.rules.questions.gaps import Gap, Gaps
from quiz.rules.questions.matching import Matching, Pair
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.number import Number
from quiz.rules.questions.opentext import OpenText
from quiz.rules.questions.order import Order
from quiz.rules.questions.poll import Poll
from quiz.rules.questions.scale import Scale
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.typed import Typed
from quiz.rules.questions.wordcloud import WordCloud

from .reading import true_or_false
from .sheets import writer


def _options(*texts: str) -> list[Option]:
    return list(map(Option, texts))


EXAMPLES = [
    Choice(text="Which planet is the largest?", options=_options("Mars", "Jupiter"), correct=[1]),
    true_or_false(False, text="Spiders are insects.", explanation="They are arachnids."),
    Multi(text="Which are mammals?", options=_options("Whale", "Shark", "Bat"), correct=[0, 2]),
    Typed(text="Name a moon of Mars.", accepted=["Phobos", "Deimos"]),
    Number(text="How many keys has a piano?", answer=88),
    Number(text="What is $2^3$?", answer=8, nearest=False, markup=True),
    Order(text="Order these, smallest first.", options=_options("Atom", "Cell", "Ant", "Cat")),
    Matching(
        text="Match the capitals.",
        pairs=[Pair("France", "Paris"), Pair("Peru", "Lima")],
        extra=["Lyon"],
    ),
    Gaps(text="___ lies on the ___.", gaps=[Gap(["Rome", "Roma"]), Gap(["Tiber"], ["Po"])]),
    Poll(text="Which round next?", options=_options("Music", "Sport", "Films")),
    WordCloud(text="Describe today in a word."),
    OpenText(text="What should we ask next time?"),
    Scale(text="How hard was this round?", low_label="Easy", high_label="Fiendish"),
    Slide(text="Time for a break!"),
]


def workbook() -> bytes:
    return writer.write(Quiz(title="", rounds=[Round(title="Warm-up", questions=EXAMPLES)])).data
