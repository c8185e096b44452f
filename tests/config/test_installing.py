"""Getting onto a laptop: finding a Python, and needing no compiler."""

import shutil
import subprocess

import pytest

from benchmarks.server import ROOT
from distribution import wheels


@pytest.fixture
def laptop(tmp_path):
    """A copy with no Python anywhere. Returns the folder on its PATH, and a double-click."""
    copy, tools = tmp_path / "Game Night (1)", tmp_path / "tools"
    shutil.copytree(ROOT / "bin", copy / "bin")
    tools.mkdir()
    for name in ("dirname", "rm", "uname"):
        (tools / name).symlink_to(shutil.which(name))

    def double_click(launcher, **desktop):
        return subprocess.run(
            [shutil.copy(ROOT / launcher, copy)],
            env={"PATH": str(tools), "HOME": str(tmp_path), **desktop},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    return tools, double_click


def program(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.mark.parametrize("launcher", ["Start on Mac.command", "Start on Linux.sh"])
def test_too_old_a_python_gets_two_lines_on_what_to_get(laptop, launcher):
    tools, double_click = laptop
    program(tools / "python3", "exit 1")
    done = double_click(launcher)
    needs, get = done.stderr.splitlines()
    assert (done.returncode, "3.11" in needs, "python.org" in get) == (1, True, True)


def test_a_terminal_that_splits_a_single_word_still_starts_it(laptop):
    tools, double_click = laptop
    terminal = 'shift; unset DISPLAY; [ $# = 1 ] && exec /bin/sh -c "$1"; exec "$@"'
    program(tools / "x-terminal-emulator", terminal)
    assert "python.org" in double_click("Start on Linux.sh", DISPLAY=":0").stderr


def test_with_no_python_uv_is_asked_for_one(laptop):
    tools, double_click = laptop
    program(tools / "uv", 'echo "uv $*"; exit 1')
    assert "uv venv" in double_click("Start on Mac.command").stdout


def test_a_missing_wheel_is_named_for_the_systems_that_install_it():
    package = {
        "name": "av",
        "version": "1",
        "marker": "sys_platform == 'darwin' and python_version == '3.14'",
        "wheels": [
            {"url": "files/av-1-cp311-abi3-macosx_11_0_x86_64.whl"},
            {"url": "files/av-1-cp311-abi3-macosx_14_0_arm64.whl"},
        ],
    }
    assert wheels.gaps([package]) == ["av 1 has no wheel for Darwin arm64, Python 3.14"]
