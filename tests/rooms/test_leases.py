import os
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from rooms import limits
from rooms.core.errors import Refusal
from rooms.games import lobby
from rooms.models import Game, SavedRoom, Worker
from rooms.running import leases
from rooms.running.leases import Elsewhere


@pytest.fixture
def claim(table):
    return lambda worker: leases.claim(worker, "taps", table.code)


def test_a_room_changes_hands_only_once_its_workers_lease_has_lapsed(claim):
    first = claim("first")
    Worker.objects.update(host="another machine")
    assert claim("second") == Elsewhere("first")
    Worker.objects.update(expires=timezone.now() - timedelta(minutes=1))
    assert claim("second").epoch == first.epoch + 1
    assert leases.heartbeat("first", [first]) == (set(), set())


@pytest.mark.parametrize(
    ("pid", "alive"),
    [(os.getppid(), True), (os.getpid(), False), (2**22 + 1, False)],
    ids=["running", "reused", "gone"],
)
def test_a_dead_worker_on_this_machine_is_not_waited_for(claim, pid, alive):
    claim("first")
    Worker.objects.update(pid=pid)
    assert (claim("second") == Elsewhere("first")) is alive


def test_a_room_that_keeps_failing_is_rested_and_then_opens_again(claim):
    for _ in range(leases.MOST_FAILURES):
        leases.release(claim("worker"), failed=True)
    with pytest.raises(Refusal, match="fault"):
        claim("worker")
    SavedRoom.objects.update(failed=F("failed") - 2 * leases.FAILURE_REST)
    leases.release(claim("worker"), failed=True)
    assert claim("worker").epoch


def leave(game, **ago):
    SavedRoom.objects.filter(game=game).update(active=timezone.now() - timedelta(**ago))


def test_an_open_game_is_kept_for_thirty_days(table):
    leave(table.game, days=29)
    assert leases.abandoned() == []
    leave(table.game, days=31)
    assert leases.abandoned() == [("taps", table.code)]


def test_a_night_and_its_open_game_are_kept_and_abandoned_together(owner, taps):
    night = lobby.create_game(owner, "night", {}, public=True)
    child = lobby.create_game(owner, "taps", {}, parent_id=night.pk)
    for idle, used in (night, child), (child, night):
        leave(idle, days=31)
        leave(used, hours=1)
        assert leases.abandoned() == []
        assert night in Game.objects.listed()
    leave(night, days=31)
    assert set(leases.abandoned()) == {("night", night.code), ("taps", child.code)}


def test_a_game_that_is_put_aside_is_neither_listed_nor_counted_as_open(owner, taps, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_ACCOUNT", 1)
    leave(lobby.create_game(owner, "taps", {}, public=True), hours=13)
    today = lobby.create_game(owner, "taps", {}, public=True)
    assert list(Game.objects.listed()) == [today]
