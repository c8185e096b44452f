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
    # A sheet's first rows, if each column has an alternative. `chosen` then has commas between.
    table: list[list[str]] = []

    @property
    def is_guess(self) -> bool:
        """Columns can always be chosen, but those with known headings are no guess."""
        return not self.answered and (self.required or not self.table)

    def assumption(self, how: str) -> str:
        """What was guessed, and how to choose otherwise: `how` has a %(name)s and a %(value)s."""
        if self.table:
            message = _("%(question)s Assumed: %(assumed)s. Change it with any of: %(values)s.")
            return message % {
                "question": self.question,
                "assumed": how % {"name": self.name, "value": self.chosen},
                "values": ", ".join(each.value for each in self.alternatives),
            }
        [guess] = [each for each in self.alternatives if each.value == self.chosen]
        others = "; ".join(
            f"{how % {'name': self.name, 'value': each.value}} ({each.label})"
            for each in self.alternatives
            if each is not guess
        )
        assumed = f"{guess.label} ({guess.example})" if guess.example else guess.label
        message = _("%(question)s Assumed: %(assumed)s. To choose otherwise: %(others)s.")
        return message % {"question": self.question, "assumed": assumed, "others": others}
