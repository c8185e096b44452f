"""A quiz of what a group has missed lately. The game that marks answers makes it."""

from accounts.models import User
from groups.gradebook.book import marked_games
from groups.periods import Period
from rooms import limits
from rooms.models import Group
from rooms.registry import Made, marking


def make_quiz(group: Group, period: Period, owner: User, key: str) -> Made:
    """Raises DRF's ValidationError."""
    games = marked_games(group, period).filter(uncounted=None).reverse()
    return marking().quiz_of_missed(games[: limits.QUIZZES_REVISED], group.name, owner, key)
