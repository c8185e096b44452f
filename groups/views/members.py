"""What a member finds behind the group's link."""

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms.games.group_access import for_members
from rooms.games.guesses import play_path
from rooms.models import Game, Member

GAMES_PER_PAGE = 20


@require_safe
@for_members
def home(request: HttpRequest, member: Member) -> HttpResponse:
    games = Game.objects.filter(group=member.group_id, parent=None)
    hosted = games.open().filter(owner__hosted_groups=member.group_id)
    in_use = Exists(Game.objects.current().filter(pk=OuterRef("pk")))
    waiting = [
        (game, play_path(game.code))
        for game in hosted.annotate(in_use=in_use)
        if game.in_use or game.type.waits_for_members(game.chosen)
    ]
    seats = member.seats.filter(removed=False)
    played = games.filter(pk__in=seats.values("game")).exclude(pk__in=games.open())
    page = Paginator(played, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "groups/home.html", {"member": member, "open": waiting, "played": page})
