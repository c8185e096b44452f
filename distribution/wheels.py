"""Whether every system finds a wheel of everything that it installs.

One resolution lists the wheels of all systems, which is many times quicker than one for each.
"""

import sys
import tempfile
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from distribution.tools import uv_pip

PYTHONS = tuple((3, minor) for minor in range(11, 16))
OLDEST_MACOS = (12, 0)
OLDEST_GLIBC = 28


@dataclass(frozen=True)
class System:
    name: str
    sys_platform: str
    machine: str
    platforms: Sequence[str]
    pythons: Sequence[tuple[int, int]] = PYTHONS

    def markers(self, python: tuple[int, int]) -> dict[str, str]:
        return {
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "platform_machine": self.machine,
            "platform_system": self.name,
            "python_full_version": f"{python[0]}.{python[1]}.0",
            "python_version": f"{python[0]}.{python[1]}",
            "sys_platform": self.sys_platform,
        }

    def tags(self, python: tuple[int, int]) -> set[tags.Tag]:
        abi = f"cp{python[0]}{python[1]}"
        return {
            *tags.cpython_tags(python, [abi], self.platforms),
            *tags.compatible_tags(python, abi, self.platforms),
        }


def mac(machine: str) -> System:
    return System("Darwin", "darwin", machine, list(tags.mac_platforms(OLDEST_MACOS, machine)))


def linux(machine: str) -> System:
    names = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, OLDEST_GLIBC + 1))]
    return System("Linux", "linux", machine, [f"{name}_{machine}" for name in names])


SYSTEMS = [
    mac("x86_64"),
    mac("arm64"),
    System("Windows", "win32", "AMD64", ["win_amd64"]),
    # PyYAML has no wheel for its Python 3.11.
    System("Windows", "win32", "ARM64", ["win_arm64"], PYTHONS[1:]),
    linux("x86_64"),
    linux("aarch64"),
]


def locked_packages() -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        lock = Path(folder, "pylock.toml")
        options = ["--universal", "--python-version", "3.11", "--output-file", str(lock)]
        uv_pip("compile", "requirements.txt", *options)
        return list(tomllib.loads(lock.read_text())["packages"])


def wheel_tags(package: dict[str, Any]) -> set[tags.Tag]:
    names = (unquote(wheel["url"].rpartition("/")[2]) for wheel in package.get("wheels", []))
    return {tag for name in names for tag in parse_wheel_filename(name)[3]}


def gaps(packages: list[dict[str, Any]]) -> list[str]:
    offers = [
        (each, Marker(each.get("marker", "os_name != ''")), wheel_tags(each)) for each in packages
    ]
    found = []
    for system in SYSTEMS:
        for python in system.pythons:
            markers, usable = system.markers(python), system.tags(python)
            found += [
                f"{package['name']} {package['version']} has no wheel for {system.name} "
                f"{system.machine}, Python {markers['python_version']}"
                for package, marker, offered in offers
                if marker.evaluate(markers) and usable.isdisjoint(offered)
            ]
    return found


if __name__ == "__main__":
    if missing := gaps(locked_packages()):
        sys.exit("\n".join(missing))
    print(f"Wheels are enough for all {sum(len(each.pythons) for each in SYSTEMS)} set-ups.")
