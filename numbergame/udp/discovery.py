"""Finding a number game on the local network, by mDNS."""

from contextlib import AbstractContextManager

from numbergame.udp import wire
from numbergame.udp.table import Log
from rooms.machine import discovery

SERVICE = "_gamenight-num._udp.local."
# Enough for every desk in a classroom to run a server.
NAMES = ["numbergame", *(f"numbergame-{number}" for number in range(2, 51))]
# Time for a query to be repeated once, in case the first is lost.
SEARCH_SECONDS = 2


def announced(address: wire.Address, log: Log) -> AbstractContextManager[None]:
    """A server on loopback announces nothing."""
    return discovery.announced(
        discovery.Service(SERVICE, NAMES, *address),
        lambda name: log(f"Announced as {name}: `play_numbergame` finds it with no address."),
        lambda cause: log(f"Not announced by mDNS ({cause}). Players need the address."),
    )


def find() -> list[wire.Address]:
    """Raises OSError where there is no network to search."""
    return [(found.address, found.port) for found in discovery.find(SERVICE, SEARCH_SECONDS)]
