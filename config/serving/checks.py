"""Whether this server can run beside the others. `serve` refuses, and `doctor` explains."""

import errno
import socket

from django.conf import settings
from django.core.management import CommandError

from rooms.machine import ports
from rooms.machine.network import EVERY_ADDRESS, PORT, listeners
from rooms.models import Worker
from rooms.running import leases


def listen(host: str, chosen: int | None) -> socket.socket:
    """On the chosen port, or else the last start's, the usual one or the next that is free."""
    recent = ports.recent() if chosen is None else []
    for port in [*recent, *ports.candidates(chosen, PORT)]:
        try:
            return _bind(host, port)
        except OverflowError as error:
            raise CommandError("A port is a number from 0 to 65535.") from error
        except OSError as error:
            if chosen is not None or error.errno not in ports.TAKEN:
                raise CommandError(_explain(error, host, port)) from error
            if ours := next((each for each in listeners() if each.port == port), None):
                raise CommandError(f"Game Night is running at {ours.local_origin}") from error
    raise CommandError(f"No port is free on {host}.")


def _bind(host: str, port: int) -> socket.socket:
    if host in EVERY_ADDRESS:
        # Windows and macOS would let us share the port with a program that has it on loopback
        # alone, and the host's own browser would then reach that program.
        socket.create_server(("127.0.0.1", port)).close()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server(
        (host, port), family=family, backlog=socket.SOMAXCONN, dualstack_ipv6=host == "::"
    )
    listener.setblocking(False)
    return listener


def _explain(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what is using it, or add --port {port + 1}."
    return f"Cannot listen on {host} port {port}: {error.strerror}"


def check_redis() -> None:
    from redis import Redis, RedisError

    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=3, socket_timeout=3
        ) as redis:
            redis.ping()
    except (RedisError, ValueError) as error:
        raise CommandError(f"Cannot reach the Redis in REDIS_URL: {error}") from error


def check_key() -> None:
    if others := leases.living(Worker.objects.exclude(key_fingerprint=leases.key_fingerprint())):
        raise CommandError(
            f"The worker at {others[0]} has another secret key. "
            "Give every server the same GAMENIGHT_SECRET_KEY."
        )
