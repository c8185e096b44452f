"""A member picks their name and gives their PIN, behind the group's link or a game's code."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from rooms.core.errors import Refusal
from rooms.games import remembered
from rooms.games.guesses import play_path
from rooms.games.signing_in import Entrance, clean_member_name
from rooms.models import Game, Group
from rooms.views import by_code, form_page

# With more than two classes' worth, typing the first letters is quicker than looking.
MOST_BUTTONS = 80


@form_page
def by_link(request: HttpRequest, key: str) -> HttpResponse:
    entrance = Entrance(get_object_or_404(Group, key=key))
    return _sign_in(request, entrance, reverse("groups:home", args=[key]))


@form_page
@by_code
def by_game(request: HttpRequest, game: Game) -> HttpResponse:
    if game.group is None:
        raise Http404
    hosting = request.GET.get("view") == "host"
    onward = reverse("host", args=[game.code]) if hosting else play_path(game.code)
    # The room's page need not ask who they are again.
    return _sign_in(request, Entrance(game.group, game), f"{onward}#member")


def _sign_in(request: HttpRequest, entrance: Entrance, onward: str) -> HttpResponse:
    group, sent = entrance.group, request.POST
    response: HttpResponse
    if "forget" in sent:
        response = redirect(request.get_full_path())
        remembered.forget(request, response, group.pk)
        return response
    context: dict[str, Any] = {"entrance": entrance, "onward": onward, "typed": sent.get("name")}
    try:
        if "name" in sent:
            context |= _asking_for_pin(entrance, sent["name"])
        if "name" in sent and "pin" in sent:
            member = entrance.sign_in(sent["name"], sent["pin"])
            response = redirect(onward)
            remembered.forget(request, response, group.pk)
            remembered.remember(request, response, member)
            return response
    except Refusal as refusal:
        context["problem"] = str(refusal)
    if "name" not in context:
        names = list(group.members.values_list("name", flat=True)) if entrance.lists_names else []
        context["buttons" if len(names) <= MOST_BUTTONS else "suggestions"] = names
        context["known"] = remembered.member_of(request, group.pk)
    response = render(request, "groups/sign_in.html", context)
    add_never_cache_headers(response)
    return response


def _asking_for_pin(entrance: Entrance, typed: str) -> dict[str, Any]:
    member = entrance.find(typed)
    if member and member.pin:
        return {"name": member.name}
    if member:
        entrance.check_open()
    else:
        entrance.check_newcomer(typed)
    name = member.name if member else clean_member_name(typed)
    return {"name": name, "first_time": True, "newcomer": member is None}
