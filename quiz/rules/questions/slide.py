from ..problems import gettext_noop
from .base import Question, Shown


class Slide(Question, tag="slide", kw_only=True, frozen=True):
    """Something to look at until the host moves on."""

    title = gettext_noop("Slide")
    takes_answers = False
    scored = False

    def shown(self) -> Shown:
        # A slide has no reveal, so its explanation is shown with it.
        return super().shown() | {"seconds": 0, "explanation": self.explanation}
