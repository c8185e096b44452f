"""The codes that guests type."""

import secrets
import unicodedata

# No look-alikes (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, U V), and no vowels, so that none spells a word.
ALPHABET = "34679CFGHJKMNPRTWXY"
LENGTH = 6


def random_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def normalise(typed: str) -> str:
    """The code that was meant, whatever the case, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
