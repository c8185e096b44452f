"""Sealed media for anyone in the room, the report for the host, and a player's own answers."""

from collections.abc import Callable
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import User
from quiz import idempotency, media
from quiz.live import alone, export, missed, overview, report, seals
from quiz.live.played import Played
from quiz.rules import sealing
from rooms.api.views import game_for
from rooms.files import spreadsheet
from rooms.games import member_seats, results
from rooms.models import Content, Game, Group
from rooms.views import ROWS_PER_PAGE, by_code

EXPORTS: dict[str, tuple[Callable[..., bytes], str]] = {
    "csv": (export.as_csv, spreadsheet.CSV),
    "xlsx": (export.as_xlsx, spreadsheet.XLSX),
}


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
    played, pages = _hosted(request, game), request.GET
    # A former host keeps the report, but not the register.
    group = (
        Group.objects.hosted_by(request.user).filter(pk=game.group_id).first()
        if game.group_id
        else None
    )
    context = {
        "game": game,
        "absent": member_seats.missing(game, group) if group else [],
        "report": overview.build(played, pages.get("page"), pages.get("questions")),
        "key": idempotency.new_key(),
    }
    return render(request, "quiz/report/report.html", context)


@login_required
@require_safe
@by_code
def player_page(request: HttpRequest, game: Game, seat: int) -> HttpResponse:
    return _answers(request, _hosted(request, game), seat, hosts=True)


@login_required(redirect_field_name=None)
@require_POST
@by_code
def quiz_of_missed(request: HttpRequest, game: Game) -> HttpResponse:
    _hosted(request, game)
    user, key = cast(User, request.user), idempotency.key_of(request)
    try:
        return redirect(missed.make_quiz([game], game.title, user, key).url)
    except ValidationError as error:
        messages.error(request, cast(dict[str, str], error.detail)["detail"])
        return redirect("quiz:report", game.code)


@extend_schema(exclude=True)
class Export(APIView):
    """An API view, so that a script's token works as well as a browser's cookie."""

    def get(self, request: Request, code: str, kind: str) -> HttpResponse:
        game = game_for(request, code)
        write, content_type = EXPORTS[kind]
        arguments = [spreadsheet.dialect_for(request)] if kind == "csv" else []
        if kind == "csv" and "said" in request.GET:
            write = export.said_as_csv
        content = report.make(write, report.Source.read(_hosted(request, game)), *arguments)
        return spreadsheet.download(content, f"{game.title} {game.code}.{kind}", content_type)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


@require_safe
@by_code
def own_answers(request: HttpRequest, game: Game) -> HttpResponse:
    played = _played(game)
    seat = results.own_seats(request, game).first()
    if seat is None:
        raise PermissionDenied(_("This page is for those who played."))
    if played.alone and game.is_open:
        raise PermissionDenied(_("Your answers will be here once this has closed for everyone."))
    return _answers(request, played, seat.seat, hosts=False)


def _answers(request: HttpRequest, played: Played, seat: int, *, hosts: bool) -> HttpResponse:
    if not played.seats().filter(seat=seat).exists():
        raise Http404(_("That player has no answers in this game."))
    own = report.build(report.Source.read(played, [seat], anonymous=False))
    [line] = own.lines
    rows = list(zip(own.columns, line.marks, line.asked, strict=True))
    if played.lent:
        rows = [(column, mark, asked) for column, mark, asked in rows if asked]
    context = {
        "game": played.game,
        "hosts": hosts,
        "line": line,
        "page": Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "has_points": own.has_points and not played.lent,
        "point": own.point,
    }
    return render(request, "quiz/report/answers.html", context)


def check_is_quiz(game: Game) -> None:
    if game.kind != "quiz":
        raise Http404(_("That game is not a quiz."))


def _played(game: Game) -> Played:
    if played := Played.of(game):
        return played
    raise Http404(_("That game is not a quiz."))


def _hosted(request: HttpRequest, game: Game) -> Played:
    played = _played(game)
    if not game.is_readable_by(request.user):
        raise PermissionDenied(_("The report is for the game’s host."))
    return played
