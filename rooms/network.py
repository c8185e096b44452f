"""This machine's names and addresses, and the one that guests should use."""

import socket
from collections.abc import Iterator

import ifaddr
from cachetools.func import ttl_cache
from django.conf import settings
from django.http import HttpRequest


@ttl_cache(ttl=5)
def own_addresses() -> list[str]:
    return [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]


class OwnHosts(list[str]):
    """ALLOWED_HOSTS that follows the machine when it changes network."""

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        name = socket.gethostname().lower()
        yield from ("localhost", "[::1]", name, f"{name}.local", *own_addresses())

    def __bool__(self) -> bool:
        return True


def guest_origins(request: HttpRequest) -> list[str]:
    """Where guests can reach this site, such as `http://192.168.1.5:8000`, best first."""
    return [settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"]
