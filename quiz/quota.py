"""How much one account may store."""

from collections.abc import Mapping

from django.db.models import Q, Sum
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext_noop

from accounts.models import User
from quiz.models import Media, Quiz, Upload
from quiz.rules.problems import Invalid, Problem
from rooms import limits


def used_bytes(user: User, files: Mapping[str, int] = {}, replacing: Quiz | None = None) -> int:
    """The user's text and media, as it would be with `files` (sizes by id) and without a quiz."""
    quizzes = user.quizzes.exclude(pk=replacing.pk) if replacing else user.quizzes.all()
    held = Media.objects.filter(
        Q(id__in=Quiz.media.through.objects.filter(quiz__in=quizzes).values("media"))
        | Q(id__in=Media.games.through.objects.filter(game__owner=user).values("media"))
        | Q(id__in=Upload.objects.filter(user=user).values("media"))
    )
    text: int = quizzes.aggregate(size=Sum("size", default=0))["size"]
    return text + sum({**dict(held.values_list("id", "size")), **files}.values())


def check_space(
    user: User, files: Mapping[str, int], text: int = 0, replacing: Quiz | None = None
) -> None:
    """Raise `Invalid` if this would not fit. A change that frees space is always allowed."""
    if used_bytes(user, files, replacing) + text > max(limits.BYTES_PER_ACCOUNT, used_bytes(user)):
        message = gettext_noop("An account can store %(limit)s. Delete a quiz or a game first.")
        raise Invalid([Problem((), message, {"limit": filesizeformat(limits.BYTES_PER_ACCOUNT)})])


def check_count(user: User) -> None:
    if user.quizzes.count() >= limits.QUIZZES_PER_ACCOUNT:
        message = gettext_noop("An account can keep %(limit)d quizzes. Delete one first.")
        raise Invalid([Problem((), message, {"limit": limits.QUIZZES_PER_ACCOUNT})])
