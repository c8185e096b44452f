"""A quiz of what a group has missed lately. The game that marks answers makes it."""

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from groups.gradebook.book import marked_games
from groups.periods import Period
from rooms import limits
from rooms.core.status import OPEN
from rooms.models import Group
from rooms.registry import Made, marking


def make_quiz(group: Group, period: Period, owner: User, key: str) -> Made:
    """Not of open homework, whose keys it would give away. Raises DRF's ValidationError."""
    games = marked_games(group, period).filter(uncounted=None).exclude(status__in=OPEN)
    if not (latest := games.reverse()[: limits.QUIZZES_REVISED]):
        raise ValidationError({"detail": _("There is no finished quiz to take questions from.")})
    return marking().quiz_of_missed(latest, group.name, owner, key)
