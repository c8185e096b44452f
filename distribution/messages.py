"""Brings every language's catalogues up to date with the source, and compiles them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.plurals import get_plural
from django.utils.translation import to_locale

from config.languages import TRANSLATED
from distribution.tools import ROOT

DOMAINS = ("django", "djangojs")
FOLDER = ROOT / "config" / "locale"
NOT_SHOWN = {"benchmarks", "distribution", "tests"}
LAYOUT = ("--no-wrap", "--add-location=file")
HEADER = """\
# Game Night in {locale}. Model-made: docs/languages.md says how to correct it.
msgid ""
msgstr ""
"Project-Id-Version: Game Night\\n"
"Language: {locale}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plurals}\\n"
"""
# Babel gives these a third form, for whole millions, which no text here needs.
PLURALS = {
    **dict.fromkeys(("es", "it"), "nplurals=2; plural=(n != 1);"),
    **dict.fromkeys(("fr", "pt"), "nplurals=2; plural=(n > 1);"),
}


def catalogue(language: str, domain: str) -> Path:
    return FOLDER / to_locale(language) / "LC_MESSAGES" / f"{domain}.po"


def plural_forms(language: str) -> str:
    return PLURALS.get(language) or get_plural(to_locale(language)).plural_forms


@contextmanager
def templates() -> Iterator[dict[str, Path]]:
    """Each domain's texts, from a copy of the source: makemessages writes beside what it reads."""
    with TemporaryDirectory() as temporary:
        copy = Path(temporary)
        apps = {path.parent.name for path in ROOT.glob("*/__init__.py")} - NOT_SHOWN
        left_out = shutil.ignore_patterns("__pycache__", "built", "locale", "*.jsonl")
        for name in (*apps, "templates"):
            shutil.copytree(ROOT / name, copy / name, ignore=left_out)
        # xgettext loses its way in JSX without a word, so it reads components as plain JavaScript.
        esbuild = ROOT / "node_modules" / ".bin" / "esbuild"
        plain = ("--outbase=.", "--outdir=.", "--out-extension:.js=.jsx.js", "--charset=utf8")
        _output(esbuild, "*/static/**/*.jsx", *plain, "--log-level=warning", folder=copy)
        (copy / "locale").mkdir()
        for domain in DOMAINS:
            only_template = ("--locale=en", "--exclude=en", "--keep-pot", f"--domain={domain}")
            _output(sys.executable, "-m", "django", "makemessages", *only_template, folder=copy)
            made = copy / "locale" / f"{domain}.pot"
            texts = made.read_bytes().replace(b".jsx.js:", b".jsx:")
            (copy / made.name).write_bytes(_with_header("en", texts))
        yield {domain: copy / f"{domain}.pot" for domain in DOMAINS}


def update(language: str, domain: str, template: Path) -> None:
    path = catalogue(language, domain)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.write_bytes(_with_header(language, b""))
    merged = _output("msgmerge", "--quiet", "--no-fuzzy-matching", path, template)
    current = _output("msgattrib", "--no-obsolete", *LAYOUT, given=merged)
    path.write_bytes(_with_header(language, current))
    path.with_suffix(".mo").write_bytes(compiled(path))


def compiled(path: Path) -> bytes:
    return _output("msgfmt", "--no-hash", "--endianness=little", "--output-file=-", path)


def _with_header(language: str, texts: bytes) -> bytes:
    """In place of gettext's own, which has dates."""
    header = HEADER.format(locale=to_locale(language), plurals=plural_forms(language))
    return b"\n".join([header.encode(), texts.partition(b"\n\n")[2]])


def _output(*command: str | Path, folder: Path = ROOT, given: bytes = b"") -> bytes:
    # With the site's settings, makemessages would write into the real catalogues' folder.
    plain = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    return subprocess.run(
        command, cwd=folder, env=plain, input=given, stdout=subprocess.PIPE, check=True
    ).stdout


if __name__ == "__main__":
    with templates() as found:
        for code in TRANSLATED:
            for name, source in found.items():
                update(code, name, source)
