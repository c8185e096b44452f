"""What a file leaves open, put to its owner once for the whole file or a whole column."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from msgspec import Struct

# By the name of each doubt, the value of the alternative that was chosen.
Answers = Mapping[str, str]


class Alternative(Struct, frozen=True):
    """One way to read the file. `example` shows what it makes of something in that file."""

    value: str
    label: str
    example: str = ""


class Doubt(Struct, frozen=True):
    """`chosen` is the answer or, until there is one, the best guess."""

    name: str
    question: str
    alternatives: list[Alternative]
    chosen: str
    answered: bool
    # Whether a wrong guess would change a key or a question. If not, it is a matter of taste.
    required: bool

    def assumption(self, how: str) -> str:
        """What was guessed, and how to choose otherwise: `how` has a %(name)s and a %(value)s."""
        [guess] = [each for each in self.alternatives if each.value == self.chosen]
        others = "; ".join(
            f"{how % {'name': self.name, 'value': each.value}} ({each.label})"
            for each in self.alternatives
            if each is not guess
        )
        assumed = f"{guess.label} ({guess.example})" if guess.example else guess.label
        message = _("%(question)s Assumed: %(assumed)s. To choose otherwise: %(others)s.")
        return message % {"question": self.question, "assumed": assumed, "others": others}
