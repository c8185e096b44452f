"""A group's pages and API, for its hosts and its members."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.models import User
from rooms import limits
from rooms.games import lobby
from rooms.models import Game, Group
from tests.groups.test_changes import lesson
from tests.groups.test_door import ADA, PIN

JSON = "application/json"


def names(group):
    return list(group.members.values_list("name", flat=True))


def signed_in(group, name=ADA):
    phone = Client()
    assert phone.post(f"/g/{group.key}/sign-in/", {"name": name, "pin": PIN}).status_code == 302
    return phone


def test_an_upload_is_shown_before_it_is_saved_and_then_taken_as_it_stands(teacher):
    file = SimpleUploadedFile("7b.csv", b'Name,Class\n"Byron, Ada",7B\n"Lee, Sam",7B\n')
    shown = teacher.post("/groups/new/", {"name": "7B", "file": file}).context["names"].data
    assert not Group.objects.exists()
    teacher.post("/groups/new/", {"name": "7B", **shown})
    assert names(Group.objects.get()) == ["Byron, Ada", "Lee, Sam"]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (["Sam Lee", "sam lee"], "“sam lee” is there twice"),
        (["x" * 81], "at most 80 characters"),
        (["\u200b"], "Type a name"),
        ([str(n) for n in range(limits.MEMBERS + 1)], "2000"),
    ],
)
def test_a_bad_list_makes_no_group_and_names_the_cause(teacher, members, cause):
    reply = teacher.post("/api/groups/", {"name": "7B", "members": members}, JSON)
    assert reply.status_code == 400
    assert cause in reply.text
    assert cause in teacher.post("/groups/new/", {"name": "7B", "names": "\n".join(members)}).text
    assert not Group.objects.exists()


def test_a_newer_list_adds_only_the_new(teacher, group):
    teacher.post(f"/groups/{group.pk}/members/add/", {"names": "bo\nDi"})
    assert names(group) == [ADA, "Bo", "Cy", "Di"]


def test_no_member_is_given_anothers_name(teacher, group, ada):
    path = f"/api/groups/{group.pk}/members/{ada.pk}/"
    assert teacher.patch(path, {"name": "BO"}, JSON).status_code == 400
    assert teacher.patch(path, {"extra_time": 9}, JSON).status_code == 400
    assert teacher.patch(path, {"extra_time": 1.5}, JSON).json()["extra_time"] == 1.5


def test_deleting_members_asks_first(teacher, group, ada):
    path = f"/groups/{group.pk}/members/delete/"
    assert ADA in teacher.post(path, {"member": ada.pk}).text
    assert ADA in names(group)
    teacher.post(path, {"member": ada.pk, "sure": "yes"})
    assert names(group) == ["Bo", "Cy"]


def test_a_second_host_sees_the_group_from_accepting_until_leaving(teacher, owner, group):
    game, colleague = lesson(owner, group).game, Client()
    colleague.force_login(user := User.objects.create_user("Kim"))

    def sees():
        paths = group.get_absolute_url(), game.get_absolute_url()
        return [colleague.get(path).status_code for path in paths]

    teacher.post(f"/groups/{group.pk}/settings/", {"username": "kim"})
    assert sees() == [404, 403]
    assert colleague.post(f"/groups/{group.pk}/hosts/{owner.pk}/remove/").status_code == 404
    colleague.post(f"/groups/{group.pk}/accept/")
    assert sees() == [200, 200]
    colleague.post(f"/groups/{group.pk}/hosts/{user.pk}/remove/")
    assert sees() == [404, 403]
    assert teacher.delete(f"/api/groups/{group.pk}/hosts/owner/").status_code == 400


@pytest.mark.parametrize(
    "path", ["/games/new/numbergame/quick/", "/games/new/numbergame/", "/api/games/"]
)
def test_a_game_starts_with_ones_own_group_only(teacher, group, path):
    body = {"game": "numbergame"} if "api" in path else {}
    teacher.post(path, body | {"group": Group.objects.create(name="Not mine").pk})
    assert not Game.objects.exists()
    teacher.post(path, body | {"group": group.pk})
    assert Game.objects.get().group == group
    assert "7B" in teacher.get("/games/").text


def test_names_are_listed_only_behind_an_open_private_game_or_the_link(owner, group, client):
    game = lobby.create_game(owner, "numbergame", {}, group=group)

    def listed():
        return ADA in client.get(f"/play/{game.code}/", follow=True).text

    assert listed()
    for change in {"public": True}, {"public": False, "status": "finished"}:
        Game.objects.update(**change)
        assert not listed()
    assert ADA in client.get(f"/g/{group.key}/", follow=True).text
    Group.objects.update(lists_names=False)
    assert ADA not in client.get(f"/g/{group.key}/", follow=True).text


def test_a_member_sees_their_own_games_on_any_device_until_they_sign_out(owner, group):
    party = lesson(owner, group, standings="never")
    phone, home = signed_in(group), f"/g/{group.key}/"
    assert f"/play/{party.game.code}/" in phone.get(home).text
    party.ask("Recife", "Manaus")
    party.move("END")
    assert party.game.get_absolute_url() in phone.get(home).text
    assert "Cy" not in [
        line.participant.name for line in phone.get(f"/games/{party.game.code}/").context["results"]
    ]
    answers = phone.get(f"/games/{party.game.code}/answers/").text
    assert "Recife" in answers
    assert "Manaus" not in answers

    phone.cookies[f"seat-{party.game.code}"] = party.players[0].token
    phone.post(f"{home}sign-in/", {"forget": "yes"})
    assert phone.get(party.game.get_absolute_url()).status_code == 403
    assert phone.get(home).status_code == 302


def test_the_page_and_the_socket_share_one_count_of_wrong_pins(owner, group, client):
    party = lesson(owner, group)
    for _ in range(limits.WRONG_PINS):
        client.post(f"/g/{group.key}/sign-in/", {"name": ADA, "pin": "0000"})
    assert party.table.join(ADA, pin=PIN).last("ERROR")["code"] == "too_many_pins"
