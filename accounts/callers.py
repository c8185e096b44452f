"""Whether a request comes from this machine, and from which of its users."""

import os
import sys
from pathlib import Path

from django.http import HttpRequest

ROOT = 0


def is_this_machine(request: HttpRequest) -> bool:
    # Under ASGI, SERVER_NAME is the address that was called, and no header can change either.
    return request.META["REMOTE_ADDR"] in ("127.0.0.1", request.META["SERVER_NAME"])


if sys.platform == "linux":

    def is_another_user(request: HttpRequest) -> bool:
        """There, the address that a browser is given is on a command line, which all can read."""
        ports = [int(request.META.get(name, 0)) for name in ("REMOTE_PORT", "SERVER_PORT")]
        tables = (path.read_text() for path in Path("/proc/net").glob("tcp*"))
        sockets = (line.split() for table in tables for line in table.splitlines()[1:])
        return any(
            [int(end[-4:], 16) for end in (near, far)] == ports
            and int(user) not in (os.getuid(), ROOT)
            for _slot, near, far, _state, _queues, _timer, _retries, user, *_ in sockets
        )

else:

    def is_another_user(request: HttpRequest) -> bool:
        return False
