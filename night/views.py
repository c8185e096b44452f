from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from night.games import playable
from rooms.forms import SettingsForm


@login_required
@require_safe
def settings_fields(request: HttpRequest, kind: str) -> HttpResponse:
    """A game's settings, for the dialog that adds it to a line-up."""
    if kind not in playable():
        raise Http404
    game_type = playable()[kind]
    form = SettingsForm(game_type, cast(User, request.user))
    form.presets = [preset for preset in form.presets if preset.for_nights]
    return render(request, "night/settings.html", {"type": game_type, "form": form})
