"""Built scripts in the reader's language. Each carries its own texts, so there is no catalogue to
download. bin/bundler/texts.js has marked where they are."""

import json
import re
from functools import cache
from gettext import GNUTranslations
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import to_locale

ADDRESS = re.compile(r"/scripts/(?P<language>[a-z0-9-]+)\.[0-9a-f]{8}/(?P<name>[\w.-]+\.js)")
STRING = r'"(?:[^"\\]|\\.)*"'
# The strings of a call of gettext, ngettext or pgettext.
MARKED = re.compile(rf"/\*g\*/({STRING})|/\*([np])\*/({STRING}),({STRING})")


class Catalogue(NamedTuple):
    digest: str
    # By the English, or for a plural by the English and the number of the form.
    texts: dict[Any, str]


@cache
def languages() -> frozenset[str]:
    """Those that have a catalogue. Any other reads the scripts as they are built."""
    return frozenset(code for code, _name in settings.LANGUAGES if _compiled(code).exists())


def folder(language: str) -> str:
    """Its address changes with the catalogue, so that browsers may keep its files for good."""
    return f"/scripts/{language}.{_catalogue(language).digest}/"


def translate(script: str, language: str) -> str:
    texts = _catalogue(language).texts

    def arguments(call: re.Match[str]) -> str:
        plain, kind, first, second = call.groups()
        if plain:
            text = texts.get(json.loads(plain))
            return _literal(text) if text else plain
        if kind == "p":
            text = texts.get(f"{json.loads(first)}\x04{json.loads(second)}")
            return f"0,{_literal(text) if text else second}"
        english = json.loads(first)
        forms = [texts[english, form] for form in range(6) if (english, form) in texts]
        return f"{_literal(forms)},0" if forms else f"{first},{second}"

    return MARKED.sub(arguments, script)


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _compiled(language: str) -> Path:
    return Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", "djangojs.mo")


@cache
def _catalogue(language: str) -> Catalogue:
    compiled = _compiled(language).read_bytes()
    digest = blake2b(compiled, digest_size=4).hexdigest()
    return Catalogue(digest, vars(GNUTranslations(BytesIO(compiled)))["_catalog"])
