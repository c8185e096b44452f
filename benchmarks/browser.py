"""The Chromium on the path, kept from calling home."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from benchmarks.services import require

ARGUMENTS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
)


@contextmanager
def launch(name: str, address: str) -> Iterator[Browser]:
    """It finds `name` at `address`, and no other host. Away from localhost, http is insecure."""
    rules = f"--host-resolver-rules=MAP {name} {address}, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        path = require("chromium")
        yield playwright.chromium.launch(executable_path=path, args=[*ARGUMENTS, rules])
