"""What `serve --open` does with the browser."""

import webbrowser
from collections.abc import Callable
from threading import Thread

from django.conf import settings

from accounts import owner
from rooms.machine.network import Listener


def address(listener: Listener) -> str:
    if not owner.is_let_in():
        return f"{settings.PUBLIC_URL or listener.local_origin}/"
    return listener.local_origin + owner.sign_in_path()


def show(url: str, say: Callable[[str], None]) -> Thread:
    """In a thread, since some browsers keep their caller waiting until they are closed."""

    def open_or_say() -> None:
        if not webbrowser.open(url):
            say(f"No browser could be opened. On this computer, go to {url}")

    thread = Thread(target=open_or_say, name="browser", daemon=True)
    thread.start()
    return thread
