import re
import subprocess
from pathlib import Path

import pytest

from benchmarks.server import ROOT
from tests.support.needs import program

COMPONENTS = sorted(ROOT.glob("*/static/**/*.jsx"))


@pytest.mark.parametrize("file", COMPONENTS, ids=lambda file: file.name)
def test_makemessages_finds_every_text_of_a_component(file: Path):
    """xgettext silently gives up on a file at a template literal within JSX: move it outside."""
    command = [program("xgettext"), "-L", "JavaScript", "--from-code=UTF-8", "--no-wrap", "-o-"]
    found = subprocess.run([*command, file], capture_output=True, text=True, check=True).stdout
    texts = re.findall(r'gettext\(\s*(".*?")[,)\n]', file.read_text())
    assert [text for text in texts if f"msgid {text}" not in found] == []
