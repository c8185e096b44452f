"""The spreadsheet that people download and fill in: one example of every type of question."""

from django.utils.translation import gettext as _

from quiz.rules.document import Quiz, Round
from quiz.rules.questions import Option, Question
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


def examples() -> list[Question]:
    return [
        Choice(
            text=_("Which planet is the largest?"),
            options=_options(_("Mars"), _("Jupiter")),
            correct=[1],
        ),
        true_or_false(False, text=_("Spiders are insects."), explanation=_("They are arachnids.")),
        Multi(
            text=_("Which are mammals?"),
            options=_options(_("Whale"), _("Shark"), _("Bat")),
            correct=[0, 2],
        ),
        Typed(text=_("Name a moon of Mars."), accepted=[_("Phobos"), _("Deimos")]),
        Number(text=_("How many keys has a piano?"), answer=88),
        Number(text=_("What is $2^3$?"), answer=8, nearest=False, markup=True),
        Order(
            text=_("Order these, smallest first."),
            options=_options(_("Atom"), _("Microbe"), _("Ant"), _("Cat")),
        ),
        Matching(
            text=_("Match the capitals."),
            pairs=[Pair(_("France"), _("Paris")), Pair(_("Peru"), _("Lima"))],
            extra=[_("Lyon")],
        ),
        Gaps(
            # Translators: keep both gaps, the city first and then the river.
            text=_("___ lies on the ___."),
            gaps=[Gap([*dict.fromkeys([_("Rome"), "Roma"])]), Gap([_("Tiber")], [_("Nile")])],
        ),
        Poll(text=_("Which round next?"), options=_options(_("Music"), _("Sport"), _("Films"))),
        WordCloud(text=_("Describe today in a word.")),
        OpenText(text=_("What should we ask next time?")),
        Scale(text=_("How hard was this round?"), low_label=_("Easy"), high_label=_("Fiendish")),
        Slide(text=_("Time for a break!")),
    ]


def workbook() -> bytes:
    warm_up = Round(title=_("Warm-up"), questions=examples())
    return writer.write(Quiz(title="", rounds=[warm_up])).data
