"""How a member stands with each open homework, for their own page."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django import template
from django.db.models import Exists, OuterRef

from quiz.live.homework import times
from quiz.models import Attempt
from rooms.machine import clock
from rooms.models import Game, Member, Participant

register = template.Library()


@dataclass(frozen=True)
class Assignment:
    # Only while it is still to come.
    opens: datetime | None
    deadline: datetime | None
    is_late: bool
    started: bool
    handed_in: bool


@register.simple_tag(takes_context=True)
def assignment(context: template.RequestContext, game: Game, member: Member) -> Assignment | None:
    """All of a page's are read at once, so that its queries do not grow with them."""
    if not game.waits_for_members:
        return None
    known = vars(context.request)
    if "assignments" not in known:
        known["assignments"] = _assignments(member)
    found: Assignment | None = known["assignments"].get(game.pk)
    return found


def _assignments(member: Member) -> dict[int, Assignment]:
    games = Game.objects.open().filter(group=member.group_id, kind="quiz", options__pace="self")
    seats = Participant.objects.filter(member=member, removed=False)
    own = Exists(seats.filter(game=OuterRef("game"), seat=OuterRef("seat")))
    attempts = Attempt.objects.filter(own, game__in=games).order_by("number")
    handed_in = dict(attempts.values_list("game", "handed_in"))
    wall, found = clock.wall_ms(), {}
    for pk, options, state in games.values_list("pk", "options", "saved__state"):
        schedule = times.as_saved(options, state)
        deadline = schedule.deadline_of(None, member.pk)
        found[pk] = Assignment(
            opens=None if schedule.has_opened(wall) else _moment(schedule.opens),
            deadline=_moment(deadline),
            is_late=deadline is not None and deadline < wall,
            started=pk in handed_in,
            handed_in=handed_in.get(pk, False),
        )
    return found


def _moment(milliseconds: float | None) -> datetime | None:
    return None if milliseconds is None else datetime.fromtimestamp(milliseconds / 1000, UTC)
