"""What a server does not load.

A library of several megabytes that few requests need is imported by the function that uses it.
tests/config/test_idle.py lists them.
"""

import sys

# Libraries load these if they can, for features that we never use.
UNUSED = (
    # DRF's array and hstore fields, which load psycopg even on SQLite.
    "django.contrib.postgres",
    # Locks in Redis.
    "portalocker.redis",
    # autobahn's serialisers for WAMP.
    "cbor2",
    "flatbuffers",
    "ubjson",
)


def hide_unused() -> None:
    """To Python, a module that is None is one that is not installed."""
    sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]
