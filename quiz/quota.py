"""What a user's library adds to all that their account stores."""

from collections.abc import Mapping

from django.db.models import Q, QuerySet, Sum
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.models import User
from quiz.models import Media, Quiz, Upload
from quiz.rules.problems import Invalid, Problem
from rooms import limits
from rooms.games import quota
from rooms.registry import Stored


def stored(user: User) -> list[Stored]:
    advice = _(
        "Each goes with the last quiz or game that uses it. One that is in neither goes after "
        "%(days)d days."
    ) % {"days": limits.UPLOAD_DAYS}
    return [
        Stored(_("Quizzes"), _text(user), _("Export old ones, then delete them."), "quiz:library"),
        Stored(_("Pictures and clips"), sum(_files(user).values()), advice, "quiz:library"),
    ]


def check_space(
    user: User, files: Mapping[str, int], text: int = 0, replacing: Quiz | None = None
) -> None:
    """Raise `Invalid` if this would not fit. A change that frees space is always allowed."""
    before = _text(user) + sum(_files(user).values())
    after = _text(user, replacing) + text + sum({**_files(user, replacing), **files}.values())
    if after > before and quota.used_bytes(user) + after - before > limits.BYTES_PER_ACCOUNT:
        limit = filesizeformat(limits.BYTES_PER_ACCOUNT)
        raise Invalid([Problem((), quota.FULL, {"limit": limit})])


def check_count(user: User) -> None:
    if user.quizzes.count() >= limits.QUIZZES_PER_ACCOUNT:
        message = gettext_noop("An account can keep %(limit)d quizzes. Delete one first.")
        raise Invalid([Problem((), message, {"limit": limits.QUIZZES_PER_ACCOUNT})])


def _quizzes(user: User, without: Quiz | None) -> QuerySet[Quiz]:
    return user.quizzes.exclude(pk=without.pk) if without else user.quizzes.all()


def _text(user: User, without: Quiz | None = None) -> int:
    return int(_quizzes(user, without).aggregate(size=Sum("size", default=0))["size"])


def _files(user: User, without: Quiz | None = None) -> dict[str, int]:
    """The size of each file that the user's quizzes, games and drafts hold."""
    in_quizzes = Quiz.media.through.objects.filter(quiz__in=_quizzes(user, without))
    held = Media.objects.filter(
        Q(id__in=in_quizzes.values("media"))
        | Q(id__in=Media.games.through.objects.filter(game__owner=user).values("media"))
        | Q(id__in=Upload.objects.filter(user=user).values("media"))
    )
    return dict(held.values_list("id", "size"))
