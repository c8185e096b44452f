"""Sealed media for anyone in the room, the report for the host, and a player's own answers."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from quiz import media
from quiz.live import alone, export, report, seals
from quiz.rules import sealing
from rooms.api.views import game_for
from rooms.files import spreadsheet
from rooms.games import results
from rooms.models import Content, Game
from rooms.views import ROWS_PER_PAGE, by_code

EXPORTS = {"csv": (export.as_csv, spreadsheet.CSV), "xlsx": (export.as_xlsx, spreadsheet.XLSX)}


@require_safe
def sealed(request: HttpRequest, code: str, index: int, ticket: str) -> HttpResponse:
    part = request.GET.get("only", "")
    if part not in seals.PARTS or not constant_time_compare(
        ticket, seals.media_ticket(code, index)
    ):
        raise Http404
    try:
        box = seals.sealed_media(code, index, part)
    except Content.DoesNotExist:
        raise Http404 from None
    headers = {
        # A shared cache in front of a large room may keep it: without the key it is noise.
        "Cache-Control": "public, max-age=3600, immutable",
        "ETag": f'"{sealing.fingerprint(box)}"',
        **media.UNCOMPRESSED,
    }
    return HttpResponse(box, "application/octet-stream", headers=headers)


@require_safe
def file(request: HttpRequest, code: str, id_: str, ticket: str) -> HttpResponse:
    """A picture or a clip of a question that the room has put to one player."""
    if not constant_time_compare(ticket, alone.file_ticket(code, id_)):
        raise Http404
    held = Game.objects.filter(code=code, quiz_media=id_).exists()
    if not (held and (found := media.load_for_phones([id_]).get(id_))):
        raise Http404
    headers = {"Cache-Control": "private, max-age=86400, immutable", **media.UNCOMPRESSED}
    return HttpResponse(found.data, found.type, headers=headers | {"ETag": f'"{id_}"'})


@login_required
@require_safe
@by_code
def report_page(request: HttpRequest, game: Game) -> HttpResponse:
    source = _hosts_source(request, game)
    page = Paginator(range(len(source.names)), ROWS_PER_PAGE).get_page(request.GET.get("page"))
    part = slice(max(page.start_index() - 1, 0), page.end_index())
    context = {"game": game, "page": page, "report": report.make(report.build, source, part)}
    return render(request, "quiz/report/report.html", context)


@extend_schema(exclude=True)
class Export(APIView):
    """An API view, so that a script's token works as well as a browser's cookie."""

    def get(self, request: Request, code: str, kind: str) -> HttpResponse:
        game = game_for(request, code)
        write, content_type = EXPORTS[kind]
        if kind == "csv" and "said" in request.GET:
            write = export.said_as_csv
        content = report.make(write, _hosts_source(request, game))
        return spreadsheet.download(content, f"{game.title} {game.code}.{kind}", content_type)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


@require_safe
@by_code
def own_answers(request: HttpRequest, game: Game) -> HttpResponse:
    check_is_quiz(game)
    seat = results.own_seats(request, game).first()
    if seat is None:
        raise PermissionDenied(_("This page is for those who played."))
    seats = game.participants.filter(pk=seat.pk)
    own = report.build(report.Source.read(game, seats, anonymous=False))
    [line] = own.lines
    rows = list(zip(own.columns, line.marks, strict=True))
    page = Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "game": game,
        "line": line,
        "page": page,
        "has_points": own.has_points,
        "point": own.point,
    }
    return render(request, "quiz/report/answers.html", context)


def check_is_quiz(game: Game) -> None:
    if game.kind != "quiz":
        raise Http404(_("That game is not a quiz."))


def _hosts_source(request: HttpRequest, game: Game) -> report.Source:
    check_is_quiz(game)
    if game.owner_id != request.user.pk:
        raise PermissionDenied(_("The report is for the game’s host."))
    return report.Source.read(game, game.participants.all())
