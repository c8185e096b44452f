"""A lone client that waits for each reply."""

from collections.abc import Callable
from typing import Any

import msgspec
from websockets.sync.client import ClientConnection

from benchmarks.sockets import PATIENCE_SECONDS


def ask(
    socket: ClientConnection,
    event: str,
    data: object,
    reply: str,
    where: Callable[[Any], bool] = bool,
) -> Any:
    """Send an event, and return the data of the awaited one."""
    socket.send(msgspec.json.encode({"event": event, "data": data}), text=True)
    while True:
        frame = msgspec.json.decode(socket.recv(PATIENCE_SECONDS))
        for envelope in frame if isinstance(frame, list) else [frame]:
            if envelope["event"] == reply and where(envelope["data"]):
                return envelope["data"]
