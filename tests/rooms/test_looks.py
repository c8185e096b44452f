"""A host's own name, logo and colour."""

import re
from colorsys import rgb_to_hls
from io import BytesIO
from random import Random

import pytest
from django.conf import settings as site
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from rooms import limits
from rooms.games import lobby, quota
from rooms.looks import logos
from rooms.looks.colours import contrast, palette
from rooms.models import Look

PAGE = "/accounts/look/"
CSS = (site.BASE_DIR / "rooms/static/rooms/css/tokens.css").read_text()
LIGHT, DARK = (dict(re.findall(r"--([\w-]+): (#\w{6});", part)) for part in CSS.split('"dark"]'))
TEXTS = ("text", "muted", "accent", "good", "bad")


def png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def noise(side=500):
    return png(Image.frombytes("RGBA", (side, side), Random(1).randbytes(side * side * 4)))


def post(client, logo=None, **fields):
    logo = logo or png(Image.new("RGB", (900, 300), "navy"))
    data = {"name": "The <Crown>", "coloured": "on", "colour": "#1b5fa8"}
    return client.post(PAGE, data | {"new_logo": SimpleUploadedFile("a.png", logo)} | fields)


@pytest.fixture
def host(client, owner):
    client.force_login(owner)
    return client


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}"))
@example(LIGHT["mint"])
@example(LIGHT["coral"])
@example("#ffffff")
@example("#777777")
def test_any_colour_is_legible_in_both_themes_and_unlike_right_and_wrong(colour):
    own = {name.removeprefix("--own-"): shade for name, shade in palette(colour).items()}
    pairs = [(own["ink"], own["bar"]), (LIGHT["sun"], own["deep"])]
    pairs += [(LIGHT[text], own["light"]) for text in TEXTS]
    pairs += [(DARK[text], own[ground]) for text in TEXTS for ground in ("dark", "card", "patch")]
    assert min(contrast(*pair) for pair in pairs) >= 4.5

    def hls(shade):
        return rgb_to_hls(*(part / 255 for part in bytes.fromhex(shade[1:])))

    for verdict in (LIGHT["mint"], LIGHT["coral"]):
        for ground in (own["bar"], own["light"]):
            hue, lightness, saturation = hls(ground)
            apart = abs((hue - hls(verdict)[0] + 0.5) % 1 - 0.5) * 360
            chroma = saturation * (1 - abs(2 * lightness - 1))
            assert apart > 12 or chroma < 0.1 or contrast(ground, verdict) > 2.4


def test_the_busiest_logo_fits_its_bytes_and_white_lettering_is_noticed():
    logo = logos.clean(noise())
    assert len(logo.large) <= limits.LOGO_BYTES
    assert len(logo.small) <= limits.SMALL_LOGO_BYTES
    lettering = Image.new("RGBA", (200, 100))
    assert not logos.clean(png(lettering)).is_pale
    lettering.paste("white", (20, 20, 180, 40))
    assert logos.clean(png(lettering)).is_pale
    assert not logos.clean(png(Image.new("RGB", (3000, 1), "white"))).is_pale


def test_a_look_is_on_every_view_of_the_hosts_games_and_costs_a_guest_no_query(host, owner):
    code = lobby.create_game(owner, "numbergame", {}).code

    def queries():
        with CaptureQueriesContext(connection) as made:
            Client().get(f"/play/{code}/")
        return len(made)

    assert queries() == 1
    post(host)
    assert queries() == 1
    look = Look.objects.get()
    for view, logo in [
        ("play", look.small_logo),
        ("watch", look.small_logo),
        ("host", look.logo),
        ("screen", look.logo),
    ]:
        response = host.get(f"/{view}/{code}/")
        assert "The &lt;Crown&gt;" in response.text
        assert logos.data_url(logo) in response.text
        assert "#1b5fa8" in response.text
        assert "unsafe" not in response["Content-Security-Policy"]
    host.post(PAGE, {"remove": ""})
    assert "Crown" not in host.get(f"/play/{code}/").text


def test_a_preview_stores_nothing_and_each_part_can_go_alone(host):
    assert "data:image/webp" in post(host, preview="").text
    assert not Look.objects.exists()
    post(host)
    host.post(PAGE, {"name": "Inn", "colour": "#1b5fa8"})
    look = Look.objects.get()
    assert (look.name, look.colour, bool(look.logo)) == ("Inn", "", True)
    host.post(PAGE, {"name": "Inn", "remove_logo": "on"})
    assert not Look.objects.get().logo


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"logo": b"<svg/>"}, "not a JPEG"),
        ({"colour": "red"}, "Write a colour like"),
        ({"name": "x" * 41}, "at most 40"),
    ],
)
def test_bad_input_is_named_and_not_stored(host, fields, cause):
    assert cause in post(host, **fields).text
    assert cause in post(host, preview="", **fields).text
    assert not Look.objects.exists()


def test_a_logo_counts_toward_the_quota(host, owner, monkeypatch):
    post(host)
    look = Look.objects.get()
    assert quota.used_bytes(owner) == len(look.logo) + len(look.small_logo) > 0
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", quota.used_bytes(owner))
    assert "An account can store" in post(host, noise(100)).text
    assert Look.objects.get().logo == look.logo


def test_an_admin_can_take_a_logo_down(host, admin_client):
    post(host)
    page = f"/admin/rooms/look/{Look.objects.get().pk}/change/"
    admin_client.post(page, {"name": "Inn", "remove_logo": "on"})
    look = Look.objects.get()
    assert (look.name, bytes(look.logo), bytes(look.small_logo)) == ("Inn", b"", b"")
