"""These tests use LAN defaults, so they run on a private LAN of network namespaces."""

import os
import sys

import pytest

from benchmarks.namespaces import Lan
from tests.support.needs import missing, program


@pytest.fixture
def lan():
    if sys.platform != "linux" or os.geteuid():
        missing("needs network namespaces: run as root, on Linux")
    program("ip")
    program("nft")
    with Lan() as network:
        yield network


@pytest.fixture
def serve_on(lan, make_server):
    def start(machine, host="0.0.0.0"):
        server = make_server("--host", host, database="sqlite")
        server.host = machine.address if host == "0.0.0.0" else host
        with machine.inside():
            return lan.enter_context(server)

    return start
