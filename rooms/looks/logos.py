"""A host's logo, in the two sizes that pages carry inside them."""

from base64 import b64encode
from io import BytesIO
from typing import NamedTuple

from rooms import limits
from rooms.files import images

# The longest side, for a projector and for a phone. A busy picture gets less, to fit its bytes.
SIDE, SMALL_SIDE = 480, 160
SHRINK = 0.8
# Out of 255. Anything lighter would vanish on paper.
PALE = 190


class Logo(NamedTuple):
    large: bytes = b""
    small: bytes = b""
    is_pale: bool = False


def clean(upload: bytes) -> Logo:
    """Raises BadImage."""
    large = _within(images.reencode(upload, SIDE), SIDE, limits.LOGO_BYTES)
    return Logo(large, _within(large, SMALL_SIDE, limits.SMALL_LOGO_BYTES), _is_pale(large))


def data_url(logo: bytes | memoryview) -> str:
    return f"data:{images.MEDIA_TYPE};base64,{b64encode(logo).decode()}"


def _within(cleaned: bytes, side: int, most_bytes: int) -> bytes:
    while len(fitted := images.reencode(cleaned, side)) > most_bytes:
        side = int(side * SHRINK)
    return fitted


def _is_pale(logo: bytes) -> bool:
    """Whether it is light lettering on nothing, made for a dark ground."""
    from PIL import Image, ImageStat

    image = Image.open(BytesIO(logo))
    if not image.has_transparency_data:
        return False
    drawn = ImageStat.Stat(image.convert("L"), mask=image.getchannel("A"))
    return drawn.count[0] > 0 and drawn.mean[0] > PALE
