"""Questions and their media, encrypted for delivery ahead of time. docs/fairness.md says why."""

import hmac
from collections.abc import Mapping

import msgspec
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from msgspec import Struct

from .document import Media
from .questions import Question

QUESTION_INFO = b"gamenight quiz question"
MEDIA_INFO = b"gamenight quiz media"
SECRET_BYTES = 16
NONCE_BYTES = 12
# Nearly every question fits the first size, so nearly all boxes are alike.
QUESTION_BLOCK = 1024
# Small, since a guest fetches the first boxes while joining.
MEDIA_BLOCK = 4 * 1024


class Key(Struct, frozen=True):
    """What the opening frame carries."""

    code: str
    secret: bytes


def key_for(seed: bytes, index: int) -> Key:
    """One question's key says nothing about the game's secret `seed`, or about any other key."""
    digest = hmac.digest(seed, b"key %d" % index, "sha256")
    return Key(f"{int.from_bytes(digest[SECRET_BYTES:]) % 100:02}", digest[:SECRET_BYTES])


def media_key(key: Key) -> bytes:
    """Opens a question's pictures, and says nothing about the key to its options."""
    return _derive(key, MEDIA_INFO)


def seal_question(question: Question, key: Key) -> bytes:
    text = msgspec.json.encode(question.shown())
    return _seal(text.ljust(_padded(len(text), QUESTION_BLOCK)), key, QUESTION_INFO)


def seal_media(files: Mapping[str, Media], key: Key) -> bytes:
    """One box for all of a question's files, by id, so that it shows neither count nor order."""
    ordered = sorted(files.items())
    contents = msgspec.json.encode(
        [{"id": id_, "type": file.type, "size": len(file.data)} for id_, file in ordered]
    )
    bundle = b"".join([len(contents).to_bytes(4), contents, *(file.data for _, file in ordered)])
    return _seal(bundle.ljust(_padded(len(bundle), MEDIA_BLOCK), b"\0"), key, MEDIA_INFO)


def fingerprint(box: bytes) -> str:
    """Tells a box from any other, and says no more than the box itself: it is the nonce."""
    return box[:NONCE_BYTES].hex()


def _padded(size: int, block: int) -> int:
    """Whole blocks, which grow with the size: a large box wastes at most a quarter."""
    block = max(block, 1 << max(size.bit_length() - 3, 0))
    return -(-size // block) * block


def _derive(key: Key, info: bytes) -> bytes:
    return HKDF(SHA256(), 32, salt=key.code.encode(), info=info).derive(key.secret)


def _seal(plain: bytes, key: Key, info: bytes) -> bytes:
    # Taken from the contents, so that every worker makes the same box and no nonce serves two.
    nonce = hmac.digest(key.secret, plain, "sha256")[:NONCE_BYTES]
    return nonce + ChaCha20Poly1305(_derive(key, info)).encrypt(nonce, plain, None)
