"""Which clips every phone plays, and making MP3 of the others."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from quiz.rules.document import Media
from rooms import limits


class Format(NamedTuple):
    start: bytes
    # FFmpeg's name. Left to guess, it would also read playlists, which name other files.
    demuxer: str
    # What a file holds if iOS 15, Chrome 92 and Firefox 97 all play it. None if no such file does.
    playable: bytes | None


FORMATS = {
    "audio/mpeg": Format(rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", "mp3", b""),
    "audio/aac": Format(rb"\xff[\xf1\xf9]", "aac", b""),
    # AAC, and not Apple Lossless, AMR or Opus.
    "audio/mp4": Format(rb".{4}ftyp(M4A |M4B |mp4[12]|isom|dash|3gp4)", "mp4", rb"stsd.{12}mp4a"),
    "audio/ogg": Format(rb"OggS", "ogg", None),
    "audio/flac": Format(rb"fLaC", "flac", None),
    # Plain samples of 8 or 16 bits, in one or two channels.
    "audio/wav": Format(
        rb"RIFF.{4}WAVE", "wav", rb"fmt .{4}\x01\x00[\x01\x02]\x00.{10}[\x08\x10]\x00"
    ),
}


class BadClip(Exception):
    """Its text says why, for the author."""


def type_of(data: bytes) -> str | None:
    found = (type_ for type_, each in FORMATS.items() if re.match(each.start, data, re.DOTALL))
    return next(found, None)


def plays_everywhere(clip: Media) -> bool:
    sign = FORMATS[clip.type].playable
    return sign is not None and re.search(sign, clip.data, re.DOTALL) is not None


def playable(clip: Media) -> Media:
    """The clip itself, or else an MP3 of it. Raises `BadClip`. It is slow: offload it."""
    try:
        # Not at the top: FFmpeg takes memory, and some Macs have no build of it.
        from quiz import mp3
    except ImportError:
        if plays_everywhere(clip):
            return clip
        raise BadClip(_("Some phones cannot play this clip. Save it as MP3 or M4A.")) from None
    demuxer = FORMATS[clip.type].demuxer
    try:
        mp3.check_sound(clip.data, demuxer)
        if plays_everywhere(clip):
            return clip
        return Media("audio/mpeg", mp3.convert(clip.data, demuxer, limits.CLIP_BYTES))
    except mp3.Damaged as error:
        raise BadClip(_("The clip is damaged, or has no sound in it.")) from error
    except mp3.TooLong as error:
        most = mp3.longest(limits.CLIP_BYTES) // 60
        raise BadClip(_("The clip is longer than %(most)d minutes.") % {"most": most}) from error
