import subprocess
from pathlib import Path

import pytest

from tests.support.needs import program

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_browser_modules_pass_their_tests_under_node(file):
    done = subprocess.run([program("node"), "--test", file], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
