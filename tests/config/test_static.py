import re

import pytest
from django.utils import translation

from benchmarks.server import ROOT
from rooms import bundles
from rooms.registry import GAME_TYPES
from tests.support.languages import said

LINKED = re.compile(r"""{% static ['"]([^'"]+)""")


def test_everything_that_a_page_links_is_built():
    templates = [path.read_text() for path in (ROOT / "templates").rglob("*.html")]
    names = {name for template in templates for name in LINKED.findall(template)}
    for game in GAME_TYPES.values():
        names |= {game.script, *game.stylesheets, *game.screen_stylesheets}
    assert len(names) > 20
    assert names - bundles.manifest().files.keys() == set()


def test_built_files_come_compressed_and_are_kept_for_good(server):
    (url,) = bundles.urls("rooms/pages/room.js")
    response = server.request("GET", url)
    assert response.headers["Cache-Control"] == "max-age=31536000, immutable"
    assert response.headers["Content-Encoding"] == "gzip"
    assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert response.content == (ROOT / f"rooms{url}").read_bytes()
    plain = server.request("GET", url, headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    assert plain.content == response.content


@pytest.mark.parametrize("path", ["built/version.json", "tetris/rules.json", "admin/css/base.css"])
def test_files_whose_names_never_change_are_checked_each_time(server, path):
    first = server.request("GET", f"/static/{path}")
    assert (first.status_code, first.headers["Cache-Control"]) == (200, "no-cache")
    headers = {"If-None-Match": first.headers["ETag"]}
    assert server.request("GET", f"/static/{path}", headers=headers).status_code == 304


@pytest.mark.parametrize("path", ["built/chunk-EARLIER2.js", "%2e%2e/config/settings.py"])
def test_other_paths_are_not_found(server, path):
    assert server.request("GET", f"/static/{path}").status_code == 404


def test_a_script_comes_in_its_reader_s_language_and_is_kept_for_good(server):
    with translation.override("zh-hans"):
        (url,) = bundles.urls("rooms/pages/room.js")
    response = server.request("GET", url)
    assert response.headers["Cache-Control"] == "max-age=31536000, immutable"
    assert f'"{said("zh-hans", "Getting you in…")}"' in response.text
    assert '"Getting you in…"' not in response.text
    # A server that is still to be restarted must not pass its texts off as the corrected ones.
    corrected = server.request("GET", re.sub(r"\.\w{8}/", ".00000000/", url))
    assert (corrected.text, corrected.headers["Cache-Control"]) == (response.text, "no-cache")
    assert server.request("GET", url.replace("zh-hans", "xx")).status_code == 404
    assert server.request("GET", url.replace("chunk-", "gone-")).status_code == 404
