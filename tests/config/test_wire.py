"""Our shortcuts for frames, held against the websockets library."""

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from config.serving.wire import Sorter, text_frame

SIZES = st.sampled_from([0, 1, 3, 124, 125, 126, 127, 65_535, 65_536])
PAYLOADS = st.binary(max_size=140) | SIZES.map(lambda size: b"x" * size)


@st.composite
def messages(draw):
    """The frames of one message. A ping may come between its parts."""
    first, *more = draw(st.lists(PAYLOADS, min_size=1, max_size=3))
    frames = [Frame(draw(st.sampled_from([Opcode.TEXT, Opcode.BINARY])), first, fin=not more)]
    for number, part in enumerate(more, 1):
        frames += [Frame(Opcode.PING, b"")] * draw(st.integers(0, 1))
        frames.append(Frame(Opcode.CONT, part, fin=number == len(more)))
    return frames


@given(st.lists(messages(), max_size=6), st.randoms())
def test_frames_are_sorted_alike_however_the_stream_is_cut(sent, random):
    stream, expected = b"", b""
    for frame in (frame for message in sent for frame in message):
        wire = frame.serialize(mask=True)
        stream += wire
        simple = frame.opcode is Opcode.TEXT and frame.fin and len(frame.data) < 126
        expected += b"<%b>" % frame.data if simple else wire
    heard = []
    sorter = Sorter(lambda text: heard.append(b"<%b>" % text), heard.append)
    while stream:
        size = random.choice([1, 2, 5, 130, 70_000])
        sorter.feed(stream[:size])
        stream = stream[size:]
    assert b"".join(heard) == expected


@given(PAYLOADS)
def test_a_written_frame_is_the_librarys(payload):
    assert text_frame(payload) == Frame(Opcode.TEXT, payload).serialize(mask=False)
