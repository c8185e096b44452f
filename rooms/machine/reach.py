"""Whether any other device has got through to this machine, which a firewall may prevent."""

import sys
import time
from datetime import datetime
from ipaddress import ip_address
from typing import Literal, TypedDict
from urllib.parse import urlsplit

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
# Endings that are reserved, or that routers give out. The internet knows none of them.
LOCAL_NAMES = (".local", ".localhost", ".lan", ".home", ".arpa", ".internal", ".test", ".fritz.box")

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


def public_origin(request: HttpRequest) -> str | None:
    """An address of this site that could work beyond this network. Only trying it shows if so."""
    return next(filter(_is_public, guest_origins(request)), None)


def _is_public(origin: str) -> bool:
    host = (urlsplit(origin).hostname or "").rstrip(".")
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(LOCAL_NAMES)


def _plain(address: str) -> str:
    """A socket for both IPv4 and IPv6 writes the first as the second."""
    return address.removeprefix("::ffff:")
