"""Setting homework, its times, and what the teacher sees and puts right."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from quiz.rules.homework.schedule import GRACE_MS
from rooms.core.tokens import sign_member
from rooms.models import Game, Group, Member, SavedRoom
from rooms.running import leases
from tests.quiz.homework import (
    DAY,
    HOUR,
    MINUTE,
    MONDAY,
    Class,
    answer,
    attempt,
    begin,
    moment,
    work,
)
from tests.quiz.playing import TYPED, choice
from tests.support.table import Table

TWO = [choice("First?"), choice("Second?")]


@pytest.fixture
def homework(monkeypatch, owner):
    return partial(Class, monkeypatch, owner)


@pytest.fixture
def group(owner):
    group = Group.objects.create(name="7B")
    group.hosts.add(owner)
    Member.objects.bulk_create(Member.named(group.pk, name) for name in ("Ada", "Bob", "Cy"))
    return group


def test_it_opens_and_closes_by_the_wall_clock(homework):
    class_ = homework(TWO, opens=moment(HOUR))
    ada, bob, cy = map(class_.join, ("Ada", "Bob", "Cy"))
    assert (work(ada)["stage"], begin(ada)) == ("early", "too_early")
    class_.wait(HOUR)
    assert work(ada)["stage"] == "ready"
    attempt(ada, "Vienna")
    attempt(bob, "Vienna")
    class_.wait(23 * HOUR + GRACE_MS - 1)
    assert answer(ada, "Vienna") is None
    class_.wall += 1
    assert answer(bob, "Vienna") == "too_late"
    assert (class_.status, class_.marks) == ("finished", {"Ada": 1, "Bob": 0.5})
    assert (work(bob)["collected"], work(bob)["keys"], work(cy)["keys"]) == (True, True, False)
    assert class_.join("Dee").last("TOO_LATE")


def test_a_deadline_that_passed_with_the_server_off_closes_it_with_nobody_there(
    homework, monkeypatch
):
    class_ = homework(TWO)
    attempt(class_.join("Ada"), "Vienna")
    monkeypatch.setattr(leases, "wall_ms", lambda: class_.wall)
    assert leases.alarms_due() == []
    class_.guests.clear()
    class_.restart(off_for=3 * DAY)
    assert leases.alarms_due() == [("quiz", class_.game.code)]
    class_.wait(0)
    assert (class_.status, class_.marks, leases.alarms_due()) == ("finished", {"Ada": 0.5}, [])


def test_open_homework_is_never_abandoned_and_keeps_no_machine_awake(homework):
    class_ = homework(TWO, deadline=None)
    attempt(class_.join("Ada"), "Vienna")
    assert not class_.table.match.is_idle
    class_.wait(20 * MINUTE)
    assert class_.table.match.is_idle
    assert class_.table.room.timers.next_time() is None
    SavedRoom.objects.update(active=timezone.now() - timedelta(days=90))
    assert leases.abandoned() == []
    class_.tell("END")
    class_.wait(GRACE_MS)
    assert class_.marks == {"Ada": 0.5}


def test_one_pupils_extension_holds_back_everyones_keys(homework):
    class_ = homework(TWO)
    ada, bob = class_.join("Ada"), class_.join("Bob")
    attempt(ada, "Vienna")
    attempt(bob, "Graz")
    assert class_.teacher.refusal("EXTEND", seat=ada.seat, until=MONDAY + HOUR) == "bad_time"
    class_.tell("EXTEND", seat=ada.seat, until=MONDAY + 5 * DAY)
    class_.restart(off_for=2 * DAY)
    assert (work(bob)["stage"], work(bob)["marks"], bob.refusal("REVIEW")) == (
        "done",
        None,
        "no_keys",
    )
    answer(ada, "Vienna")
    assert (class_.marks, work(bob)["keys"]) == ({"Ada": 1, "Bob": 0}, True)
    assert class_.teacher.refusal("EXTEND", seat=ada.seat, until=MONDAY + 6 * DAY) == "no_attempt"


def test_closed_homework_opens_again_where_a_pupil_was_stopped(homework):
    class_ = homework(TWO)
    ada = class_.join("Ada")
    attempt(ada, "Vienna")
    class_.wait(2 * DAY)
    class_.tell("SET_TIMES", opens=None, deadline=MONDAY + 3 * DAY)
    assert (class_.status, class_.game.finished, work(ada)["keys"]) == ("playing", None, False)
    class_.restart()
    answer(ada, "Vienna")
    class_.wait(2 * DAY)
    assert class_.marks == {"Ada": 1}


def test_the_teacher_sees_who_has_not_started_and_extends_for_one_who_never_came(homework, group):
    Member.objects.filter(name="Ada").update(extra_time=1.5)
    class_ = homework(TWO, group=group, clock=True)
    ada, cy = class_.join("Ada", pin="1234"), group.members.get(name="Cy")
    begin(ada)
    assert work(ada)["task"]["length"] == 30_000
    answer(ada, "Vienna")
    assert work(class_.join("Ada", pin="1234", device="laptop"))["behind"] == 1
    class_.wait(1000)
    [row] = class_.teacher.last("PUPILS")
    assert (row["stage"], row["behind"]) == ("working", 1)
    class_.wait(2 * DAY)
    members = class_.teacher.last("MEMBERS")
    assert [m["name"] for m in members if m["member"] != row["member"]] == ["Bob", "Cy"]
    later = MONDAY + 4 * DAY
    assert class_.teacher.refusal("EXTEND", member=cy.pk + 99, until=later) == "no_such_member"
    class_.tell("EXTEND", member=cy.pk, until=later)
    assert begin(class_.join("Bob", pin="1234")) == "too_late"
    attempt(class_.join("Cy", pin="1234"), "Vienna", "Vienna")
    assert (class_.status, class_.marks) == ("finished", {"Ada": 0.5, "Cy": 1})
    assert work(class_.join("Ada", pin="1234", device="tablet"))["keys"]


def test_a_members_page_lists_open_homework_with_a_fixed_number_of_queries(homework, group, client):
    class_ = homework(TWO, group=group)
    attempt(class_.join("Ada", pin="1234"), "Vienna")
    class_.tell("SET_TIMES", opens=None, deadline=MONDAY + 2 * DAY)
    SavedRoom.objects.update(active=timezone.now() - timedelta(days=5))
    ada = group.members.get(name="Ada")
    client.cookies[f"member-{group.pk}"] = sign_member(ada.pk, ada.stamp)
    client.cookies["zone"] = "Europe/Berlin"
    address = reverse("groups:home", args=[group.key])
    with CaptureQueriesContext(connection) as queries:
        page = client.get(address).text
    count = len(queries)
    assert "Not finished" in page
    assert "Due May 15, 2030, 2 p.m." in page
    for _more in range(3):
        homework(TWO, group=group)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).text.count("Not started") == 3
    assert len(queries) == count


def test_a_teacher_finds_homework_by_name_and_the_way_back_to_it(homework, group, client, owner):
    class_ = homework(TWO, group=group)
    attempt(class_.join("Ada", pin="1234"), "Vienna", "Vienna")
    class_.wait(2 * DAY)
    client.force_login(owner)
    form = reverse("new-game", args=["quiz"])
    assert f'"{form}?preset=homework"' in client.get("/").text
    games = client.get(reverse("groups:games", args=[group.pk])).text
    assert f'"{form}?group={group.pk}&amp;preset=homework"' in games
    assert f"Homework · <bdi>{class_.game.code}</bdi>" in games
    assert "Extend or correct" in client.get(class_.game.get_absolute_url()).text


def test_a_pupil_who_opens_closed_homework_is_led_to_their_mark(homework, group, client):
    class_ = homework(TWO, group=group)
    attempt(class_.join("Ada", pin="1234"), "Vienna", "Vienna")
    class_.wait(2 * DAY)
    client.cookies[f"member-{group.pk}"] = group.members.get(name="Ada").token
    page = client.get(class_.game.get_absolute_url()).text
    assert "Your mark is with your answers." in page
    assert reverse("quiz:answers", args=[class_.game.code]) in page


def test_corrections_mark_every_attempt_again_before_and_after_the_deadline(homework):
    class_ = homework([choice(), TYPED, choice()], attempts=2, shuffle=False)
    ada = class_.join("Ada")
    attempt(ada, "Vienna", "Rio", "Graz")
    attempt(ada, "Linz", "Sampa", "Graz")
    class_.tell("REKEY", index=0, key=[2])
    class_.tell("CHECK", index=1)
    assert [each["value"] for each in class_.teacher.last("CHECK")["groups"]] == ["Sampa"]
    class_.restart(off_for=2 * DAY)
    assert (work(ada)["marks"], work(ada)["counted"]) == ([0, 1 / 3], 2)
    class_.tell("ACCEPT", index=1, value="Sampa")
    assert class_.marks == {"Ada": 2 / 3}
    class_.tell("VOID", index=2)
    class_.restart()
    assert (class_.marks, work(ada)["marks"]) == ({"Ada": 1}, [0, 1])
    assert class_.game.results.get().score == 2000


def test_a_removed_pupil_leaves_no_mark_and_can_start_afresh(homework):
    class_ = homework(TWO)
    attempt(ada := class_.join("Ada"), "Graz", "Graz")
    class_.tell("REMOVE_PLAYER", seat=ada.seat)
    attempt(class_.join("Ada"), "Vienna", "Vienna")
    class_.restart(off_for=2 * DAY)
    assert class_.marks == {"Ada": 1}


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"deadline": moment(-MINUTE)}, "has passed"),
        ({"deadline": moment(500 * DAY)}, "a year away"),
        ({"deadline": "2030-05-14T12:00"}, "which time zone"),
        ({"deadline": "Friday"}, "wrong format"),
        ({"opens": moment(500 * DAY)}, "a year away"),
        ({"deadline": moment(HOUR), "opens": moment(DAY)}, "after the opening"),
        ({"anonymous": True}, "cannot be anonymous"),
        ({"teams": "own"}, "works alone"),
    ],
)
def test_settings_that_cannot_work_are_refused_by_name(homework, settings, problem):
    with pytest.raises(ValidationError) as refused:
        homework(TWO, **settings)
    assert problem in refused.value.detail[next(iter(settings))][0]


def test_the_form_reads_times_in_the_teachers_zone_and_again_leads_back_to_it(
    homework, client, owner
):
    quiz = homework(TWO).game.options["quiz"]
    client.force_login(owner)
    client.cookies["zone"] = "America/New_York"
    form = {"quiz": quiz, "pace": "self", "deadline": "2030-05-17T18:00", "reveal": "question"}
    client.post(reverse("new-game", args=["quiz"]), form)
    game = Game.objects.first()
    assert game.options["deadline"] == "2030-05-17T22:00:00+00:00"
    again = client.post(reverse("play-again", args=[game.code]), follow=True).context["form"]
    assert (again.preset.name, again["pace"].value()) == ("own-speed", "self")
    assert (again["deadline"].value(), bool(again["clock"].value())) == (None, False)


def test_a_night_neither_offers_nor_takes_it(client, owner):
    host = Table.create(owner, "night").host()
    [(_, refusal)] = host.send("ADD_GAME", game="quiz", settings={"quiz": -1, "pace": "self"})
    assert "played together" in refusal["message"]
    client.force_login(owner)
    assert "Own speed" not in client.get(reverse("night-settings", args=["quiz"])).text


@pytest.mark.parametrize(
    ("address", "public"),
    [
        ("", False),
        ("http://192.168.1.5:8000", False),
        ("http://[fd00::5]:8000", False),
        ("http://100.64.0.7", False),
        ("http://teacher.local:8000", False),
        ("http://staffroom", False),
        ("https://games.example.org", True),
    ],
)
def test_only_a_public_address_is_said_to_work_from_home(
    homework, client, owner, settings, address, public
):
    settings.PUBLIC_URL = address
    client.force_login(owner)
    page = client.get(f"/host/{homework(TWO).game.code}/").context["page"]
    assert page["publicOrigin"] == (address if public else None)
