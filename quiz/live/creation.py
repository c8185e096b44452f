"""Choosing a quiz for a game, and freezing it."""

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import library, missing, samples
from quiz.bank import games as bank
from quiz.live.homework import times
from quiz.models import Quiz
from quiz.rules.document import Invalid
from quiz.rules.homework.schedule import check_times
from quiz.rules.problems import Foul
from quiz.rules.settings import MAX_TEAM_NAME, MAX_TEAMS, MIN_TEAMS, Settings
from rooms.core.direction import isolate
from rooms.core.draws import DRAWN
from rooms.machine import clock
from rooms.registry import Prepared

# The form lists the latest; any other can be played from the library.
LISTED_QUIZZES = 200


def choices(user: User) -> dict[str, list[tuple[object, str]]]:
    """The user's quizzes by id, the bank, and the samples that they have no copy of, as -1 and on.

    Shared quizzes come last. The first is played unasked, so it is never someone else's to change.
    """
    playable = library.visible_to(user).filter(question_count__gt=0)
    listed = playable.values_list("id", "title", "unfinished_count", "owner__username")
    own = [
        (id_, library.title_without(title, unfinished))
        for id_, title, unfinished, _name in listed.filter(owner=user)[:LISTED_QUIZZES]
    ]
    label = _("%(title)s, shared by %(name)s")
    shared = [
        (
            id_,
            label
            % {"title": isolate(library.title_without(title, unfinished)), "name": isolate(name)},
        )
        for id_, title, unfinished, name in listed.exclude(owner=user)[:LISTED_QUIZZES]
    ]
    titles = {title for _id, title in own}
    offered = [
        (-number, _("Sample: %(title)s") % {"title": isolate(sample.title)})
        for number, sample in enumerate(samples.all_samples().values(), 1)
        if sample.title not in titles
    ]
    drawn = (DRAWN, _("New questions from the bank"))
    return {"quiz": [*own, drawn, *offered, *shared], **bank.choices()}


def warnings(game_id: int) -> list[str]:
    return [*missing.in_game(game_id), *bank.warnings(game_id)]


def prepare(settings: Settings, user: User) -> Prepared:
    if settings.has_sheets and settings.anonymous:
        message = _("An answer sheet has its team’s name on it, so it cannot be anonymous.")
        raise ValidationError({"anonymous": [message]})
    if settings.is_homework:
        _check_homework(settings)
    if settings.teams == "own":
        if settings.has_sheets:
            raise ValidationError({"teams": [_("With answer sheets, a team shares one phone.")]})
        _check_teams(settings.team_list)
    if settings.quiz == DRAWN:
        return bank.prepare(settings, user, sheets=settings.has_sheets)
    quiz = _find(settings.quiz, user)
    if quiz is None:
        raise ValidationError({"quiz": [_("You have no quiz with that id.")]})
    document = library.to_document(quiz)
    if not document.questions():
        if quiz.unfinished_count:
            raise ValidationError({"quiz": [_("None of this quiz’s questions is finished yet.")]})
        raise ValidationError({"quiz": [_("This quiz has no questions yet.")]})
    if problem := next(document.problems(), None):
        raise ValidationError({"quiz": [problem.sentence(_)]})
    return Prepared(document.title, document)


def _find(quiz_id: int, user: User) -> Quiz | None:
    ready_made = list(samples.all_samples().values())
    if not 0 < -quiz_id <= len(ready_made):
        return library.visible_to(user).filter(pk=quiz_id).first()
    try:
        return samples.copy_to_play(ready_made[-quiz_id - 1], user)
    except Invalid as invalid:
        raise ValidationError({"quiz": [invalid.problems[0].sentence(_)]}) from invalid


def _check_homework(settings: Settings) -> None:
    if settings.anonymous:
        message = _("Each pupil’s answers are kept for them, so they cannot be anonymous.")
        raise ValidationError({"anonymous": [message]})
    if settings.teams != "off":
        raise ValidationError({"teams": [_("At their own speed, everyone works alone.")]})
    schedule, wall = times.as_set(settings), clock.wall_ms()
    for name, deadline in {"opens": None, "deadline": schedule.deadline}.items():
        try:
            check_times(schedule.opens, deadline, wall)
        except Foul as foul:
            raise ValidationError({name: [_(foul.message)]}) from foul


def _check_teams(names: list[str]) -> None:
    distinct = len({name.casefold() for name in names}) == len(names)
    short = all(len(name) <= MAX_TEAM_NAME for name in names)
    if not (distinct and short and MIN_TEAMS <= len(names) <= MAX_TEAMS):
        message = _(
            "Give %(least)d to %(most)d different names of up to %(length)d characters, "
            "with commas between."
        ) % {"least": MIN_TEAMS, "most": MAX_TEAMS, "length": MAX_TEAM_NAME}
        raise ValidationError({"team_names": [message]})
