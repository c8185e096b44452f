"""Announcing a server on the local network by mDNS, and finding those that do."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from ipaddress import ip_address
from threading import Event, Thread
from typing import TYPE_CHECKING

from rooms.machine.network import EVERY_ADDRESS, network_addresses

if TYPE_CHECKING:
    from zeroconf import Zeroconf

SITE = "_gamenight._tcp.local."
NETWORK_CHECK_SECONDS = 3


@dataclass(frozen=True)
class Service:
    type: str
    # Host names to try in turn, without ".local".
    names: Sequence[str]
    host: str
    port: int


@dataclass(frozen=True)
class Found:
    name: str
    address: str
    port: int


class Announcer(Thread):
    """In a thread of its own, since claiming a name takes seconds of listening."""

    def __init__(
        self, service: Service, named: Callable[[str], None], unavailable: Callable[[str], None]
    ) -> None:
        super().__init__(name="mdns", daemon=True)
        self.service, self.named, self.unavailable = service, named, unavailable
        self.done = Event()

    def run(self) -> None:
        complained = False
        while not self.done.is_set():
            addresses = self._addresses()
            try:
                self._announce(addresses)
            except OSError as error:
                if not complained:
                    self.unavailable(str(error))
                complained = True
                self._wait_for_change(addresses)

    def _addresses(self) -> list[str]:
        return [address for address in network_addresses(self.service.host) if _is_ipv4(address)]

    def _wait_for_change(self, addresses: list[str]) -> None:
        while not self.done.wait(NETWORK_CHECK_SECONDS) and self._addresses() == addresses:
            pass

    def _announce(self, addresses: list[str]) -> None:
        if not addresses:
            self._wait_for_change(addresses)
            return
        # Only the best address, so that the name never leads a phone to a VPN or a bridge.
        with closing(_zeroconf(addresses[:1])) as zeroconf:
            self.named(self._claim(zeroconf, addresses[0]))
            self._wait_for_change(addresses)

    def _claim(self, zeroconf: "Zeroconf", address: str) -> str:
        from zeroconf import NonUniqueNameException, ServiceInfo

        service = self.service
        for name in service.names:
            info = ServiceInfo(
                service.type,
                f"{name}.{service.type}",
                service.port,
                server=f"{name}.local.",
                parsed_addresses=[address],
            )
            try:
                zeroconf.register_service(info)
            except NonUniqueNameException:
                continue
            return f"{name}.local"
        raise OSError("every name is taken")


@contextmanager
def announced(
    service: Service, named: Callable[[str], None], unavailable: Callable[[str], None]
) -> Iterator[None]:
    """Announce the service for as long as the block runs, following changes of network."""
    announcer = Announcer(service, named, unavailable)
    announcer.start()
    try:
        yield
    finally:
        announcer.done.set()
        announcer.join(timeout=2)


def find(service_type: str, seconds: float) -> list[Found]:
    """Listen for this long. Raises OSError where there is no network with multicast."""
    from zeroconf import ServiceBrowser

    names: set[str] = set()
    with closing(_zeroconf(network_addresses(EVERY_ADDRESS[0]))) as zeroconf:
        ServiceBrowser(zeroconf, service_type, handlers=[lambda name, **_: names.add(name)])
        time.sleep(seconds)
        infos = [zeroconf.get_service_info(service_type, name, 1000) for name in sorted(names)]
    return [
        Found((info.server or "").rstrip("."), info.parsed_addresses()[0], info.port)
        for info in infos
        if info and info.port and info.parsed_addresses()
    ]


def _zeroconf(addresses: list[str]) -> "Zeroconf":
    from zeroconf import IPVersion, Zeroconf

    if not addresses:
        raise OSError("this machine is on no network")
    return Zeroconf(interfaces=addresses, ip_version=IPVersion.V4Only)


def _is_ipv4(host: str) -> bool:
    try:
        return ip_address(host).version == 4
    except ValueError:
        return False
