"""What every question has, and what a question type must say about itself."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from random import Random
from typing import Any, ClassVar, NotRequired, Self, TypedDict

from msgspec import Struct
from msgspec.structs import replace

from .. import limits
from ..markup import edged, plain
from ..matching import Match
from ..problems import Invalid, Path, Problem, check_text, gettext_noop

# A player's answer in the form that is stored and counted: hashable, and plain JSON.
Value = int | float | str | tuple[int | str | None, ...]
# How many players gave each answer.
Tally = Mapping[Any, int]

MEDIA_ID = re.compile("[0-9a-f]{64}")


def check_media_id(path: Path, media: str) -> Iterator[Problem]:
    if not MEDIA_ID.fullmatch(media):
        yield Problem(path, gettext_noop("This does not name an uploaded file. Add it again."))


def shuffled(count: int, random: Random) -> tuple[int, ...]:
    # Only `random()` is promised to repeat for a seed in every version of Python.
    return tuple(sorted(range(count), key=lambda _: random.random()))


def bad_value(template: str, **params: object) -> Invalid:
    return Invalid([Problem(("value",), template, params)])


class Image(Struct, frozen=True):
    media: str
    alt: str = ""

    def problems(self) -> Iterator[Problem]:
        yield from check_media_id(("image", "media"), self.media)
        yield from check_text(("image", "alt"), self.alt, limits.MAX_OPTION_TEXT)


class Option(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    image: Image | None = None

    @property
    def label(self) -> str:
        return self.text or (self.image.alt if self.image else "")

    def problems(self) -> Iterator[Problem]:
        yield from check_text(("text",), self.text, limits.MAX_OPTION_TEXT)
        if self.image:
            yield from self.image.problems()
        elif not self.text.strip():
            yield Problem(("text",), gettext_noop("Give this option some text or a picture."))


class Shown(TypedDict):
    """A question as players see it. A new type with more to show returns a subclass."""

    type: str
    text: str
    seconds: int
    points: int
    image: Image | None
    audio: str | None
    audio_start: NotRequired[float]
    audio_end: NotRequired[float | None]
    markup: NotRequired[bool]
    explanation: NotRequired[str]
    options: NotRequired[list[Option]]
    # Of the options True and False, which each screen puts in its own language.
    true_at: NotRequired[int]
    match: NotRequired[Match]
    nearest: NotRequired[bool]
    # Only where an answer can be partly right.
    partial: NotRequired[bool]
    lefts: NotRequired[list[str]]
    rights: NotRequired[list[str]]
    # What each gap is picked from. One with nothing to pick from is typed.
    gaps: NotRequired[list[list[str]]]
    words: NotRequired[int]
    low: NotRequired[int]
    high: NotRequired[int]
    low_label: NotRequired[str]
    high_label: NotRequired[str]


class Verdict(Struct, frozen=True, gc=False):
    # The share of the question that an answer has earned: 1 is right, and 0 is wrong.
    credit: float
    # Where an answer has parts, a bit for each that is right. The first part's is the lowest.
    parts: int = 0


RIGHT, WRONG = Verdict(1), Verdict(0)


class Bar(Struct, frozen=True):
    """One bar in the chart of answers. Without a `value`, it stands for all other answers."""

    value: Value | None
    label: str
    count: int
    right: bool


def with_others(bars: list[Bar], answered: int) -> list[Bar]:
    others = answered - sum(bar.count for bar in bars)
    return [*bars, Bar(None, "", others, right=False)] if others else bars


class Question(Struct, tag_field="type", kw_only=True, frozen=True):
    """A question as its author wrote it or, after `arranged`, as one game shows it."""

    title: ClassVar[str]
    takes_answers: ClassVar[bool] = True
    scored: ClassVar[bool] = True
    # Whether an answer can be marked without knowing the others.
    marked_alone: ClassVar[bool] = True
    # Whether an answer takes more than one tap, so that a phone may hold an unsent one.
    has_drafts: ClassVar[bool] = False
    # Whether the author's order of options would give the answer away.
    must_shuffle: ClassVar[bool] = False

    text: str = ""
    seconds: int = 20
    points: int = 1000
    image: Image | None = None
    audio: str | None = None
    # The part of the clip that plays, in seconds.
    audio_start: float = 0.0
    audio_end: float | None = None
    explanation: str = ""
    # Whether the text, options and explanation are Markdown with TeX.
    markup: bool = False

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def kind(self) -> str:
        """The type's title, or a more exact one."""
        return self.title

    @property
    def is_typed(self) -> bool:
        """Whether players write words of their own, which the host may check and hide."""
        return False

    def problems(self) -> Iterator[Problem]:
        """Everything that the author must mend before this can be played."""
        if not (self.text.strip() or self.image or self.audio):
            yield Problem(("text",), gettext_noop("Write the question, or add a picture or clip."))
        yield from check_text(("text",), self.text, limits.MAX_TEXT)
        yield from check_text(("explanation",), self.explanation, limits.MAX_TEXT)
        if not 0 <= self.seconds <= limits.MAX_SECONDS:
            message = gettext_noop("The time must be 1 to %(limit)d seconds, or 0 for no limit.")
            yield Problem(("seconds",), message, {"limit": limits.MAX_SECONDS})
        if not 0 <= self.points <= limits.MAX_POINTS:
            message = gettext_noop("Points must be between 0 and %(limit)d.")
            yield Problem(("points",), message, {"limit": limits.MAX_POINTS})
        if self.image:
            yield from self.image.problems()
        if self.audio is not None:
            yield from check_media_id(("audio",), self.audio)
        if not 0 <= self.audio_start < limits.MAX_CLIP_POINT:
            message = gettext_noop("A clip must start between 0 and %(limit)d seconds.")
            yield Problem(("audio_start",), message, {"limit": limits.MAX_CLIP_POINT})
        elif not (
            self.audio_end is None or self.audio_start < self.audio_end <= limits.MAX_CLIP_POINT
        ):
            message = gettext_noop("A clip must end after its start, and within %(limit)d seconds.")
            yield Problem(("audio_end",), message, {"limit": limits.MAX_CLIP_POINT})

    def plain(self, text: str) -> str:
        """One of this question's texts, for a place that cannot show formatting."""
        return plain(text) if self.markup else text

    def reworded(self, change: Callable[[str], str]) -> Self:
        """This question with a change to each text that `markup` applies to."""
        return replace(self, text=change(self.text), explanation=change(self.explanation))

    def edged(self) -> Self:
        """This question for describing answers, in which markup and literal text may meet."""
        return self.reworded(edged) if self.markup else self

    def media_ids(self) -> list[str]:
        return [media for media in (self.image and self.image.media, self.audio) if media]

    def layout(self, random: Random) -> tuple[int, ...]:
        """The author's positions of the options, in the order that one game shows them."""
        return ()

    def arranged(self, layout: tuple[int, ...]) -> "Question":
        """This question with every position, in its key and in answers, meaning a shown one."""
        return self

    def authored(self) -> "Question":
        """A question that was `arranged`, and perhaps corrected, as a quiz file can hold it."""
        return self

    def alone(self) -> Self:
        """This question for a player who has no rivals."""
        return self

    def shown(self) -> Shown:
        """What players see while they answer. It must not hint at the key."""
        shown: Shown = {
            "type": self.type,
            "text": self.text,
            "seconds": self.seconds,
            "points": self.points if self.scored else 0,
            "image": self.image,
            "audio": self.audio,
        }
        if self.audio_start or self.audio_end:
            shown |= {"audio_start": self.audio_start, "audio_end": self.audio_end}
        return shown | {"markup": True} if self.markup else shown

    def read(self, value: object) -> Value:
        """Check a player's answer, raising `Invalid` if it is no answer to this question."""
        raise bad_value(gettext_noop("There is nothing to answer here."))

    def right(self, given: Collection[Any]) -> set[Value]:
        """Which of the different answers that were given are right."""
        return set()

    def verdicts(self, given: Collection[Any]) -> dict[Value, Verdict]:
        """The verdict on each of the different answers that were given."""
        right = self.right(given)
        return {value: RIGHT if value in right else self.short_of_right(value) for value in given}

    def short_of_right(self, value: Any) -> Verdict:
        """The verdict on an answer that is not right. docs/marking.md has each type's rule."""
        return WRONG

    def found_right(self, value: Any, verdict: Verdict) -> Iterable[Value]:
        """What a stored verdict says is right, in the form that `spread` takes."""
        return [value] if verdict.credit == 1 else []

    def key(self) -> object:
        """The right answer, as the reveal shows it and as `rekeyed` takes it."""
        return None

    def rekeyed(self, key: object) -> "Question":
        """This question with another right answer; raises `Invalid` if it cannot be one."""
        raise bad_value(gettext_noop("This question has no right answer to change."))

    def accepting(self, value: object) -> "Question":
        """This question with one more right answer."""
        raise bad_value(gettext_noop("This question cannot have another right answer."))

    def rejecting(self, value: object) -> "Question":
        """This question without one of its right answers."""
        raise bad_value(gettext_noop("Change the right answer of this question instead."))

    def alike(self, value: object, given: Collection[Any]) -> set[Value]:
        """Which of the answers that were given are this one, however it was written."""
        return {self.read(value)}.intersection(given)

    def typed_in(self, given: Collection[Any]) -> Collection[str]:
        """The texts that players wrote in these answers."""
        return ()

    def spelled_alike(self, text: str, texts: Collection[str]) -> set[Value]:
        """Which of some texts that players wrote are this one, however it was written."""
        return set()

    def unsettled_by(self, corrected: Any, given: Collection[Any]) -> Collection[Value]:
        """Which answers need a new verdict when this question gives way to a corrected one."""
        return given

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        """The chart of answers, of which `right` were marked right."""
        return []

    def for_room(self, spread: list[Bar], withheld: Callable[[str], bool]) -> list[Bar]:
        """The chart without anything that players wrote and that is unfit for a projector."""
        return spread

    def describe(self, value: Any) -> str:
        """An answer as a report reads it."""
        return str(value)

    def describe_marked(self, value: Any, verdict: Verdict) -> str:
        """The same, saying which of its parts were right, if it has parts."""
        return self.describe(value)

    def describe_key(self) -> str:
        return ""
