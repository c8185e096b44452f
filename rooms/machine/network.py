"""This machine's names and addresses, and the ones that guests should use."""

import re
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path

import msgspec
import psutil
from cachetools.func import ttl_cache
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from msgspec import Struct

from rooms.machine.data_folder import try_lock

PORT = 8000
EVERY_ADDRESS = ("0.0.0.0", "::")
LOOPBACK_NAMES = ("localhost", "[::1]")
# The names that mDNS tries in turn, when other hosts on the network have the earlier ones.
MDNS_NAMES = ("gamenight", *(f"gamenight-{number}" for number in range(2, 21)))

# Adapters of VPNs, containers and virtual machines, which a phone on the Wi-Fi cannot reach.
VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|flannel|u?tun|tap|wg|ppp|zt"
    r"|.*(vpn|tailscale|virtual|vmware|hyper-v|wsl|zerotier|wireguard)",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"wl|wi-?fi|en0$", re.IGNORECASE)


@ttl_cache(ttl=2)
def own_addresses() -> list[str]:
    """Every IPv4 address that is up, the likeliest for guests first."""
    links = psutil.net_if_stats()
    ranked = []
    for name, addresses in psutil.net_if_addrs().items():
        if name in links and links[name].isup:
            virtual = bool(VIRTUAL.match(name)) or "pointopoint" in links[name].flags
            for ip in (IPv4Address(a.address) for a in addresses if a.family == socket.AF_INET):
                faults = (virtual, ip.is_link_local, not ip.is_private, not WIRELESS.match(name))
                ranked.append((faults, ip))
    return [str(ip) for _faults, ip in sorted(ranked)]


def is_loopback(host: str) -> bool:
    return host in ("::1", *LOOPBACK_NAMES) or host.startswith("127.")


def network_addresses(listening_on: str) -> list[str]:
    """Where other devices can reach a server that listens on this host, best first."""
    addresses = own_addresses() if listening_on in EVERY_ADDRESS else [listening_on]
    return [address for address in addresses if not is_loopback(address)]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    local = [f"{each}.local" for each in (name.partition(".")[0], *MDNS_NAMES)]
    return [*LOOPBACK_NAMES, name, *local]


class OwnHosts(list[str]):
    """ALLOWED_HOSTS that follows the machine when it changes network."""

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield "127.0.0.1"
        yield from own_addresses()
        yield from own_names()

    def __bool__(self) -> bool:
        return True


class Listener(Struct):
    """A running `serve`. It is noted in the data folder, for its workers and other commands."""

    host: str
    port: int
    mdns_name: str = ""
    file_limit: int | None = None
    name: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))

    @property
    def path(self) -> Path:
        return Path(settings.DATA_DIR) / f"serving-{self.name}.json"

    def save(self) -> None:
        draft = self.path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(self))
        draft.replace(self.path)
        listeners.cache_clear()

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A killed server leaves its note behind, but not its lock on it."""
        try:
            with self.path.with_suffix(".lock").open("a+b") as lock:
                try_lock(lock, alone=True)
                self.save()
                yield
        finally:
            _remove_note(self.path)

    @property
    def local_origin(self) -> str:
        """For a browser on this machine."""
        return origin("127.0.0.1" if self.host in EVERY_ADDRESS else self.host, self.port)

    def origins(self) -> list[str]:
        hosts = [*network_addresses(self.host), self.mdns_name]
        return [origin(host, self.port) for host in hosts if host]


def origin(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


@ttl_cache(ttl=2)
def listeners() -> list[Listener]:
    found = []
    for path in settings.DATA_DIR.glob("serving-*.json"):
        # Its server may stop at this very moment. Windows denies access to a file that is going.
        with suppress(FileNotFoundError, PermissionError):
            if _is_held(path):
                found.append(msgspec.json.decode(path.read_bytes(), type=Listener))
            else:
                _remove_note(path)
    return found


def _is_held(note: Path) -> bool:
    with note.with_suffix(".lock").open("a+b") as lock:
        return not try_lock(lock, alone=False)


def _remove_note(note: Path) -> None:
    for path in note, note.with_suffix(".lock"):
        with suppress(OSError):
            path.unlink()


def listener_for(request: HttpRequest) -> Listener | None:
    _host, port = split_domain_port(request.get_host())
    return next((each for each in listeners() if each.port == int(port or 80)), None)


def guest_origins(request: HttpRequest) -> list[str]:
    """Where guests can reach this site, such as `http://192.168.1.5:8000`, best first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    here = f"{request.scheme}://{request.get_host()}"
    host, _port = split_domain_port(request.get_host())
    origins = listener.origins() if (listener := listener_for(request)) else []
    # A name that the operator has allowed is one that they mean guests to use.
    if not (is_loopback(host) or host in own_names() or host in own_addresses()):
        return [here, *origins]
    return origins or [here]
