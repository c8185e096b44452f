"""Programs that some tests need. Without one they are skipped, except in CI, where they fail."""

import os

import pytest

from benchmarks.services import which

PACKAGES = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "initdb": "postgresql",
    "ip": "iproute2",
    "msgfmt": "gettext",
    "nft": "nftables",
    "node": "nodejs npm",
    "redis-server": "redis-server",
    "unshare": "util-linux",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xgettext": "gettext",
    "Xvfb": "xvfb",
}
# Debian has no package of these.
COMMANDS = {"geckodriver": "micromamba install -c conda-forge geckodriver"}


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    command = COMMANDS.get(name) or f"sudo apt install {PACKAGES[name]}"
    return which(name) or missing(f"needs {name}: `{command}`, or the like")
