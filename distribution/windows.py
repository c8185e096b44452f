"""Builds dist/GameNight-windows.zip, on Linux.

    Start Game Night.bat
    program/             Python. Its path stays the same, so a firewall's leave outlasts an upgrade.
    program/BUILD/       Game Night and its libraries. A zip that is extracted over an older one
                         has another name here, and so meets none of that one's files.

Windows extracts, and scans, each file slowly. So what can be imported from a zip stays in one.
"""

import json
import secrets
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from config.languages import VARIANTS
from distribution.tools import ROOT, run, uv_pip

TARGET = ROOT / "dist/GameNight-windows.zip"
LAUNCHERS = Path(__file__).with_name("launchers")
PYTHON, SERIES, STEM = "3.13.15", "3.13", "python313"
MOST_BYTES = 120_000_000
# Windows allows 260 characters. This leaves over half for the folder that the host chooses.
LONGEST_PATH = 125

# Windows has its own C runtime, and nothing here draws a window.
UNUSED_PROGRAMS = ["api-ms-*", "ucrtbase.dll", "tcl*", "tk*", "_tkinter*", "*_test*"]
UNUSED_STANDARD = ["ensurepip", "idlelib", "site-packages", "test", "tkinter", "turtle*", "venv"]
UNUSED_LIBRARIES = [
    *["bin", "*.pth", "*.chm", ".lock", "**/*.pyi", "**/*.pxd", "**/*.pyx", "**/*.[ch]"],
    *["**/py.typed", "**/*.po", "**/*.map", "twisted/**/test", "zope/**/tests", "regex/tests"],
    *["setuptools*", "_distutils_hack", "autobahn/xbr", "autobahn/**/test", "jsonschema/tests"],
    *["adodbapi", "isapi", "pythonwin", "win32com*", "win32/[Dd]emos", "win32/test"],
    *["win32/include", "win32/libs", "win32/scripts", "drf_spectacular_sidecar/**/redoc"],
    "django/contrib/gis",
]
# These hold more than Python, but never need it as files.
ZIP_SAFE = {"autobahn", "hyperlink", "jsonschema", "markdown_it", "twisted", "tzdata"}
LICENCE_NAMES = ["*licen[cs]e*", "copying*", "notice*"]


def fetch_python(folder: Path, *options: str) -> Path:
    channel = ["--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "-qy", "--prefix", folder, *channel, *options, f"python={PYTHON}")
    return folder


def fetch_libraries(folder: Path) -> None:
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", SERIES]
    wheels = ["--only-binary", ":all:", "--link-mode", "copy"]
    uv_pip("install", "--requirement", "requirements.txt", "--target", folder, *system, *wheels)


def copy_project(folder: Path) -> None:
    """The folders that `pip install .` takes."""
    setuptools = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
    left_out = [".*", "_*", "*.*", *setuptools["packages"]["find"]["exclude"]]
    for path in ROOT.iterdir():
        if path.is_dir() and not matches(path.name, left_out):
            shutil.copytree(path, folder / path.name, ignore=shutil.ignore_patterns("__pycache__"))


def copy_interpreter(python: Path, program: Path) -> None:
    """All in one folder, which is where Windows looks first for what each of them needs."""
    for pattern in ("python.exe", "*.dll", "DLLs/*.pyd", "Library/bin/*.dll"):
        for path in python.glob(pattern):
            if not matches(path.name, UNUSED_PROGRAMS):
                shutil.copy(path, program)


def licences(python: Path, libraries: Path) -> str:
    files = {
        "Game Night": [ROOT / "LICENSE"],
        "The question bank's data": [ROOT / "quiz/bank/data/licences.txt"],
    }
    for record in sorted(python.glob("conda-meta/*.json")):
        package = Path(json.loads(record.read_text())["extracted_package_dir"])
        files[record.stem] = files_in(package / "info/licenses")
    for info in sorted(libraries.glob("*.dist-info")):
        named = [path for path in files_in(info) if matches(path.name.lower(), LICENCE_NAMES)]
        # The metadata names the licence and the authors, where no file does.
        files[info.stem] = sorted({*named, *files_in(info / "licenses")}) or [info / "METADATA"]
    return "".join(
        f"{'=' * 79}\n{name}: {path.name}\n{'=' * 79}\n{path.read_text('utf-8', 'replace')}\n\n"
        for name, paths in files.items()
        for path in paths
    )


def drop_translations(libraries: Path) -> None:
    spoken = {"en", *VARIANTS.values(), *(path.name for path in ROOT.glob("config/locale/*"))}
    for messages in list(libraries.glob("**/locale/*/LC_MESSAGES")):
        if messages.parent.name not in spoken:
            shutil.rmtree(messages.parent)


def is_zip_safe(entry: Path) -> bool:
    if entry.name in ZIP_SAFE or entry.suffix == ".dist-info":
        return True
    return all(path.suffix == ".py" for path in files_in(entry) or [entry])


def fold(entries: Iterable[Path], archive: Path, compiler: Path) -> None:
    """Move them into a zip that Python imports from. It could cache no bytecode there itself."""
    with tempfile.TemporaryDirectory() as folder:
        for entry in entries:
            shutil.move(entry, folder)
        options = ["-qbj0", "--invalidation-mode", "unchecked-hash", "-s", folder]
        run(compiler, "-I", "-W", "ignore", "-m", "compileall", *options, folder)
        # Stored, since it starts quicker so, and the outer zip compresses it.
        write_zip(Path(folder), archive, ZIP_STORED)


def assemble(scratch: Path, top: Path) -> None:
    python = fetch_python(scratch / "windows", "--platform", "win-64", "--always-copy")
    compiler = fetch_python(scratch / "linux") / "bin/python"
    program = top / "program"
    build = program / secrets.token_hex(3)
    fetch_libraries(build)
    write_text(program / "Licences.txt", licences(python, build))

    copy_interpreter(python, program)
    remove(python / "Lib", [*UNUSED_STANDARD, "**/__pycache__"])
    fold((python / "Lib").iterdir(), program / f"{STEM}.zip", compiler)

    for library in build.glob("pywin32_system32/*.dll"):
        shutil.move(library, program)
    remove(build, [*UNUSED_LIBRARIES, "pywin32_system32"])
    drop_translations(build)
    fold(list(filter(is_zip_safe, build.iterdir())), build / "libraries.zip", compiler)
    copy_project(build)

    # With this file, Python heeds no variable, registry key or folder of any other Python.
    inside = [f"{build.name}\\{name}" for name in ("libraries.zip", "win32", "win32\\lib")]
    write_text(program / f"{STEM}._pth", "\n".join([f"{STEM}.zip", ".", build.name, *inside, ""]))
    for launcher in LAUNCHERS.iterdir():
        folder = program if launcher.stem == "gamenight" else top
        write_text(folder / launcher.name, launcher.read_text())


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def write_text(path: Path, text: str) -> None:
    """cmd.exe can miss a label in a file with other line ends."""
    path.write_text(text, "utf-8", newline="\r\n")


def write_zip(folder: Path, target: Path, compression: int) -> None:
    with ZipFile(target, "w", compression, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch conda-forge's Python for Windows.")
    with tempfile.TemporaryDirectory() as scratch:
        top, draft = Path(scratch, "zip"), Path(scratch, TARGET.name)
        assemble(Path(scratch), top)
        names = [str(path.relative_to(top)) for path in files_in(top)]
        if len(longest := max(names, key=len)) > LONGEST_PATH:
            sys.exit(f"{longest} is longer than {LONGEST_PATH} characters.")
        write_zip(top, draft, ZIP_DEFLATED)
        if (size := draft.stat().st_size) > MOST_BYTES:
            sys.exit(f"The zip has {size:,} bytes, and may have {MOST_BYTES:,}.")
        TARGET.parent.mkdir(exist_ok=True)
        shutil.move(draft, TARGET)
    print(f"{TARGET}: {size / 1e6:.0f} MB, {len(names)} files, paths of up to {len(longest)}")


if __name__ == "__main__":
    main()
