from typing import Any

from rest_framework import serializers

from groups import members
from rooms import limits
from rooms.models import Group, Member


class NamesSerializer(serializers.Serializer[Any]):
    members = serializers.ListField(
        child=serializers.CharField(), max_length=limits.MEMBERS, help_text="Their names."
    )

    def validate_members(self, names: list[str]) -> list[str]:
        return members.clean_names(names)


class MemberSerializer(serializers.ModelSerializer[Member]):
    has_pin = serializers.BooleanField(source="pin", read_only=True)

    class Meta:
        model = Member
        fields = ("id", "name", "extra_time", "has_pin")

    def validate_name(self, name: str) -> str:
        assert isinstance(self.instance, Member)
        return members.clean_new_name(self.instance, name)


class MissingSerializer(serializers.Serializer[Any]):
    group = serializers.CharField(help_text="Its name.")
    missing = MemberSerializer(many=True)


class GroupSummarySerializer(serializers.ModelSerializer[Group]):
    class Meta:
        model = Group
        fields: tuple[str, ...] = ("id", "name", "newcomers", "lists_names")


class NewGroupSerializer(NamesSerializer, GroupSummarySerializer):
    class Meta(GroupSummarySerializer.Meta):
        fields = (*GroupSummarySerializer.Meta.fields, "members")

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        fields["members"].required = False
        return fields


class GroupSerializer(GroupSummarySerializer):
    key = serializers.CharField(read_only=True, help_text="The members' link is /g/KEY/.")
    hosts = serializers.SlugRelatedField[Any]("username", many=True, read_only=True)
    invited = serializers.SlugRelatedField[Any]("username", many=True, read_only=True)
    members = MemberSerializer(many=True, read_only=True)

    class Meta(GroupSummarySerializer.Meta):
        fields = (*GroupSummarySerializer.Meta.fields, "key", "hosts", "invited", "members")


class InvitationSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=150)


class MatchedSeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    member = serializers.IntegerField(min_value=1, allow_null=True)


class MatchSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=64, help_text="A game of yours that is over.")
    seats = MatchedSeatSerializer(
        many=True, required=False, help_text="Without it, players are matched by name."
    )
