"""Readers for the environment variables and the stored secret that the settings use."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

FLAGS = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}


def flag(name: str, *, default: bool) -> bool:
    value = os.environ.get(name, "").lower()
    if value and value not in FLAGS:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(FLAGS)}, not {value!r}.")
    return FLAGS.get(value, default)


def listed(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def stored_secret(path: Path) -> str:
    """The secret kept at `path`, made on first use. Processes that start together agree on it."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
