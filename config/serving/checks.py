"""Whether this server can run beside the others. `serve` refuses, and `doctor` explains."""

import errno
import socket

from django.conf import settings
from django.core.management import CommandError
from redis import Redis, RedisError

from rooms.models import Worker
from rooms.running import leases


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=socket.SOMAXCONN, dualstack_ipv6=host == "::"
        )
    except OverflowError as error:
        raise CommandError("A port is a number from 0 to 65535.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what is using it, or add --port {port + 1}."
        else:
            message = f"Cannot listen on {host} port {port}: {error.strerror}"
        raise CommandError(message) from error
    listener.setblocking(False)
    return listener


def check_redis() -> None:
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
