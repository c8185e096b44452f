"""What a host keeps from the room, and lets through, of all that people wrote."""

from collections.abc import Iterable
from typing import NamedTuple

from .opinions import Entries, key_of
from .turn import Turn


class Choices(NamedTuple):
    hidden: tuple[str, ...]
    approved: tuple[str, ...]


def on_answer(turn: Turn, text: str, *, show: bool) -> Choices:
    """Show or hide a typed answer, however it is spelled."""
    question = turn.question
    alike = question.spelled_alike(text, turn.hidden)
    hidden = tuple(other for other in turn.hidden if other not in alike)
    if not show and question.spelled_alike(text, question.typed_in(turn.given)):
        hidden += (text,)
    return Choices(hidden, turn.approved)


def on_entries(turn: Turn, texts: Iterable[str], *, show: bool) -> Choices:
    """Show or hide these entries, and all that count as the same, now and when they come."""
    opinions = turn.opinions
    assert isinstance(opinions, Entries)
    question = opinions.question
    named = {
        key: text
        for text in texts
        if (entry := opinions.entries.get(key := key_of(question, text)))
        and text in (*entry.spellings, entry.approved)
    }
    hidden = tuple(text for text in turn.hidden if key_of(question, text) not in named)
    approved = tuple(text for text in turn.approved if key_of(question, text) not in named)
    if show:
        return Choices(hidden, (*approved, *named.values()))
    return Choices((*hidden, *named.values()), approved)
