"""Leagues for scripts. A member may read the table of one that is shown."""

from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from groups.cleaning import CleanedSerializer
from groups.gradebook.api import MEMBER_TOKEN
from groups.leagues import table
from groups.models import League
from rooms.games import remembered
from rooms.games.group_access import hosted_group
from rooms.models import Group


class LeagueSerializer(CleanedSerializer[League]):
    class Meta:
        model = League
        fields = ("id", "name", "since", "until", "games", "points", "best", "shown")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return super().validate(attrs | {"group": self.context["view"].group})


class LeagueGameSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(source="game.code")
    title = serializers.CharField(source="game.title")
    day = serializers.DateField()


class LeagueLineSerializer(serializers.Serializer[Any]):
    member = serializers.IntegerField()
    name = serializers.CharField()
    rank = serializers.IntegerField()
    points = serializers.FloatField()
    played = serializers.IntegerField()
    wins = serializers.IntegerField()
    moved = serializers.IntegerField(help_text="Places risen with the latest game.")


class LeagueTableSerializer(serializers.Serializer[Any]):
    games = LeagueGameSerializer(many=True, source="counted", help_text="Oldest first.")
    lines = LeagueLineSerializer(many=True)


class GroupsLeagues(generics.GenericAPIView[League]):
    queryset = League.objects.none()
    serializer_class = LeagueSerializer
    lookup_url_kwarg = "league_id"

    @cached_property
    def group(self) -> Group:
        return hosted_group(self.request, self.kwargs["pk"])

    def get_queryset(self) -> QuerySet[League]:
        return self.group.leagues.all()


class LeaguesView(GroupsLeagues, generics.ListCreateAPIView[League]):
    """A group's leagues, latest first."""

    def post(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        # A stranger learns that there is no such group, before what is wrong with their league.
        self.get_queryset()
        return super().post(request, *args, **kwargs)


class LeagueView(GroupsLeagues, generics.RetrieveUpdateDestroyAPIView[League]):
    """A league's rules. Deleting it leaves its games as they are."""

    http_method_names = ["get", "head", "options", "patch", "delete"]


class TableView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(parameters=[MEMBER_TOKEN], responses=LeagueTableSerializer)
    def get(self, request: Request, pk: int, league_id: int) -> Response:
        """For the group's hosts and, if the league is `shown`, its members."""
        member = remembered.member_of(request, pk)
        shown = member.group.leagues.filter(pk=league_id, shown=True).first() if member else None
        league = shown or get_object_or_404(hosted_group(request, pk).leagues, pk=league_id)
        return Response(LeagueTableSerializer(table.of(league)).data)
