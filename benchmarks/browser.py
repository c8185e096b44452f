"""The Chromium on the path, kept from calling home."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.server import HOST_NAME
from benchmarks.services import require

FEATURES_OFF = (
    # The toolbar and address bar of a window that nobody sees cost three times what its page does.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", "WebUIToolbar"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    # This list takes the place of Playwright's, so it repeats what matters of that.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "HttpsUpgrades", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    "HttpsFirstBalancedModeAutoEnable",
)
ARGUMENTS = (
    f"--disable-features={','.join(FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
)


@contextmanager
def launch(address: str = "127.0.0.1", **environment: str) -> Iterator[Browser]:
    """It finds HOST_NAME at `address`, and no other host."""
    rules = f"--host-resolver-rules=MAP {HOST_NAME} {address}, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        # Debian's build without a window of its own takes 40% less CPU.
        path = shutil.which("chromium-headless-shell") or require("chromium")
        yield playwright.chromium.launch(
            executable_path=path, args=[*ARGUMENTS, rules], env={**os.environ, **environment}
        )


def sit_down(page: Page, name: str) -> None:
    page.get_by_label("Your name").press_sequentially(name)
    page.keyboard.press("Enter")
    page.get_by_text("You’re in!").first.wait_for()
