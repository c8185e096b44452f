"""The window that the server runs in. Closing it saves every room, as Ctrl-C does."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    CTRL_C_EVENT, STD_INPUT_HANDLE = 0, -10
    QUICK_EDIT_MODE, EXTENDED_FLAGS = 0x40, 0x80
    # Windows ends the process when the handler returns, or else after five seconds.
    CLOSING_SECONDS = 30

    @contextmanager
    def watched(stop: Callable[[], None]) -> Iterator[None]:
        @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
        def on_event(event: int) -> bool:
            if event != CTRL_C_EVENT:
                stop()
                time.sleep(CLOSING_SECONDS)
            return event != CTRL_C_EVENT

        ctypes.windll.kernel32.SetConsoleCtrlHandler(on_event, True)
        _handlers.append(on_event)
        with _without_quick_edit():
            yield

    # Windows may call one until the process is gone, so none may be collected.
    _handlers: list[object] = []

    @contextmanager
    def _without_quick_edit() -> Iterator[None]:
        """A click in the window would start a selection, and freeze whatever prints next."""
        kernel32, mode = ctypes.windll.kernel32, wintypes.DWORD()
        kernel32.GetStdHandle.restype = wintypes.HANDLE
        keyboard = wintypes.HANDLE(kernel32.GetStdHandle(STD_INPUT_HANDLE))
        # With no console, as under a service, these calls do nothing.
        kernel32.GetConsoleMode(keyboard, ctypes.byref(mode))
        kernel32.SetConsoleMode(keyboard, mode.value & ~QUICK_EDIT_MODE | EXTENDED_FLAGS)
        try:
            yield
        finally:
            kernel32.SetConsoleMode(keyboard, mode)

else:

    @contextmanager
    def watched(stop: Callable[[], None]) -> Iterator[None]:
        # Under nohup, the server is meant to outlive its window.
        if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: stop())
        yield
