"""Drawing a quiz from the bank. Nothing here needs the database."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from quiz.bank import languages, picking, timing
from quiz.bank.entries import CannotDraw, Entry
from quiz.bank.generated import pictures
from quiz.bank.topics import TOPICS
from quiz.rules import document
from quiz.rules.questions import Question
from quiz.rules.questions.options import WithRightOptions
from rooms.core.draws import MIXED

LONGEST_ROUND = 20
# A sheet that a table can fill in before it wants to hear some answers.
LONGEST_SHEET = 8
MOST_IN_TITLE = 3


@dataclass(frozen=True)
class Wanted:
    questions: int
    # Names with commas between. Without any, it is a mix of all.
    topics: str = ""
    level: str = MIXED
    language: str = ""
    # Whether each round is an answer sheet, with a topic of its own.
    sheets: bool = False

    @property
    def named(self) -> list[str]:
        names = (name.strip().lower() for name in self.topics.split(","))
        return [name for name in dict.fromkeys(names) if name]


@dataclass(frozen=True)
class History:
    had: Mapping[str, picking.Recency] = field(default_factory=dict)
    flagged: Collection[str] = frozenset()


class Drawn(document.Quiz, kw_only=True):
    """What a game freezes. Whoever does not care where it came from reads it as any other quiz."""

    # The entry of each question.
    entries: list[str]
    # How many of them the host or the group had had before.
    repeats: int

    def as_file(self) -> document.Quiz:
        return document.Quiz(
            title=self.title,
            description=self.description,
            rounds=self.rounds,
            media=pictures.load(self.media_ids()),
        )

    def notes(self) -> list[str]:
        """For the host."""
        message = ngettext(
            "This choice is running out: %(count)d question has come up before, longest ago.",
            "This choice is running out: %(count)d questions have come up before, longest ago.",
            self.repeats,
        )
        return [message % {"count": self.repeats}] if self.repeats else []


def draw(wanted: Wanted, history: History, random: Random) -> Drawn:
    """Raises `CannotDraw`."""
    entries = candidates(wanted, history.flagged, random)
    even = bool(wanted.named)
    if wanted.sheets and not even:
        entries, even = _few_topics(entries, wanted.questions, history, random), True
    picked = picking.pick(entries, wanted.questions, history.had, random, even=even)
    rounds = list(_rounds(picking.warming_up(picked, random), wanted.sheets))
    forms: dict[str, int] = {}
    return Drawn(
        title=title(wanted),
        description=_credit(picked),
        rounds=[
            document.Round(title=name, questions=[_ask(each, forms, random) for each in part])
            for name, part in rounds
        ],
        entries=[entry.id for _name, part in rounds for entry in part],
        repeats=sum(entry.id in history.had for entry in picked),
    )


def candidates(wanted: Wanted, flagged: Collection[str], random: Random) -> list[Entry]:
    """Enough entries for a draw, or `CannotDraw`."""
    language = languages.find(wanted.language)
    entries: list[Entry] = []
    for name in _topics(wanted):
        found = TOPICS[name].entries(language, random)
        if wanted.named and not found:
            there = (other for other, topic in TOPICS.items() if topic.entries(language, random))
            message = _("The bank does not have %(topic)s in that language. It has: %(topics)s.")
            raise CannotDraw("topics", message % {"topic": name, "topics": ", ".join(there)})
        entries += [
            entry
            for entry in found
            if wanted.level in (MIXED, entry.level) and entry.id not in flagged
        ]
    if not _suffice(entries, wanted.questions):
        message = ngettext(
            "The bank has only %(count)d such question. Ask for fewer, or widen the choice.",
            "The bank has only %(count)d such questions. Ask for fewer, or widen the choice.",
            len(entries),
        )
        raise CannotDraw("questions", message % {"count": len(entries)})
    return entries


def title(wanted: Wanted) -> str:
    if 0 < len(wanted.named) <= MOST_IN_TITLE:
        return " · ".join(str(TOPICS[name].title) for name in wanted.named)
    return _("Surprise quiz")


def _topics(wanted: Wanted) -> list[str]:
    for name in wanted.named:
        if name not in TOPICS:
            message = _("There is no topic “%(name)s”. The bank has: %(topics)s.")
            raise CannotDraw("topics", message % {"name": name, "topics": ", ".join(TOPICS)})
    return wanted.named or [
        name for name, topic in TOPICS.items() if topic.for_children or wanted.level != "children"
    ]


def _suffice(entries: list[Entry], count: int) -> bool:
    return len(entries) >= count or any(entry.endless for entry in entries)


def _few_topics(entries: list[Entry], count: int, history: History, random: Random) -> list[Entry]:
    """Those of one topic for each sheet, from the topics that can best fill one afresh."""
    fresh = dict.fromkeys((entry.topic for entry in entries), 0)
    for entry in entries:
        fresh[entry.topic] += entry.id not in history.had
    ranked = sorted(fresh, key=lambda name: (-min(fresh[name], LONGEST_SHEET), random.random()))
    chosen = ranked[: ceil(count / LONGEST_SHEET)]
    few = [entry for entry in entries if entry.topic in chosen]
    return few if _suffice(few, count) else entries


def _rounds(entries: list[Entry], sheets: bool) -> Iterator[tuple[str, list[Entry]]]:
    if not sheets:
        yield from (("", part) for part in picking.evenly(entries, LONGEST_ROUND))
        return
    for topic in dict.fromkeys(entry.topic for entry in entries):
        own = [entry for entry in entries if entry.topic == topic]
        for part in picking.evenly(own, LONGEST_SHEET):
            yield str(TOPICS[topic].title), part


def _ask(entry: Entry, forms: dict[str, int], random: Random) -> Question:
    """`forms` has the one last used for each entry, so that a second use takes another."""
    forms[entry.id] = forms.get(entry.id, random.randrange(len(entry.forms))) + 1
    question = entry.forms[forms[entry.id] % len(entry.forms)](random)
    # A game may shuffle again, but a file, a print-out and a game that does not need it here.
    if isinstance(question, WithRightOptions):
        question = question.arranged(question.layout(random))
    return replace(question, seconds=timing.seconds_for(question, entry))


def _credit(entries: list[Entry]) -> str:
    """It travels with a copy or a file."""
    topics = {entry.topic for entry in entries}
    places = not topics.isdisjoint(["flags", "outlines", "capitals"])
    credits = [
        (True, _("From Game Night’s question bank.")),
        (
            not all(TOPICS[name].endless for name in topics),
            _("Its written questions are model-written and model-checked."),
        ),
        ("flags" in topics, _("Flags: flag-icons, © Panayiotis Lipiridis, MIT licence.")),
        ("outlines" in topics, _("Outlines: Natural Earth.")),
        (places, _("Names of places: Unicode CLDR.")),
        (places, _("Capitals and continents: countries-list, © Annexare Studio, MIT licence.")),
        ("elements" in topics, _("Elements: periodictable, by Paul Kienzle.")),
    ]
    return " ".join(sentence for applies, sentence in credits if applies)
