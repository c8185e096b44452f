from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.models import User
from rooms.looks.forms import LookForm
from rooms.looks.shown import shown
from rooms.models import Look

THEMES = ("light", "dark")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest) -> HttpResponse:
    """With `preview` in a POST, the answer is the preview alone, and nothing is stored."""
    user = cast(User, request.user)
    stored = Look.objects.filter(owner=user)
    if "remove" in request.POST:
        stored.delete()
        messages.success(request, _("Your screens have the standard look again."))
        return redirect("look")
    look = stored.first() or Look(owner=user)
    context = {"is_stored": bool(look.pk), "own": shown(look, large=True), "themes": THEMES}
    posted = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = LookForm(posted[0], posted[1], instance=look)
    if "preview" in request.POST:
        if form.is_valid():
            context["own"] = shown(form.save(commit=False), large=True)
        return render(request, "rooms/parts/look_preview.html", {**context, "form": form})
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved. A screen that is already open shows it once reloaded."))
        return redirect("look")
    return render(request, "rooms/look.html", {**context, "look_form": form})
