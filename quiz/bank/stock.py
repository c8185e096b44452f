"""How much of each topic a host has left."""

from dataclasses import dataclass
from random import Random

from accounts.models import User
from quiz.bank import history, languages
from quiz.bank.topics import TOPICS


@dataclass(frozen=True)
class Stock:
    name: str
    title: str
    emoji: str
    endless: bool
    # Without those that the host has flagged. An endless topic has neither count.
    questions: int | None = None
    new: int | None = None


def of(host: User, code: str) -> list[Stock]:
    """In one language. Raises `CannotDraw`."""
    past, language = history.of(host), languages.find(code)
    stocks = []
    for name, topic in TOPICS.items():
        counts: tuple[int, ...] = ()
        if not topic.endless:
            ids = {entry.id for entry in topic.entries(language, Random())}
            ids.difference_update(past.flagged)
            counts = len(ids), len(ids.difference(past.had))
        stocks.append(Stock(name, str(topic.title), topic.emoji, topic.endless, *counts))
    return stocks
