from typing import Any, cast

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from groups import exports, hosting, matching, members
from groups.api.serializers import (
    GroupSerializer,
    GroupSummarySerializer,
    InvitationSerializer,
    MatchSerializer,
    MemberSerializer,
    MissingSerializer,
    NamesSerializer,
    NewGroupSerializer,
)
from rooms.files.spreadsheet import XLSX
from rooms.games import codes, member_seats
from rooms.games.group_access import hosted_group, known_group
from rooms.models import Game, Group, Member

NO_CONTENT = status.HTTP_204_NO_CONTENT
METHODS = ["get", "post", "patch", "delete", "head", "options"]


class Refusing(APIView):
    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, ValidationError):
            exc = serializers.ValidationError({"detail": " ".join(exc.messages)})
        return super().handle_exception(exc)

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def read(self, kind: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        sent = kind(data=self.request.data)
        sent.is_valid(raise_exception=True)
        return dict(sent.validated_data)


class GroupViewSet(Refusing, viewsets.ModelViewSet[Group]):
    """The groups that you host."""

    queryset = Group.objects.none()
    http_method_names = METHODS
    lookup_value_converter = "int"

    def get_queryset(self) -> QuerySet[Group]:
        return Group.objects.hosted_by(self.request.user)

    def get_serializer_class(self) -> type[GroupSummarySerializer]:
        return GroupSummarySerializer if self.action == "list" else GroupSerializer

    @extend_schema(request=NewGroupSerializer, responses={201: GroupSerializer})
    def create(self, request: Request) -> Response:
        """Make a group."""
        sent = self.read(NewGroupSerializer)
        names = sent.pop("members", [])
        group = hosting.create(self.user, Group(**sent), names)
        return Response(GroupSerializer(group).data, status.HTTP_201_CREATED)

    def perform_destroy(self, instance: Group) -> None:
        hosting.delete(instance, self.user)

    @extend_schema(request=NamesSerializer, responses={201: MemberSerializer(many=True)})
    @action(detail=True, methods=["post"], url_path="members", pagination_class=None)
    def add(self, request: Request, pk: int) -> Response:
        """Add those who are not members yet. The reply lists only them."""
        added = members.add(self.get_object(), self.read(NamesSerializer)["members"])
        return Response(MemberSerializer(added, many=True).data, status.HTTP_201_CREATED)

    @extend_schema(request=InvitationSerializer, responses={201: GroupSerializer})
    @action(detail=True, methods=["post"], url_path="hosts")
    def invite(self, request: Request, pk: int) -> Response:
        """Invite another account to be a host."""
        group = self.get_object()
        hosting.invite(group, self.read(InvitationSerializer)["username"])
        return Response(GroupSerializer(group).data, status.HTTP_201_CREATED)

    @extend_schema(responses=GroupSummarySerializer(many=True))
    @action(detail=False, pagination_class=None)
    def invitations(self, request: Request) -> Response:
        """The groups that you have been asked to host."""
        return Response(GroupSummarySerializer(self.user.invitations.all(), many=True).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, pk: int) -> Response:
        """Accept an invitation."""
        hosting.accept(known_group(request, pk), self.user)
        return Response(GroupSerializer(self.get_object()).data)

    @extend_schema(request=MatchSerializer, responses=MatchSerializer)
    @action(detail=True, methods=["post"], url_path="games")
    def match(self, request: Request, pk: int) -> Response:
        """Make a game that is over count for the group."""
        group, sent = self.get_object(), self.read(MatchSerializer)
        game = get_object_or_404(Game, owner=self.user, code=codes.normalise(sent["code"]))
        if "seats" in sent:
            chosen = {each["seat"]: each["member"] for each in sent["seats"]}
        else:
            chosen = matching.suggest(list(matching.players(game)), list(group.members.all()))
        matching.match(game, group, chosen)
        seats = matching.players(game).values("seat", "member")
        return Response({"code": game.code, "seats": list(seats)})


class HostView(Refusing):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int, username: str) -> Response:
        """Remove a host, leave the group, or withdraw or decline an invitation."""
        group = known_group(request, pk, invited=username == self.user.username)
        named = {user.username: user.pk for user in (*group.hosts.all(), *group.invited.all())}
        hosting.remove_host(group, get_object_or_404(User, pk=named.get(username, 0)))
        return Response(status=NO_CONTENT)


class MissingView(Refusing):
    @extend_schema(responses=MissingSerializer)
    def get(self, request: Request, pk: int, code: str) -> Response:
        """The members who have not joined a game of the group or, once it is over, were absent."""
        group = hosted_group(request, pk)
        game = get_object_or_404(group.games, code=codes.normalise(code))
        found = {"group": group.name, "missing": member_seats.missing(game, group)}
        return Response(MissingSerializer(found).data)


class OfMember(Refusing, generics.GenericAPIView[Member]):
    queryset = Member.objects.none()
    serializer_class = MemberSerializer
    http_method_names = METHODS
    lookup_url_kwarg = "member_id"

    def get_queryset(self) -> QuerySet[Member]:
        return hosted_group(self.request, self.kwargs["pk"]).members.all()


class MemberView(OfMember, generics.RetrieveUpdateDestroyAPIView[Member]):
    """A member. Deleting one also deletes their results, answers and pictures."""

    def perform_update(self, serializer: serializers.BaseSerializer[Member]) -> None:
        member = cast(Member, serializer.instance)
        for name, value in serializer.validated_data.items():
            setattr(member, name, value)
        members.change(member, list(serializer.validated_data))

    def perform_destroy(self, instance: Member) -> None:
        members.delete(instance.group, Member.objects.filter(pk=instance.pk))


class PinView(OfMember):
    def delete(self, request: Request, **kwargs: int) -> Response:
        """Reset the PIN, and sign the member out everywhere. Their next PIN sets it again."""
        member = self.get_object()
        members.reset_pins(member.group, Member.objects.filter(pk=member.pk))
        return Response(status=NO_CONTENT)


class ExportView(APIView):
    form = "json"

    @extend_schema(
        responses={(200, "application/json"): OpenApiTypes.OBJECT, (200, XLSX): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, pk: int, member_id: int | None = None) -> HttpResponse:
        """Members and results. A member's JSON also has their answers."""
        group = hosted_group(request, pk)
        member = None if member_id is None else get_object_or_404(group.members, pk=member_id)
        return exports.download(group, member, self.form)
