"""Reading sound with FFmpeg, and writing it as MP3."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import av
from av.container import InputContainer

# Bits a second, and channels. A clip gets the first at which it is small enough.
QUALITIES = {128_000: "stereo", 64_000: "mono", 32_000: "mono"}
SAMPLE_RATE = 44_100
# Faster than LAME's default, and no worse in a room.
LAME_OPTIONS = {"compression_level": "7"}
# A tiny file can claim any rate, or hold hours of silence in many channels.
SOURCE_RATES = range(4_000, 384_001)
MOST_SAMPLES = 45 * 60 * 48_000 * 2


class Damaged(Exception):
    pass


class TooLong(Exception):
    pass


def longest(size: int, bit_rate: int = min(QUALITIES)) -> int:
    """The seconds that fit in `size` bytes, less one for the headers."""
    return size * 8 // bit_rate - 1


def check_sound(data: bytes, demuxer: str) -> None:
    with _reading(data, demuxer) as source:
        if not source.streams.audio or next(source.decode(audio=0), None) is None:
            raise Damaged


def convert(data: bytes, demuxer: str, most_bytes: int) -> bytes:
    encoded = BytesIO()
    with _reading(data, demuxer) as source, av.open(encoded, "w", "mp3") as target:
        seconds = (source.duration or 0) / av.time_base
        fitting = [rate for rate in QUALITIES if seconds <= longest(most_bytes, rate)]
        if not fitting:
            raise TooLong
        stream = target.add_stream("mp3", SAMPLE_RATE, LAME_OPTIONS, layout=QUALITIES[fitting[0]])
        stream.bit_rate = fitting[0]
        samples = 0
        for frame in source.decode(audio=0):
            if frame.sample_rate not in SOURCE_RATES:
                raise Damaged
            samples += frame.samples * frame.layout.nb_channels
            frame.pts = None
            target.mux(stream.encode(frame))
            # A file may lie about its length.
            if encoded.tell() > most_bytes or samples > MOST_SAMPLES:
                raise TooLong
        target.mux(stream.encode(None))
    return encoded.getvalue()


@contextmanager
def _reading(data: bytes, demuxer: str) -> Iterator[InputContainer]:
    try:
        with av.open(BytesIO(data), "r", demuxer, metadata_errors="ignore") as source:
            yield source
    except (av.FFmpegError, ValueError, OSError) as error:
        raise Damaged from error
