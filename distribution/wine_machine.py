"""Windows as Wine plays it: a Debian 13 root, in mount and process namespaces of its own.

Debian 12's Wine cannot load `cryptography`.
"""

import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path, PureWindowsPath
from typing import IO, Self

import psutil

from benchmarks.services import require
from distribution.tools import run

# Everything inside ends with the namespaces' first process, and that ends by itself.
LIFE_SECONDS = 1800
ENTER = """
mount --rbind /dev "$1/dev" && mount --bind "$2" "$1/mnt" && echo ready
exec sleep {seconds}
"""
# Wine hands addresses to this, in place of a browser.
BROWSER = '#!/bin/sh\necho "$1" >>/mnt/opened\n'
ENVIRONMENT = {
    "HOME": "/mnt",
    "LANG": "C.UTF-8",
    "PATH": "/mnt/bin:/usr/sbin:/usr/bin",
    "USER": "teacher",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
}


def prepare(root: Path) -> None:
    if not (root / "usr/bin/wine-stable").exists():
        root.mkdir(parents=True, exist_ok=True)
        run(require("debootstrap"), "--variant=minbase", "--include=wine,wine64", "trixie", root)


class Windows(ExitStack):
    def __init__(self, root: Path, home: Path) -> None:
        super().__init__()
        self.root, self.home = root, home
        self.drive = home / ".wine/drive_c"
        self.environment = dict(ENVIRONMENT)

    def __enter__(self) -> Self:
        (self.home / "bin").mkdir()
        (self.home / "bin/xdg-open").write_text(BROWSER)
        (self.home / "bin/xdg-open").chmod(0o755)
        (self.home / "opened").touch()
        namespaces = ["--mount", "--pid", "--kill-child", f"--mount-proc={self.root}/proc"]
        script = ENTER.format(seconds=LIFE_SECONDS)
        holder = subprocess.Popen(
            [require("unshare"), *namespaces, "sh", "-c", script, "sh", self.root, self.home],
            stdout=subprocess.PIPE,
        )
        self.callback(holder.wait)
        self.callback(holder.kill)
        if not (holder.stdout and holder.stdout.readline()):
            raise SystemExit("Cannot make the namespaces. This needs root.")
        self._first = psutil.Process(holder.pid).children()[0]
        # With no screen, windows open all the same, unseen.
        driver = ["HKCU\\Software\\Wine\\Drivers", "/v", "Graphics", "/d", "null", "/f"]
        for command in (
            ["wine", "reg", "add", *driver],
            ["wineserver", "-w"],
            ["wineserver", "-p"],
        ):
            self._start(command, subprocess.DEVNULL).wait()
        # Wine's services would otherwise inherit, and hold open, the first program's output.
        self._start(["wine", "cmd", "/c", "exit"], subprocess.DEVNULL).wait()
        return self

    def name_of(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self.drive)))

    def start(self, line: str, output: int | IO[bytes]) -> subprocess.Popen[bytes]:
        """As if it were typed at a prompt. Wine would put its own quotes on an argument."""
        self.environment["LINE"] = line
        return self._start(["wine", "cmd", "/c", "%LINE%"], output)

    def type(self, line: str) -> subprocess.CompletedProcess[str]:
        process = self.start(line, subprocess.PIPE)
        printed = process.communicate(timeout=300)[0].decode(errors="replace")
        return subprocess.CompletedProcess(line, process.returncode, printed)

    def opened(self) -> list[str]:
        """The addresses that have been given to the browser."""
        return (self.home / "opened").read_text().split()

    def processes(self, name: str) -> list[psutil.Process]:
        """Oldest first."""
        found = []
        for process in self._first.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if process.name() == name and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return sorted(found, key=psutil.Process.create_time)

    def _start(self, command: list[str], output: int | IO[bytes]) -> subprocess.Popen[bytes]:
        enter = [require("nsenter"), "--mount", "--pid", "--target", str(self._first.pid)]
        return subprocess.Popen(
            [*enter, "chroot", self.root, *command],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
