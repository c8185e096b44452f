"""Sharing a quiz: its owner offers it, and it enters a library only once it is accepted."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from quiz import library
from quiz.models import Quiz


def offer(quiz: Quiz, user: User) -> None:
    if not quiz.shared_with.contains(user):
        quiz.offered_to.add(user)


def offered_to(user: User) -> QuerySet[Quiz]:
    return user.offered_quizzes.select_related("owner").defer("words")


def known_to(user: User) -> QuerySet[Quiz]:
    """The quizzes in the user's library, and those that wait for their answer."""
    return library.visible_to(user) | Quiz.objects.filter(pk__in=user.offered_quizzes.all())


@transaction.atomic
def accept(quiz: Quiz, user: User) -> None:
    """Does nothing if the offer has been withdrawn meanwhile."""
    taken, _by_model = Quiz.offered_to.through.objects.filter(quiz=quiz, user=user).delete()
    if taken:
        quiz.shared_with.add(user)


@transaction.atomic
def end(quiz: Quiz, user: User) -> None:
    """Withdraw, decline or leave."""
    quiz.offered_to.remove(user)
    quiz.shared_with.remove(user)


def people(quiz: Quiz) -> QuerySet[User]:
    """Everyone who has been offered the quiz, and whether they have `accepted`."""
    named = User.objects.filter(Q(pk__in=quiz.shared_with.all()) | Q(pk__in=quiz.offered_to.all()))
    accepted = Exists(quiz.shared_with.filter(pk=OuterRef("pk")))
    return named.annotate(accepted=accepted).order_by("username")
