"""Lines in and out, on a terminal or a pipe."""

import asyncio
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout

# Often enough for a countdown in whole seconds to look even.
_REFRESH_SECONDS = 0.2


def say(line: str) -> None:
    """A name that the console cannot show must not stop the game."""
    encoding = sys.stdout.encoding
    print(line.encode(encoding, "replace").decode(encoding), flush=True)


class Console(Protocol):
    types_ahead: bool
    """Whether a number given early is kept for the next round."""

    async def read(self, prompt: Callable[[], str]) -> str:
        """The next line. Raises EOFError when there are no more."""


class Terminal:
    """A live prompt. What is printed meanwhile appears above it, and spoils no typing."""

    types_ahead = False

    def __init__(self) -> None:
        self._session = PromptSession[str](
            refresh_interval=_REFRESH_SECONDS, interrupt_exception=EOFError
        )

    async def read(self, prompt: Callable[[], str]) -> str:
        with patch_stdout():
            return await self._session.prompt_async(prompt, handle_sigint=False)


class Pipe:
    """Lines from a script or a file, with no prompt."""

    types_ahead = True

    def __init__(self) -> None:
        self._lines = asyncio.Queue[bytes]()
        self._wanted = threading.Semaphore(0)
        self._loop = asyncio.get_running_loop()
        threading.Thread(target=self._pump, daemon=True).start()

    async def read(self, prompt: Callable[[], str]) -> str:
        self._wanted.release()
        if line := await self._lines.get():
            return line.decode(errors="replace")
        raise EOFError

    def _pump(self) -> None:
        # Unbuffered, since Python cannot exit while a thread holds the lock of a buffered stdin.
        with (
            open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin,
            suppress(RuntimeError),  # The loop has closed.
        ):
            while self._wanted.acquire():
                self._loop.call_soon_threadsafe(self._lines.put_nowait, stdin.readline())


def open_console() -> Console:
    return Terminal() if sys.stdin.isatty() and sys.stdout.isatty() else Pipe()
