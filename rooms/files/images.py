"""Checking and re-encoding the images that people upload."""

import warnings
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from rooms import limits

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
MEDIA_TYPE = "image/webp"

# One at a time: the largest image takes half a gigabyte, and a core that the rooms need.
_decoding = Lock()


class BadImage(ValueError):
    """Its message names the cause, for the person who uploaded it."""


def open_image(data: bytes) -> "Image":
    """Read the header alone, and check the limits."""
    from PIL import Image

    if len(data) > limits.IMAGE_BYTES:
        most = limits.IMAGE_BYTES // limits.MB
        raise BadImage(_("The image is larger than %(most)d MB.") % {"most": most})
    too_many_pixels = _("The image has more than %(most)d megapixels.") % {
        "most": limits.IMAGE_PIXELS // 1_000_000
    }
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(BytesIO(data), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise BadImage(too_many_pixels) from error
    except (OSError, ValueError) as error:
        message = _("This is not a JPEG, PNG, WebP or GIF image. Save a HEIC photo as JPEG first.")
        raise BadImage(message) from error
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise BadImage(too_many_pixels)
    return image


def reencode(data: bytes, longest_side: int, *, square: bool = False) -> bytes:
    """An upright WebP without metadata, shrunk to fit."""
    with _decoding:
        return _reencode(open_image(data), (longest_side, longest_side), square)


def _reencode(image: "Image", size: tuple[int, int], square: bool) -> bytes:
    from PIL import ImageOps

    try:
        image.draft("RGB", size)
        image = ImageOps.exif_transpose(image)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except (OSError, ValueError, SyntaxError) as error:
        raise BadImage(_("The image is damaged.")) from error
    if square:
        image = ImageOps.fit(image, size)
    else:
        image.thumbnail(size)
    image.info.clear()
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()
