"""Programs that some tests need. Without one they are skipped, except in CI, where they fail."""

import os
import shutil
from pathlib import Path

import pytest

PACKAGES = {
    "chromium": "chromium",
    "initdb": "postgresql",
    "ip": "iproute2",
    "nft": "nftables",
    "node": "nodejs npm",
    "redis-server": "redis-server",
}


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    found = shutil.which(name, path=os.pathsep.join(folders))
    return found or missing(f"needs {name}: `sudo apt install {PACKAGES[name]}`, or the like")
