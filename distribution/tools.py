"""The project's own files, and the programs that fetch what it needs."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT, stdout=subprocess.DEVNULL)


def uv_pip(*arguments: str | Path) -> None:
    """With the versions that CI tests."""
    run(sys.executable, "-m", "uv", "pip", *arguments, "--quiet", "--constraint", "constraints.txt")
