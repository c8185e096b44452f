"""Programs that some tests need. Without one they are skipped, except in CI, where they fail."""

import os

import pytest

from benchmarks.services import which

PACKAGES = {
    "chromium": "chromium",
    "initdb": "postgresql",
    "ip": "iproute2",
    "nft": "nftables",
    "node": "nodejs npm",
    "redis-server": "redis-server",
    "unshare": "util-linux",
}


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    return which(name) or missing(f"needs {name}: `sudo apt install {PACKAGES[name]}`, or the like")
