"""The admins' pages for making, keeping and restoring backups."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from config.backups import orders, restoring, shelf
from config.findings import missing_media
from config.serving import restart
from rooms.machine import disk
from rooms.views import form_page

View = Callable[..., HttpResponseBase]


class PieceForm(forms.Form):
    upload = forms.SlugField(max_length=64)
    name = forms.CharField()
    offset = forms.IntegerField(min_value=0)
    size = forms.IntegerField(min_value=0)


def for_the_operator(view: View) -> View:
    """A backup holds every account, and the key with which to be any of them."""

    @login_required
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_superuser:
            raise PermissionDenied(_("Backups are for whoever runs this site."))
        try:
            return view(request, **kwargs)
        except CommandError as error:
            messages.error(request, str(error))
            return redirect("backups:index")

    return guarded


@form_page
@for_the_operator
def index(request: HttpRequest) -> HttpResponseBase:
    if request.method == "POST":
        shelf.make()
        messages.success(request, _("The backup is made. Download it, and keep it somewhere else."))
        if missing := missing_media():
            messages.warning(request, missing)
        return redirect("backups:index")
    context = {"embedded": settings.EMBEDDED_DATABASE, "backups": shelf.backups()}
    return render(request, "backups/index.html", context)


@require_safe
@for_the_operator
def download(request: HttpRequest, name: str) -> HttpResponseBase:
    path = _find(name).path
    tag = f'"{path.stat().st_mtime_ns}"'
    # It is compressed already, and gzip would draw all of it into memory.
    headers = {"ETag": tag, "Content-Encoding": "identity"}
    return FileResponse(path.open("rb"), as_attachment=True, headers=headers)


@require_POST
@for_the_operator
def upload(request: HttpRequest) -> HttpResponseBase:
    form = PieceForm(request.GET)
    broken = _("Part of the file did not arrive. Choose it again.")
    if not form.is_valid():
        return JsonResponse({"detail": broken}, status=400)
    piece = form.cleaned_data
    try:
        file = shelf.receive(piece["upload"], request.body, piece["offset"], piece["size"])
    except shelf.PieceMissing:
        return JsonResponse({"detail": broken}, status=400)
    except disk.Full as full:
        return JsonResponse({"detail": str(full)}, status=413)
    if file is None:
        return JsonResponse({})
    try:
        restoring.look_into(file, called=piece["name"])
    except CommandError as error:
        file.unlink()
        return JsonResponse({"detail": str(error)}, status=400)
    backup = shelf.add(file, piece["name"])
    return JsonResponse({"next": reverse("backups:restore", args=[backup.name])})


@form_page
@for_the_operator
def delete(request: HttpRequest, name: str) -> HttpResponseBase:
    backup = _find(name)
    if request.method != "POST":
        return render(request, "backups/delete.html", {"backup": backup})
    try:
        backup.path.unlink()
    except PermissionError:
        messages.error(request, _("That file is in use. Try again when its download is done."))
    else:
        messages.success(request, _("The backup has been deleted."))
    return redirect("backups:index")


@form_page
@for_the_operator
def restore(request: HttpRequest, name: str) -> HttpResponseBase:
    backup = _find(name)
    contents = restoring.look_into(backup.path, called=backup.path.name)
    if request.method == "POST" and restart.is_possible():
        order = orders.place(backup)
        restart.soon()
        # Not a redirect: the server will be gone before the browser could follow it.
        return render(request, "backups/restoring.html", {"order": order})
    context = {"backup": backup, "contents": contents, "possible": restart.is_possible()}
    return render(request, "backups/restore.html", context)


@require_safe
@never_cache
def outcome(request: HttpRequest, ticket: UUID) -> HttpResponseBase:
    order = orders.latest()
    if order is None or order.ticket != ticket:
        raise Http404
    if not order.started:
        return render(request, "backups/restoring.html", {"order": order}, status=202)
    return render(request, "backups/outcome.html", {"order": order})


def _find(name: str) -> shelf.Backup:
    if backup := shelf.find(name):
        return backup
    raise Http404
