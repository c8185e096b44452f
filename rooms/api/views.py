from typing import Any, cast

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, PolymorphicProxySerializer, extend_schema
from rest_framework import exceptions, mixins, status, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from rooms.api.serializers import (
    FilterSerializer,
    GameSerializer,
    NewGameSerializer,
    PictureSerializer,
    ResultsSerializer,
    new_game_serializers,
)
from rooms.core import tokens
from rooms.core.errors import Refusal
from rooms.files import pictures
from rooms.files.images import BadImage
from rooms.games import guesses, lobby, results
from rooms.games.placings import Placings
from rooms.models import Game

SEAT_TOKEN = OpenApiParameter(
    "X-Seat-Token", location=OpenApiParameter.HEADER, description="The token from the welcome."
)


def game_for(request: Request, code: str) -> Game:
    """For any API view that takes a game's code."""
    try:
        return guesses.find_game(request, code)
    except Refusal as refusal:
        raise exceptions.Throttled(detail=str(refusal)) from refusal


class GameViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Game]):
    queryset = Game.objects.all()
    serializer_class = GameSerializer
    lookup_field = "code"

    def get_permissions(self) -> list[BasePermission]:
        return [IsAuthenticated() if self.action in ("create", "destroy") else AllowAny()]

    def get_object(self) -> Game:
        return game_for(self.request, self.kwargs["code"])

    def get_queryset(self) -> QuerySet[Game]:
        wanted = FilterSerializer(data=self.request.query_params)
        wanted.is_valid(raise_exception=True)
        mine, public = Game.objects.involving(self.request.user), Game.objects.listed()
        either = Game.objects.filter(Q(pk__in=mine) | Q(pk__in=public))
        return {"mine": mine, "public": public}.get(wanted.validated_data.get("only"), either)

    @extend_schema(parameters=[FilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """The games that you created or played in, and open games that are marked public."""
        return super().list(request, *args, **kwargs)

    @extend_schema(
        request=PolymorphicProxySerializer("NewGame", new_game_serializers(), "game"),
        responses={201: GameSerializer},
    )
    def create(self, request: Request) -> Response:
        """Create a game. Its settings stand beside `game`, and have defaults."""
        new = NewGameSerializer(data=request.data)
        new.is_valid(raise_exception=True)
        kind, public = new.validated_data["game"], new.validated_data["public"]
        settings = cast(dict[str, Any], request.data).copy()
        for name in (*new.fields, "csrfmiddlewaretoken"):
            settings.pop(name, None)
        user = cast(User, request.user)
        group = lobby.chosen_group(user, new.validated_data["group"])
        game = lobby.create_game(user, kind, settings, public=public, group=group)
        return Response(GameSerializer(game).data, status.HTTP_201_CREATED)

    def destroy(self, request: Request, code: str) -> Response:
        """End a game if it is running, and delete it with its guests' data."""
        game = self.get_object()
        if game.owner_id != request.user.pk:
            self.permission_denied(request, _("Only the game's host can delete it."))
        lobby.delete_game(game.pk)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(parameters=[SEAT_TOKEN], responses=ResultsSerializer)
    @action(detail=True)
    def results(self, request: Request, code: str) -> Response:
        """For the host and those who played. `players` is empty until the game is over."""
        game = self.get_object()
        if not results.may_see_results(request, game):
            self.permission_denied(request, _("Results are for the host and those who played."))
        visible = results.visible_results(request, game)
        # Thousands of rows, for which a serializer would take ten times as long.
        fields = ("participant__seat", "participant__name", "score", "rank", "details")
        players = [
            {"seat": seat, "name": name, "score": score, "rank": rank, "details": details}
            for seat, name, score, rank, details in visible.values_list(*fields)
        ]
        placings = Placings(game, visible)
        winners, teams = placings.winners(), placings.teams
        return Response(
            {"status": game.status, "winners": winners, "teams": teams, "players": players}
        )

    @extend_schema(parameters=[SEAT_TOKEN], request=PictureSerializer, responses=PictureSerializer)
    @action(
        detail=True, methods=["post"], parser_classes=[MultiPartParser], authentication_classes=[]
    )
    def picture(self, request: Request, code: str) -> Response:
        """Upload a seat's picture. Send the ticket on the socket, as SET_PICTURE."""
        game = self.get_object()
        token = tokens.verify(request.headers.get("X-Seat-Token"), game.code)
        if not isinstance(token, tokens.SeatToken) or not pictures.is_allowed(game, token):
            raise exceptions.PermissionDenied(_("This seat cannot have a picture."))
        upload = PictureSerializer(data=request.data)
        upload.is_valid(raise_exception=True)
        try:
            url = pictures.save(game, token.seat, upload.validated_data["file"].read())
        except BadImage as error:
            raise exceptions.ValidationError({"file": [str(error)]}) from error
        return Response({"ticket": tokens.sign(tokens.PictureTicket(game.code, token.seat, url))})
