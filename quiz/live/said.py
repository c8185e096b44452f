"""What the room said to the unscored questions, counted, for reports and the results page."""

from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.rules.opinions import Entries, Opinions, Standing
from quiz.rules.questions import Question
from quiz.rules.questions.scale import Scale
from quiz.rules.turn import Status, Turn


class Count(Struct, gc=False):
    text: str
    count: int
    # Of those who answered.
    percent: int
    standing: Standing = "shown"

    @property
    def withheld(self) -> str:
        """Why the room did not see it, if it did not."""
        if self.standing == "shown":
            return ""
        return _("Hidden") if self.standing == "hidden" else _("Not approved")


class Said(Struct):
    number: int
    kind: str
    text: str
    anonymous: bool
    void: bool
    answered: int
    mean: float | None
    counts: list[Count]

    @property
    def shown(self) -> list[Count]:
        return [count for count in self.counts if count.standing == "shown"]


def counted(turn: Turn, question: Question, number: int, opinions: Opinions) -> Said:
    """`question` is the turn's, worded for a report."""

    def count(text: str, count: int, standing: Standing = "shown") -> Count:
        # With a half rounded up, as the screens showed it.
        return Count(text, count, int(100 * count / (opinions.answered or 1) + 0.5), standing)

    if isinstance(opinions, Entries):
        counts = [count(entry.text, entry.count, entry.standing) for entry in opinions.ranked()]
    else:
        counts = [count(bar.label, bar.count) for bar in question.spread(opinions.tally, ())]
    return Said(
        number=number,
        kind=_(question.kind),
        text=question.text or (question.image.alt if question.image else ""),
        anonymous=turn.anonymous,
        void=turn.status is Status.VOID,
        answered=opinions.answered,
        mean=question.mean(opinions.tally) if isinstance(question, Scale) else None,
        counts=counts,
    )
