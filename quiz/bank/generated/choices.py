"""Making a choice question from a right option and wrong ones."""

from collections.abc import Iterable

from quiz.rules.questions import Option
from quiz.rules.questions.base import Image
from quiz.rules.questions.choice import Choice

WRONG_OPTIONS = 3


def choice(
    text: str, options: Iterable[str | Option], explanation: str, image: Image | None = None
) -> Choice:
    """The first option is the right one. The draw shuffles them."""
    return Choice(
        text=text,
        image=image,
        options=[Option(each) if isinstance(each, str) else each for each in options],
        correct=[0],
        explanation=explanation,
    )
