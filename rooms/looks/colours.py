"""The shades that pages take from a host's colour.

It fills the header and tints the page. Buttons, answers and text keep their own colours, and each
tint is as light or as dark as the token that it replaces, so any colour leaves them legible.
"""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

BLACK, WHITE = "#000000", "#ffffff"
# In degrees. Right answers are a light green and wrong ones a light red, so these hues are never
# both light and strong: the header is deep, and the page nearly grey.
VERDICT_HUES = (range(0, 20), range(80, 175), range(340, 360))
VERDICT_LUMINANCE, VERDICT_SATURATION = 0.11, 0.22
SATURATION = 0.7
# As many halvings as tell 256 levels apart, with some to spare.
STEPS = 10

Rgb = tuple[float, float, float]


@lru_cache(maxsize=1024)
def palette(colour: str) -> dict[str, str]:
    """CSS variables for css/look.css, from `#rrggbb`."""
    hue, _lightness, saturation = rgb_to_hls(*_rgb(colour))
    bar, tint = colour, min(saturation, SATURATION)
    if saturation and any(int(hue * 360) in hues for hues in VERDICT_HUES):
        tint = min(saturation, VERDICT_SATURATION)
        if luminance(colour) > VERDICT_LUMINANCE:
            bar = _shade(hue, saturation, VERDICT_LUMINANCE)
    return {
        "--own-bar": bar,
        "--own-ink": max(BLACK, WHITE, key=lambda ink: contrast(ink, bar)),
        "--own-light": _shade(hue, tint, 0.8),
        "--own-dark": _shade(hue, tint, 0.008),
        "--own-card": _shade(hue, tint, 0.02),
        "--own-patch": _shade(hue, tint, 0.038),
        "--own-deep": _shade(hue, saturation, 0.08),
    }


def luminance(colour: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _rgb(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _shade(hue: float, saturation: float, wanted: float) -> str:
    """The colour of this hue that has the wanted luminance, or just under."""
    low, high = 0.0, 1.0
    for _ in range(STEPS):
        middle = (low + high) / 2
        if luminance(_hex(hls_to_rgb(hue, middle, saturation))) > wanted:
            high = middle
        else:
            low = middle
    return _hex(hls_to_rgb(hue, low, saturation))


def _rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _hex(rgb: Rgb) -> str:
    return "#" + bytes(round(part * 255) for part in rgb).hex()
