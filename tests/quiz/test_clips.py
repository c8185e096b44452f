import sys
import wave
from io import BytesIO

import av
import pytest

from quiz import clips, files, media, mp3
from quiz.rules.document import Media
from quiz.rules.problems import Invalid
from rooms import limits
from tests.quiz.authoring import clip, encoded_clip
from tests.quiz.test_media import fetch, upload

KEPT = [("mp3", "mp3"), ("adts", "aac"), ("ipod", "aac"), ("wav", "pcm_s16le"), ("wav", "pcm_u8")]
CONVERTED = [
    ("ogg", "libopus"),
    ("ogg", "vorbis"),
    ("flac", "flac"),
    ("ipod", "alac"),
    ("mp4", "libopus"),
    ("wav", "adpcm_ms"),
    ("wav", "pcm_f64le"),
]


def heard(data):
    """The codec, the seconds, and whether there is any sound."""
    with av.open(BytesIO(data)) as source:
        frames = list(source.decode(audio=0))
        codec = source.streams.audio[0].codec_context.codec.canonical_name
    seconds = sum(frame.samples / frame.rate for frame in frames)
    return codec, round(seconds), any(bytes(frames[len(frames) // 2].planes[0]))


@pytest.mark.parametrize(("container", "codec"), KEPT)
def test_a_clip_that_all_phones_play_is_kept_as_it_is(container, codec):
    data = encoded_clip(container, codec)
    assert files.clean_upload(data).data == data


@pytest.mark.parametrize(("container", "codec"), CONVERTED)
def test_any_other_becomes_mp3(container, codec):
    converted = files.clean_upload(encoded_clip(container, codec, seconds=2))
    assert (converted.type, heard(converted.data)) == ("audio/mpeg", ("mp3", 2, True))
    assert files.clean_upload(converted.data) == converted


@pytest.mark.parametrize("start", [b"ID3", b"OggS", b"fLaC", b"....ftypM4A ", clip()[:44]])
def test_a_file_that_only_begins_like_a_clip_is_refused(start):
    with pytest.raises(Invalid, match="damaged"):
        files.clean_upload(start)


def test_a_long_clip_is_thinned_to_fit_and_a_longer_one_refused(monkeypatch):
    fitting, overlong = (encoded_clip("ogg", "libopus", seconds) for seconds in (6, 12))
    monkeypatch.setattr(limits, "CLIP_BYTES", 40_000)
    thinned = clips.playable(Media("audio/ogg", fitting))
    assert len(thinned.data) <= limits.CLIP_BYTES
    assert heard(thinned.data) == ("mp3", 6, True)
    with pytest.raises(clips.BadClip, match="longer than"):
        clips.playable(Media("audio/ogg", overlong))


@pytest.mark.parametrize("rate", [100, 1_000_000])
def test_a_rate_that_no_recording_has_is_not_resampled(rate):
    with wave.open(encoded := BytesIO(), "wb") as sound:
        sound.setparams((1, 3, rate, 0, "NONE", ""))
        sound.writeframes(bytes(300))
    with pytest.raises(Invalid, match="damaged"):
        files.clean_upload(encoded.getvalue())


def test_converting_ends_after_so_many_samples(monkeypatch):
    monkeypatch.setattr(mp3, "MOST_SAMPLES", 10_000)
    with pytest.raises(Invalid, match="longer than"):
        files.clean_upload(encoded_clip("flac", "flac"))


def test_an_upload_is_stored_converted(owner):
    stored = upload(owner, encoded_clip("ogg", "libopus")).json()
    assert heard(fetch(owner, stored["id"])) == ("mp3", 1, True)
    assert upload(owner, b"OggS").json() == {
        "file": ["The clip is damaged, or has no sound in it."]
    }


def test_a_stored_ogg_is_kept_and_goes_to_phones_as_mp3_if_it_can(owner):
    whole, broken = encoded_clip("ogg", "vorbis"), b"OggS"
    ids = [media.upload(files.clean(data), owner).id for data in (whole, broken)]
    assert [fetch(owner, id_) for id_ in ids] == [whole, broken]
    sent = media.load_for_phones(ids)
    assert (sent[ids[0]].type, heard(sent[ids[0]].data)) == ("audio/mpeg", ("mp3", 1, True))
    assert sent[ids[1]].data == broken


def test_without_ffmpeg_only_clips_that_need_no_converting_are_taken(monkeypatch):
    monkeypatch.delattr("quiz.mp3", raising=False)
    monkeypatch.setitem(sys.modules, "quiz.mp3", None)
    assert files.clean_upload(clip()).data == clip()
    with pytest.raises(Invalid, match="Save it as MP3"):
        files.clean_upload(b"OggS")
