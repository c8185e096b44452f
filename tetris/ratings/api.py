"""Ratings, for a group's hosts. A member reads their own, and the table once it is shown."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rooms.games import remembered
from rooms.games.group_access import hosted_group
from rooms.models import Group
from tetris.ratings import tables
from tetris.ratings.bouts import ladder_of

MEMBER_TOKEN = OpenApiParameter(
    "X-Member-Token", str, OpenApiParameter.HEADER, description="A member's, in place of a login."
)


class BestsSerializer(serializers.Serializer[Any]):
    score = serializers.IntegerField(allow_null=True)
    lines = serializers.IntegerField(allow_null=True)
    pps = serializers.FloatField(allow_null=True)
    apm = serializers.FloatField(allow_null=True)


class RatingSerializer(serializers.Serializer[Any]):
    member = serializers.IntegerField()
    name = serializers.CharField()
    rating = serializers.IntegerField(allow_null=True)
    deviation = serializers.IntegerField(allow_null=True)
    change = serializers.IntegerField(allow_null=True, help_text="By their latest rated game.")
    provisional = serializers.BooleanField()
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    bests = BestsSerializer()


class RankedRatingSerializer(RatingSerializer):
    rank = serializers.IntegerField(allow_null=True)


class RatingsSerializer(serializers.Serializer[Any]):
    shown = serializers.BooleanField(help_text="Whether members may read this.")
    members = RankedRatingSerializer(many=True, read_only=True)


class RatedGameSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    heat = serializers.IntegerField()
    date = serializers.DateTimeField()
    place = serializers.IntegerField()
    sides = serializers.IntegerField()
    opponent = serializers.CharField(allow_null=True)
    rating = serializers.IntegerField()
    change = serializers.IntegerField()


class RivalrySerializer(serializers.Serializer[Any]):
    member = serializers.IntegerField()
    name = serializers.CharField()
    won = serializers.IntegerField(help_text="Duels.")
    lost = serializers.IntegerField()
    ahead = serializers.IntegerField(help_text="Rated games of any size.")
    behind = serializers.IntegerField()


class RatingProfileSerializer(RatingSerializer):
    peak = serializers.IntegerField(allow_null=True)
    history = RatedGameSerializer(many=True)
    head_to_head = RivalrySerializer(many=True)


class GroupView(APIView):
    # Members have no account: they show their token.
    permission_classes = (AllowAny,)

    def hosted(self, pk: int) -> Group:
        if not self.request.user.is_authenticated:
            self.permission_denied(self.request)
        return hosted_group(self.request, pk)


class Ratings(GroupView):
    @extend_schema(
        operation_id="groups_ratings_list",
        parameters=[MEMBER_TOKEN],
        responses=RatingsSerializer,
        summary="A group's Tetris ratings, best first",
    )
    def get(self, request: Request, pk: int) -> Response:
        if not (remembered.member_of(request, pk) and tables.is_shown(pk)):
            self.hosted(pk)
        return _ratings(pk)

    @extend_schema(
        request=RatingsSerializer,
        responses=RatingsSerializer,
        summary="Show the ratings to the group's members, or hide them",
    )
    def put(self, request: Request, pk: int) -> Response:
        self.hosted(pk)
        change = RatingsSerializer(data=request.data)
        change.is_valid(raise_exception=True)
        tables.show(pk, shown=change.validated_data["shown"])
        return _ratings(pk)


class Rating(GroupView):
    @extend_schema(
        parameters=[MEMBER_TOKEN],
        responses=RatingProfileSerializer,
        summary="A member's rating, history, head-to-head records and personal bests",
    )
    def get(self, request: Request, pk: int, member: int) -> Response:
        found = remembered.member_of(request, pk)
        if found is None or found.pk != member:
            found = get_object_or_404(self.hosted(pk).members, pk=member)
        return Response(RatingProfileSerializer(tables.profile(found, ladder_of(pk))).data)


def _ratings(group_id: int) -> Response:
    members = tables.table(group_id, ladder_of(group_id))
    return Response(
        RatingsSerializer({"shown": tables.is_shown(group_id), "members": members}).data
    )


urlpatterns = [
    path("api/groups/<int:pk>/ratings/", Ratings.as_view(), name="api-ratings"),
    path("api/groups/<int:pk>/ratings/<int:member>/", Rating.as_view(), name="api-rating"),
]
