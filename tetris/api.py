"""Replays and the results spreadsheet, for those who may see a game's results."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rooms.api.views import SEAT_TOKEN, game_for
from rooms.files import spreadsheet
from rooms.games.results import may_see_results, visible_results
from rooms.models import Game
from tetris import limits, replays
from tetris.models import Replay, ReplayPlayer
from tetris.rules.well import FIGURES
from tetris.serializers import (
    PageQuery,
    PlayersQuery,
    ReplayPageSerializer,
    ReplayPlayerSerializer,
    ReplaySerializer,
    ReplaysQuery,
)


class GameView(APIView):
    # Guests have no account: they show their seat's token.
    permission_classes = (AllowAny,)

    def game(self) -> Game:
        game = game_for(self.request, self.kwargs["code"])
        if not may_see_results(self.request, game):
            self.permission_denied(
                self.request, _("Results are for the host and those who played.")
            )
        if game.kind != "tetris":
            raise NotFound(_("That is not a Tetris game."))
        return game

    def replay(self) -> Replay:
        return get_object_or_404(self.game().replays, heat=self.kwargs["heat"])

    def query(self, serializer: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        checked = serializer(data=self.request.query_params)
        checked.is_valid(raise_exception=True)
        return dict(checked.validated_data)


def shown_players() -> QuerySet[ReplayPlayer]:
    players = ReplayPlayer.objects.filter(participant__removed=False)
    return players.select_related("participant").order_by("rank")


@extend_schema(
    parameters=[SEAT_TOKEN, ReplaysQuery], summary="List a Tetris game's replays, last first"
)
class ReplayList(GameView, generics.ListAPIView[Replay]):
    serializer_class = ReplaySerializer
    queryset = Replay.objects.none()

    def get_queryset(self) -> QuerySet[Replay]:
        heats = self.game().replays.order_by("-heat")
        if seat := self.query(ReplaysQuery).get("seat"):
            heats = heats.filter(players__participant__seat=seat)
        leaders = shown_players()[: limits.REPLAY_SEATS]
        return heats.prefetch_related(Prefetch("players", leaders, to_attr="leaders"))


@extend_schema(parameters=[SEAT_TOKEN, PlayersQuery], summary="List a replay's players by rank")
class ReplayPlayers(GameView, generics.ListAPIView[ReplayPlayer]):
    serializer_class = ReplayPlayerSerializer
    queryset = ReplayPlayer.objects.none()

    def get_queryset(self) -> QuerySet[ReplayPlayer]:
        players = shown_players().filter(replay=self.replay())
        return players.filter(participant__name__icontains=self.query(PlayersQuery)["search"])


class ReplayPage(GameView):
    @extend_schema(
        parameters=[SEAT_TOKEN, PageQuery],
        responses=ReplayPageSerializer,
        summary="One minute of a replay",
    )
    def get(self, request: Request, code: str, heat: int) -> Response:
        replay, query = self.replay(), self.query(PageQuery)
        page, pages = query["page"], replays.count_pages(replay)
        if page > pages:
            raise NotFound({"page": [_("The last page is %(last)d.") % {"last": pages}]})
        players = shown_players().filter(replay=replay)
        if "seats" in query:
            players = players.filter(participant__seat__in=query["seats"])
        seats = set(players.values_list("participant__seat", flat=True)[: limits.REPLAY_SEATS])
        return Response(
            {
                "version": replay.version,
                **replays.BOARD,
                "duration": replay.duration,
                "page": page,
                "pages": pages,
                **replays.read_page(replay, seats, page - 1),
            }
        )


def _further_columns(lines: list[dict[str, Any]]) -> Iterator[tuple[str, list[spreadsheet.Cell]]]:
    """Those that only some games have, from each player's `details`."""
    for key, heading in ("won", _("Matches won")), ("lost", _("Matches lost")):
        if any(key in line for line in lines):
            yield heading, [line.get(key) for line in lines]
    for key, part, heading in (
        ("team", "name", _("Team")),
        ("team", "rank", _("Team rank")),
        ("handicap", "sent", _("Percent of garbage sent")),
        ("handicap", "taken", _("Percent of garbage taken")),
        ("handicap", "speed", _("Percent of speed")),
    ):
        if any(key in line for line in lines):
            yield heading, [line.get(key, {}).get(part) for line in lines]


class Spreadsheet(GameView):
    @extend_schema(
        parameters=[SEAT_TOKEN],
        responses={(200, "text/csv"): OpenApiTypes.STR},
        summary="Tetris results as CSV",
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        game = self.game()
        header = [_("Rank"), _("Name"), _("Score"), _("Lines"), _("Pieces")]
        header += [_("Pieces per second"), _("Attack per minute")]
        results = visible_results(request, game).values_list(
            "rank", "participant__name", "score", "details"
        )
        rows: list[list[spreadsheet.Cell]] = [
            [rank, name, score, *map(details.get, FIGURES)]
            for rank, name, score, details in results
        ]
        for heading, cells in _further_columns([details for *_line, details in results]):
            header.append(heading)
            for row, cell in zip(rows, cells, strict=True):
                row.append(cell)
        content = spreadsheet.to_csv([header, *rows], spreadsheet.dialect_for(request))
        return spreadsheet.download(content, f"tetris-{game.code}.csv", spreadsheet.CSV)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # A client that accepts only CSV gets it; errors are JSON either way.
        return super().perform_content_negotiation(request, force=True)


urlpatterns = [
    path("api/games/<str:code>/replays/", ReplayList.as_view(), name="api-replays"),
    path("api/games/<str:code>/replays/<int:heat>/", ReplayPage.as_view(), name="api-replay"),
    path(
        "api/games/<str:code>/replays/<int:heat>/players/",
        ReplayPlayers.as_view(),
        name="api-replay-players",
    ),
    path("api/games/<str:code>/tetris.csv", Spreadsheet.as_view(), name="api-csv"),
]
