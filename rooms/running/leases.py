"""Which worker runs which room. Everything here blocks, so it runs in a thread.

A worker's row expires unless it is renewed. Its rooms are then free for another to claim, and
each claim raises the room's epoch, which shuts the old owner's writes out.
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
from rooms.errors import Refusal
from rooms.models import OPEN, Game, SavedRoom, Status, Worker
from rooms.running.store import Lease, brief_transaction

LEASE_SECONDS = 5
# A room that fails is brought back from its last write, this many times.
MOST_FAILURES = 3


@dataclass(frozen=True)
class Elsewhere:
    worker: str


def no_such_room() -> Refusal:
    return Refusal("no_such_room", _("There is no game with that code."), event="NO_SUCH_ROOM")


def key_fingerprint() -> str:
    return salted_hmac("rooms.workers", "", algorithm="sha256").hexdigest()


def living(workers: QuerySet[Worker]) -> list[Worker]:
    """A dead process on this machine is known to be gone without waiting for its lease."""
    return [
        worker
        for worker in workers.filter(expires__gt=Now())
        if worker.host != socket.gethostname() or psutil.pid_exists(worker.pid)
    ]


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
    saved = rooms.only("worker", "failures").first()
    if saved is None:
        raise no_such_room()
    if saved.failures >= MOST_FAILURES:
        raise Refusal("room_failed", _("This game has stopped because of a fault in the server."))
    if saved.worker not in ("", name) and living(Worker.objects.filter(name=saved.worker)):
        return Elsewhere(saved.worker)
    return None


def release(lease: Lease, failed: bool = False) -> None:
    saved = SavedRoom.objects.filter(pk=lease.game_id, epoch=lease.epoch)
    saved.update(worker="", failures=F("failures") + int(failed))
    broken = saved.filter(failures__gte=MOST_FAILURES)
    if failed and broken.exists():
        Game.objects.open().filter(pk=lease.game_id).update(status=Status.EXPIRED)


def retire(name: str) -> None:
    Worker.objects.filter(name=name).delete()


def abandoned() -> list[tuple[str, str]]:
    """The kind and code of open games that nobody has played for a long while."""
    since = timezone.now() - timedelta(hours=limits.ABANDONED_HOURS)
    Worker.objects.filter(expires__lt=since).delete()
    games = Game.objects.filter(status__in=OPEN, saved__active__lt=since)
    return list(games.values_list("kind", "code"))
