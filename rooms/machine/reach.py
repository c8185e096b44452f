"""Whether any other device has got through to this machine, which a firewall may prevent."""

import sys
import time
from datetime import datetime
from typing import Literal, TypedDict

from django.conf import settings
from django.http import HttpRequest

from rooms.machine.network import (
    EVERY_ADDRESS,
    guest_origins,
    is_loopback,
    listener_for,
    network_addresses,
    own_addresses,
)

# A phone that came this long before a game was made still shows that the way is open.
FRESH_SECONDS = 10 * 60
SYSTEMS = {"win32": "windows", "darwin": "mac"}

State = Literal["reached", "waiting", "no_network", "not_listening"]

# When another device last connected to each of this machine's addresses.
_reached: dict[str, float] = {}


class Reach(TypedDict):
    state: State
    system: str
    origins: list[str]


def note(peer: str, address: str) -> None:
    """A connection has come from `peer` to our `address`. Our own come from that same address."""
    if peer != address and not is_loopback(_plain(peer)):
        _reached[_plain(address)] = time.time()


def check(request: HttpRequest, since: datetime) -> Reach | None:
    """For a browser on the server's own machine. No other is told, or could act on it."""
    peer, listener = _plain(request.META.get("REMOTE_ADDR", "")), listener_for(request)
    # Behind a proxy no phone calls us, and one worker of several misses the others' callers.
    cannot_tell = settings.PUBLIC_URL or settings.TRUSTED_PROXIES or settings.REDIS_URL
    if cannot_tell or not listener or not (is_loopback(peer) or peer in own_addresses()):
        return None
    addresses, start = network_addresses(listener.host), since.timestamp() - FRESH_SECONDS
    state: State
    if not addresses:
        state = "no_network" if listener.host in EVERY_ADDRESS else "not_listening"
    elif any(_reached.get(address, 0) > start for address in addresses):
        state = "reached"
    else:
        state = "waiting"
    system = SYSTEMS.get(sys.platform, "linux")
    return {"state": state, "system": system, "origins": guest_origins(request)}


def _plain(address: str) -> str:
    """A socket for both IPv4 and IPv6 writes the first as the second."""
    return address.removeprefix("::ffff:")
