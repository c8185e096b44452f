"""Types for the commands' arguments. argparse reports what they raise."""

from argparse import ArgumentTypeError
from urllib.parse import urlsplit

from numbergame.udp import wire

_DAY_SECONDS = 24 * 60 * 60


def port(text: str) -> int:
    if int(text) not in range(2**16):
        raise ArgumentTypeError("a port is from 0 to 65535")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) <= _DAY_SECONDS:
        raise ArgumentTypeError(f"give more than 0 seconds, and at most {_DAY_SECONDS}")
    return float(text)


def name(text: str) -> str:
    try:
        return wire.read_name(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error


def host_and_port(text: str) -> tuple[str, int | None]:
    """`HOST` or `HOST:PORT`. An IPv6 address goes in brackets."""
    address = urlsplit(f"//{text}")
    if not address.hostname:
        raise ArgumentTypeError("give HOST or HOST:PORT, with an IPv6 address in brackets")
    return address.hostname, address.port
