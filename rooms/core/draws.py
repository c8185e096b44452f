"""The settings by which any game asks for a quiz that is drawn from the question bank."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Protocol

from msgspec import Meta


def gettext_noop(message: str) -> str:
    """Marks text for translation, since the rules that use these settings cannot import Django."""
    return message


# As a game's `quiz`, this asks for a fresh draw. The samples count down from -1.
DRAWN = -100
# More than an evening's worth, and few enough pictures for a phone.
MOST_QUESTIONS = 200
USUAL_QUESTIONS = 15
MIXED: Final = "mixed"

_WHEN = {"when": {"quiz": [DRAWN]}}

DrawTopics = Annotated[
    str, Meta(max_length=500, title=gettext_noop("Topic"), extra={**_WHEN, "basic": True})
]
DrawLevel = Annotated[
    Literal["mixed", "children", "medium", "hard"],
    Meta(
        title=gettext_noop("Level"),
        extra={
            **_WHEN,
            "basic": True,
            "labels": {
                "mixed": gettext_noop("A mix"),
                "children": gettext_noop("For children"),
                "medium": gettext_noop("Medium"),
                "hard": gettext_noop("Hard"),
            },
        },
    ),
]
DrawQuestions = Annotated[
    int,
    Meta(
        ge=1,
        le=MOST_QUESTIONS,
        title=gettext_noop("Number of questions"),
        extra={**_WHEN, "basic": True},
    ),
]
DrawLanguage = Annotated[
    str,
    Meta(
        max_length=35,
        title=gettext_noop("Language of the questions"),
        description=gettext_noop(
            "Some languages have only flags, outlines, capitals, elements and sums."
        ),
        extra=_WHEN,
    ),
]


def in_language(site_language: str | None) -> dict[str, object]:
    """The setting that suits a host who reads the site in this language."""
    return {"draw_language": (site_language or "").partition("-")[0]}


def is_drawn(options: Mapping[str, object]) -> bool:
    """Whether a game with these stored settings got its questions from the bank."""
    return options.get("quiz") == DRAWN


class ChoosesDraw(Protocol):
    @property
    def draw_topics(self) -> str: ...
    @property
    def draw_level(self) -> str: ...
    @property
    def draw_questions(self) -> int: ...
    @property
    def draw_language(self) -> str: ...


class ChoosesQuiz(ChoosesDraw, Protocol):
    """The settings of a game that has questions."""

    @property
    def quiz(self) -> int: ...
