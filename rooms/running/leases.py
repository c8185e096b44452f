"""Which worker runs which room. The functions here block, so they run in a thread.

A worker's row expires unless it is renewed. Its rooms are then free for another to claim, and
each claim raises the room's epoch, which shuts the old worker's writes out.
"""

import os
import socket
from dataclasses import dataclass
from datetime import timedelta

import psutil
from django.db.models import F, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core.errors import Refusal
from rooms.machine.clock import AwakeClock, wall_ms
from rooms.models import Game, SavedRoom, Worker
from rooms.running.store import Lease, brief_transaction

LEASE_SECONDS = 5
OUTAGE_SECONDS = LEASE_SECONDS - 1
# Heartbeats come each second.
LATE_SECONDS = 2
# A room that fails is brought back from its last write. If it keeps failing, it is given a rest.
MOST_FAILURES = 3
FAILURE_REST = timedelta(minutes=1)


@dataclass(frozen=True)
class Elsewhere:
    worker: str


class Heartbeats:
    """An outage of the database, or sleep, lets every lease lapse. Workers get time to renew."""

    def __init__(self, clock: AwakeClock) -> None:
        self._clock = clock
        self._last: float | None = None
        self._outage_ended = -float("inf")

    def note(self) -> None:
        now = self._seconds()
        if self._last is not None and now - self._last >= OUTAGE_SECONDS:
            self._outage_ended = now
        self._last = now

    @property
    def late(self) -> bool:
        return self._last is None or self._seconds() - self._last > LATE_SECONDS

    @property
    def steady(self) -> bool:
        """Whether a lapsed lease can be taken to mean a dead worker."""
        now = self._seconds()
        beating = self._last is None or now - self._last < OUTAGE_SECONDS
        return beating and now - self._outage_ended > OUTAGE_SECONDS

    def _seconds(self) -> float:
        return (self._clock.now() + self._clock.lost) / 1000


def no_such_room() -> Refusal:
    return Refusal("no_such_room", _("There is no game with that code."), event="NO_SUCH_ROOM")


def key_fingerprint() -> str:
    return salted_hmac("rooms.workers", "", algorithm="sha256").hexdigest()


def living(workers: QuerySet[Worker]) -> list[Worker]:
    """Of other workers. A dead one on this machine is known without waiting for its lease."""
    return [
        worker
        for worker in workers.filter(expires__gt=Now())
        if worker.host != socket.gethostname()
        # A container gives its restarted server the same process id.
        or (worker.pid != os.getpid() and psutil.pid_exists(worker.pid))
    ]


def departed(names: set[str]) -> set[str]:
    return names - {worker.name for worker in living(Worker.objects.filter(name__in=names))}


def renew(name: str) -> None:
    expires = Now() + timedelta(seconds=LEASE_SECONDS)
    if not Worker.objects.filter(name=name).update(expires=expires):
        process = {"host": socket.gethostname(), "pid": os.getpid()}
        Worker.objects.update_or_create(
            name=name,
            defaults={**process, "key_fingerprint": key_fingerprint(), "expires": expires},
        )


def heartbeat(name: str, running: list[Lease]) -> tuple[set[Lease], set[int]]:
    """Renew. Returns the leases that the worker holds, and which running games were deleted."""
    renew(name)
    held = {Lease(*row) for row in SavedRoom.objects.filter(worker=name).values_list("pk", "epoch")}
    missing = {lease.game_id for lease in running if lease not in held}
    return held, missing - set(Game.objects.filter(pk__in=missing).values_list("pk", flat=True))


def claim(name: str, kind: str, code: str) -> Lease | Elsewhere:
    rooms = SavedRoom.objects.filter(game__code=code, game__kind=kind)
    # Most calls end at this read, which needs no lock.
    if elsewhere := _holder(name, rooms):
        return elsewhere
    with brief_transaction():
        if elsewhere := _holder(name, rooms.select_for_update(of=["self"])):
            return elsewhere
        renew(name)
        rooms.update(worker=name, epoch=F("epoch") + 1, batch=0)
        return Lease(*rooms.values_list("pk", "epoch").get())


def _holder(name: str, rooms: QuerySet[SavedRoom]) -> Elsewhere | None:
    saved = rooms.only("worker", "failures", "failed").first()
    if saved is None:
        raise no_such_room()
    if saved.failures >= MOST_FAILURES and saved.failed > timezone.now() - FAILURE_REST:
        raise Refusal("room_failed", _("A fault in the server has stopped this game for now."))
    if saved.worker not in ("", name) and living(Worker.objects.filter(name=saved.worker)):
        return Elsewhere(saved.worker)
    return None


def release(lease: Lease, failed: bool = False) -> None:
    saved = SavedRoom.objects.filter(pk=lease.game_id, epoch=lease.epoch)
    if failed:
        saved.filter(failed__lt=timezone.now() - FAILURE_REST).update(failures=0)
        saved.update(failures=F("failures") + 1, failed=timezone.now())
    saved.update(worker="")


def retire(name: str) -> None:
    Worker.objects.filter(name=name).delete()


def abandoned() -> list[tuple[str, str]]:
    """The kind and code of open games that nobody has been in for a long while."""
    since = timezone.now() - timedelta(days=limits.KEPT_DAYS)
    Worker.objects.filter(expires__lt=since).delete()
    games = Game.objects.open().exclude(pk__in=Game.objects.open().used_since(since))
    return [(game.kind, game.code) for game in games if not game.waits_for_members]


def alarms_due() -> list[tuple[str, str]]:
    """The kind and code of games whose alarm should have rung."""
    due = SavedRoom.objects.filter(alarm__lte=wall_ms())
    return list(due.values_list("game__kind", "game__code"))
