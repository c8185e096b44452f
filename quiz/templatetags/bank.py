from django import template

from accounts.models import User
from quiz.bank import flagging
from rooms.models import Game

register = template.Library()


@register.simple_tag
def bank_flags(host: User, game: Game) -> list[bool]:
    return flagging.in_game(host, game)


@register.inclusion_tag("quiz/bank/flag.html", takes_context=True)
def flag_button(context: template.Context, flags: list[bool], number: int) -> dict[str, object]:
    """A draw has no slides, so a question's number follows from its index."""
    index = number - 1
    return {"game": context["game"], "number": number, "index": index, "flagged": flags[index]}
