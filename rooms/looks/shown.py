from typing import NamedTuple

import msgspec

from rooms.looks import colours, logos
from rooms.models import Look


class Shown(NamedTuple):
    """A look, as templates need it."""

    name: str
    logo: str
    logo_is_pale: bool
    # JSON, which ui/palette.js applies: the Content-Security-Policy allows no inline style.
    palette: str


def shown(look: Look | None, *, large: bool) -> Shown | None:
    if look is None:
        return None
    logo = look.small_logo and (look.logo if large else look.small_logo)
    palette = msgspec.json.encode(colours.palette(look.colour)).decode() if look.colour else ""
    return Shown(look.name, logos.data_url(logo) if logo else "", look.logo_is_pale, palette)
