"""Checking the pictures and clips that authors bring. Nothing here needs the database."""

import hashlib
import struct
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from django.utils.translation import gettext_noop

from quiz import clips
from quiz.rules import document
from quiz.rules.problems import Invalid, Problem, within
from rooms import limits
from rooms.files import images

# Sharp on a projector, where a picture fills at most part of the screen.
PICTURE_SIDE = 1600

# The chunks that `images.reencode` writes, without and with transparency.
BARE_WEBP = ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])


def id_of(file: document.Media) -> str:
    return hashlib.sha256(file.data).hexdigest()


def clean(data: bytes) -> document.Media:
    """A picture or clip as it is stored, or `Invalid`. Cleaning a clean file changes nothing."""
    return clean_clip(data) if clips.type_of(data) else clean_picture(data)


def clean_clip(data: bytes) -> document.Media:
    if not (type_ := clips.type_of(data)):
        raise _refusal(gettext_noop("This is not an MP3, M4A, Ogg, FLAC or WAV clip."))
    if len(data) > limits.CLIP_BYTES:
        message = gettext_noop("The clip is larger than %(most)d MB.")
        raise _refusal(message, most=limits.CLIP_BYTES // limits.MB)
    return document.Media(type_, data)


def clean_upload(data: bytes) -> document.Media:
    """As `clean`, but a clip must have sound, and becomes one that every phone plays."""
    return playable_clip(data) if clips.type_of(data) else clean_picture(data)


def playable_clip(data: bytes) -> document.Media:
    try:
        return clips.playable(clean_clip(data))
    except clips.BadClip as error:
        raise _refusal("%(reason)s", reason=str(error)) from error


def clean_picture(data: bytes) -> document.Media:
    try:
        if not _is_clean_picture(data):
            data = images.reencode(data, PICTURE_SIDE)
    except images.BadImage as error:
        raise _refusal("%(reason)s", reason=str(error)) from error
    return document.Media(images.MEDIA_TYPE, data)


def cleaned(quiz: document.Quiz) -> document.Quiz:
    """The quiz with the files that it carries and uses as they are stored."""
    used = quiz.media_ids()
    try:
        files = {id_: clean(file.data) for id_, file in quiz.media.items() if id_ in used}
    except Invalid as error:
        raise Invalid(within(("media",), error.problems)) from error
    renamed = {old: new for old, file in files.items() if (new := id_of(file)) != old}
    rounds = quiz.rounds
    if renamed:
        plain = _rename(msgspec.to_builtins(rounds), renamed)
        rounds = msgspec.convert(plain, list[document.Round])
    media = {renamed.get(id_, id_): file for id_, file in files.items()}
    return msgspec.structs.replace(quiz, rounds=rounds, media=media)


def _is_clean_picture(data: bytes) -> bool:
    """Whether this is as we write pictures. Encoding it again would blur it and change its id."""
    image = images.open_image(data)
    if image.format == "WEBP" and max(image.size) <= PICTURE_SIDE and _is_bare(data):
        with suppress(OSError, ValueError):
            image.load()
            return True
    return False


def _is_bare(webp: bytes) -> bool:
    """Whether a WebP file holds pixels and nothing else."""
    header = struct.Struct("<4sI")
    chunks: list[bytes] = []
    at = len(b"RIFF....WEBP")
    while at + header.size <= len(webp) and len(chunks) < max(map(len, BARE_WEBP)):
        name, size = header.unpack_from(webp, at)
        chunks.append(name)
        at += header.size + size + size % 2
    return at == len(webp) and chunks in BARE_WEBP


def _rename(node: Any, renamed: Mapping[str, str]) -> Any:
    if isinstance(node, dict):
        return {key: _rename(value, renamed) for key, value in node.items()}
    if isinstance(node, list):
        return [_rename(value, renamed) for value in node]
    return renamed.get(node, node) if isinstance(node, str) else node


def _refusal(template: str, **params: object) -> Invalid:
    return Invalid([Problem((), template, params)])
