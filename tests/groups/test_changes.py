"""What a host changes about a member reaches their games, whether or not those are running."""

import json

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError

from groups import hosting, matching, members
from groups.gradebook import book
from groups.periods import Period
from quiz import library
from quiz.models import Answer, PlayerSetup
from quiz.rules.document import parse_quiz
from rooms.core.protocol import Close
from rooms.games import occasions
from rooms.models import Game, Group, Member, Participant, Picture, Result
from tests.groups.test_door import ADA, PIN, only
from tests.night import partying
from tests.quiz.homework import DAY, HOUR, MONDAY, Class, attempt
from tests.quiz.playing import TYPED, Party, quiz_file
from tests.rooms.test_guests import finish, give_picture, refusal_of, rematch
from tests.support.table import Table


def lesson(owner, group, **settings):
    party = Party(owner, [TYPED, TYPED], names=(), group=group, **settings)
    party.players = [party.table.join(name, pin=PIN) for name in (ADA, "Bo", "Cy")]
    return party


def everything_stored():
    rows = (row for model in apps.get_models() for row in model._base_manager.values_list())
    return repr([bytes(c) if isinstance(c, memoryview) else c for row in rows for c in row])


def factors(party):
    return dict(PlayerSetup.objects.filter(game=party.game).values_list("seat", "factor"))


@pytest.mark.parametrize("running", [True, False])
def test_extra_time_and_a_new_name_follow_a_member_into_the_quiz(owner, group, ada, running):
    only(ada).update(extra_time=2)
    party = lesson(owner, group)
    assert factors(party) == {1: 2}
    ada.name, ada.extra_time = "Ada King", 1.5
    members.change(ada, ["name", "extra_time"])
    party.table.catch_up() if running else party.table.restart()
    assert factors(party) == {1: 1.5}
    assert party.table.room.seats[1].name == "Ada King"

    party.table.host().send("EXTRA_TIME", seat=1, factor=3)
    party.table.restart()
    assert factors(party) == {1: 3}


@pytest.mark.parametrize("when", ["running", "put away", "over"])
@pytest.mark.parametrize("settings", [{}, {"teams": "own"}], ids=["alone", "teams"])
def test_a_deleted_member_leaves_nothing_and_the_game_goes_on(owner, group, ada, when, settings):
    party = lesson(owner, group, **settings)
    phone = party.players[0]
    phone.send("SET_ABOUT", about="Likes engines")
    give_picture(party.table, phone)
    party.ask("São Paulo", "São Paulo", "Rio")
    if when == "over":
        party.move("END")
    members.delete(group, only(ada))
    assert not [word for word in ("Ada", "engines") if word in everything_stored()]
    assert not Picture.objects.exists()

    if when == "running":
        party.table.catch_up()
        assert phone.closed == Close.REMOVED
    for _ in range(2):
        party.restart()
        assert list(party.table.room.seats) == [2, 3]
    assert refusal_of(phone) == ("too_late" if when == "over" else "not_a_member")
    party.host.send("END")
    assert list(Result.objects.order_by("rank").values_list("participant__name", "rank")) == [
        ("Bo", 1),
        ("Cy", 2),
    ]
    assert not Answer.objects.filter(seat=1).exists()
    assert Game.objects.get().players == 2


@pytest.mark.parametrize("looks_in", [False, True])
def test_a_member_who_only_sat_in_the_lobby_is_absent(owner, group, looks_in):
    party = lesson(owner, group)
    party.players.pop(0).drop()
    party.players.pop(0).drop()
    party.ask("São Paulo")
    party.table.join("Bo", pin=PIN)
    party.restart()
    party.move("END")
    if looks_in:
        party.table.join(ADA, pin=PIN)
        party.host.send("ADJUST", seat=3, points=1)
    assert [row.cells for row in book.for_hosts(group, Period()).rows] == [["absent"], [0], [1]]


def test_members_are_listed_as_in_a_register(group, ada, teacher):
    members.add(group, ["Zoe", "Ezra", "Émile", "Mo 10", "Mo 2"])
    ada.name = "Łucja"
    members.change(ada, ["name"])
    names = ["Bo", "Cy", "Émile", "Ezra", "Łucja", "Mo 2", "Mo 10", "Zoe"]
    assert [row.member.name for row in book.for_hosts(group, Period()).rows] == names
    page = teacher.get(group.get_absolute_url()).text
    assert page.index("Émile") < page.index("Ezra") < page.index("Łucja") < page.index("Zoe")


def test_the_host_is_told_who_is_missing(owner, group, teacher):
    party = lesson(owner, group)
    members.add(group, ["Di"])
    party.table.advance(1000)
    address = teacher.get(f"/host/{party.game.code}/").context["page"]["missing"]
    found = teacher.get(address).json()
    assert (found["group"], [member["name"] for member in found["missing"]]) == ("7B", ["Di"])
    assert "missing" not in teacher.get(f"/screen/{party.game.code}/").context["page"]

    party.players.pop(0).drop()
    party.ask("São Paulo", "Rio")
    party.move("END")
    members.add(group, ["Newcomer"])
    report = teacher.get(f"/games/{party.game.code}/report/")
    assert [member.name for member in report.context["absent"]] == [ADA, "Di"]
    assert "<bdi>Di</bdi>" in report.text


def test_deleting_the_winner_moves_the_others_up_without_opening_the_game(owner, group, ada, taps):
    table = Table.create(owner, "taps", group)
    winner, *_others = (table.join(name, pin=PIN) for name in (ADA, "Bo", "Cy"))
    finish(table, winner)
    members.delete(group, only(ada))
    assert list(Result.objects.values_list("rank", flat=True)) == [1, 1]


@pytest.mark.parametrize("kind", ["tetris", "numbergame", "homework"])
def test_any_game_comes_back_without_a_member_who_was_deleted_meanwhile(owner, group, ada, kind):
    settings = {}
    if kind == "homework":
        quiz = library.save_document(parse_quiz(quiz_file([TYPED])), owner)
        kind, settings = "quiz", {"quiz": quiz.pk, "pace": "self"}
    table = Table.create(owner, kind, group, **settings)
    assert all(table.join(name, pin=PIN).seat for name in (ADA, "Bo", "Cy"))
    table.host().send("START_TETRIS_GAME" if kind == "tetris" else "START")
    table.advance(5000)
    members.delete(group, only(ada))
    for _ in range(2):
        table.restart()
        assert table.join("Bo", pin=PIN).seat == 2
        table.advance(5000)
    assert {line.seat for line in table.match.standings()} <= {2, 3}
    assert "Ada" not in everything_stored()


@pytest.mark.parametrize("when", ["in a round", "afterwards"])
def test_a_deleted_member_leaves_a_party_and_all_its_rounds(owner, group, ada, teacher, when):
    teacher.post("/games/new/party/", {"minutes": "20", "group": group.pk})
    party = partying.Party(owner.games.get())
    host = party.join("Max", hosts=True)
    gone, _bo = (party.join(name, pace, pin=PIN) for name, pace in ((ADA, 2), ("Bo", 6)))
    host.send("START_PARTY")
    party.run_to("quiz", "result")
    party.skip_to("tetris", host)
    party.run(10)
    if when == "afterwards":
        party.run(until=party.is_over, step=5)
    gone.leave()
    members.delete(group, only(ada))
    assert ADA not in everything_stored()
    party.crash()
    party.run(until=party.is_over, step=5)
    assert ADA not in everything_stored()
    assert not Result.objects.filter(participant__removed=True).exists()
    assert {leader["name"] for leader in party.board["leaders"]} == {"Max", "Bo"}
    for game in Game.objects.all():
        assert teacher.get(game.get_absolute_url()).status_code == 200


def test_a_member_who_is_deleted_on_their_way_in_is_not_stored(
    owner, group, ada, taps, monkeypatch
):
    table, add_seats = Table.create(owner, "taps", group), occasions.add_seats

    def too_late(*args):
        members.delete(group, only(ada))
        add_seats(*args)

    monkeypatch.setattr(occasions, "add_seats", too_late)
    phone = table.join(ADA, pin=PIN)
    table.catch_up()
    assert phone.closed == Close.REMOVED
    assert "Ada" not in everything_stored()


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize("seated", [True, False])
def test_homework_does_not_wait_for_a_deleted_member(
    monkeypatch, owner, group, ada, running, seated
):
    class_ = Class(monkeypatch, owner, [TYPED], group=group)
    if seated:
        class_.table.join(ADA, pin=PIN)
    class_.tell("EXTEND", member=ada.pk, until=MONDAY + 3 * DAY)
    class_.wait(DAY + HOUR)
    assert Game.objects.get().is_open
    members.delete(group, only(ada))
    class_.table.catch_up() if running else class_.table.restart()
    class_.wait(1000)
    assert not Game.objects.get().is_open


def test_homeworks_results_have_no_podium(monkeypatch, owner, group, teacher):
    class_ = Class(monkeypatch, owner, [TYPED], group=group)
    attempt(class_.join(ADA, pin=PIN), "São Paulo")
    class_.wait(2 * DAY)
    page = teacher.get(class_.game.get_absolute_url()).text
    assert ADA in page
    assert not [word for word in ('id="podium"', "Rank", "Nobody wins") if word in page]


def test_a_group_goes_with_its_games_and_with_its_last_host(owner, group):
    lesson(owner, group).ask("Rio")
    hosting.delete(group, owner)
    assert [model.objects.count() for model in (Game, Member, Answer)] == [0, 0, 0]
    hosting.create(owner, Group(name="7C"), ["Di"])
    owner.delete()
    assert not Member.objects.exists()


@pytest.mark.parametrize("how", ["by a co-host", "with the last host's account"])
def test_deleting_a_group_leaves_others_their_games(owner, group, client, django_user_model, how):
    party = lesson(owner, group)
    party.ask("São Paulo", "Rio")
    colleague = django_user_model.objects.create_user("colleague")
    group.hosts.add(colleague)
    client.force_login(colleague)
    path = f"/groups/{group.pk}/delete/"
    assert "has a game open with this group" in client.post(path).text
    party.move("END")
    page = client.get(path).text
    assert "1 game stays with the host who ran it" in page
    assert f"its other hosts: {owner.username}." in page

    hosting.remove_host(group, owner)
    client.post(path) if how == "by a co-host" else colleague.delete()
    party.restart()
    assert not Member.objects.exists()
    assert Game.objects.get().group is None
    assert set(Result.objects.values_list("participant__name", flat=True)) == {ADA, "Bo", "Cy"}
    assert Answer.objects.count() == 2


def test_a_former_host_starts_no_more_games_in_an_open_night(owner, group, taps, django_user_model):
    host = Table.create(owner, "night", group).host()
    assert "GAME_ADDED" in dict(host.send("ADD_GAME", game="taps", settings={}))
    group.hosts.add(django_user_model.objects.create_user("colleague"))
    hosting.remove_host(group, owner)
    assert host.send("ADD_GAME", game="taps", settings={})[-1][1]["code"] == "forbidden"
    assert host.send("PLAY_GAME", id=1)[-1][1]["code"] == "forbidden"
    assert group.games.count() == 1


def test_a_members_export_has_their_answers_and_nobody_elses(owner, group, ada, teacher):
    party = lesson(owner, group)
    party.ask("Recife", "Manaus")
    party.move("END")
    text = teacher.get(f"/api/groups/{group.pk}/members/{ada.pk}/export.json").text
    ada.refresh_from_db()
    assert "Recife" in text
    assert not [word for word in ("Manaus", '"Bo"', ada.pin, ada.stamp) if word in text]
    whole = json.loads(teacher.get(f"/api/groups/{group.pk}/export.json").text)
    assert [row["name"] for row in whole["results"]] == [ADA, "Bo", "Cy"]
    first, stored = whole["results"][0], Result.objects.get(participant__member=ada)
    assert (first["code"], first["details"]) == (party.game.code, stored.details)


# Games that were played without a group


@pytest.fixture
def played(owner, taps):
    table = Table.create(owner, "taps")
    table.guests = [table.join(name) for name in ("ada b", "BO", "Visitor")]
    table.last_host = finish(table, table.guests[0])
    table.game.refresh_from_db()
    return table


def matched(game):
    return list(game.participants.order_by("seat").values_list("member__name", flat=True))


def test_players_are_matched_by_a_name_that_fits_one_member(played, group, teacher):
    path = f"/api/groups/{group.pk}/games/"
    teacher.post(path, {"code": played.code}, "application/json")
    assert matched(played.game) == [ADA, "Bo", None]
    played.restart()
    assert not refusal_of(played.guests[2].connect())
    again = rematch(played.host())
    assert refusal_of(again.join(token=played.guests[2].last("FORWARD")["token"])) == "pin_needed"


def test_a_name_that_fits_two_members_is_left_to_the_host(played, group, teacher):
    members.add(group, ["Ada Brown"])
    path = f"/groups/{group.pk}/games/{played.code}/"
    assert [name for _seat, name in teacher.get(path).context["rows"]] == ["", "Bo", ""]
    twice = teacher.post(path, {"seat-1": "Bo", "seat-2": "Bo"})
    assert "Bo can only be one of the players" in twice.text
    assert Game.objects.get().group is None
    teacher.post(path, {"seat-1": "ada brown", "seat-3": "Cy"})
    assert matched(played.game) == ["Ada Brown", None, "Cy"]
    teacher.post(path, {"leave": "yes"})
    assert (matched(played.game), Game.objects.get().group) == ([None] * 3, None)


def test_a_new_group_takes_a_nights_players_and_all_its_games(owner, taps, teacher):
    night = Table.create(owner, "night")
    host, guest = night.host(), night.join("Di")
    host.send("ADD_GAME", game="taps", settings={})
    host.send("PLAY_GAME", id=1)
    game = Table(Game.objects.get(parent=night.game))
    finish(game, game.join(token=guest.last("FORWARD")["token"]))
    with pytest.raises(ValidationError, match="once it is over"):
        matching.check(Game.objects.get(pk=night.game.pk))
    night.step(night.room.finish)
    teacher.post(f"/games/{night.code}/group/", {"name": "Thursdays"})
    assert (
        list(Participant.objects.values_list("member__name", "game__group__name"))
        == [("Di", "Thursdays")] * 2
    )
