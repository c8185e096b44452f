"""In a language 40% longer than English, all text still fits a phone that is 360 px wide."""

from pathlib import Path

import pytest

from tests.browser.screens import GAMES, Table
from tests.browser.tour import Tour
from tests.support import long_language
from tests.support.browser import SETTLE
from tests.support.long_language import CODE, lengthen

CLIPPED = Path(__file__).with_name("clipped.js").read_text()


@pytest.fixture(scope="module")
def server(make_server, tmp_path_factory):
    with make_server(**long_language.environment(tmp_path_factory.mktemp("locale"))) as server:
        yield server


@pytest.fixture(scope="module")
def tour(server):
    return Tour(server)


def misfits(page):
    return page.evaluate(f"{SETTLE};{CLIPPED}")


def assert_all_fit(found):
    places = {fault: place for place, faults in found.items() for fault in faults}
    assert not places, "\n".join(f"{place}: {fault}" for fault, place in places.items())


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("width: 3rem; overflow: hidden; white-space: nowrap", "clipped"),
        ("width: 3rem; white-space: nowrap", "overflows"),
        ("width: 3rem; overflow-wrap: anywhere", "squeezed"),
        ("position: fixed; left: 340px; white-space: nowrap", "off the screen"),
    ],
)
def test_a_label_that_does_not_fit_is_found(server, open_page, style, fault):
    page = open_page(server, "/join/", locale=CODE)
    assert misfits(page) == []
    button = page.get_by_role("button", name=lengthen("Join"), exact=True)
    button.evaluate("(button, style) => { button.style.cssText = style }", style)
    assert [found.partition(" in ")[0] for found in misfits(page)] == [f"{fault}: “Joinün”"]


def test_so_is_text_on_other_text(server, open_page):
    page = open_page(server, "/join/", locale=CODE)
    page.evaluate("""() => {
        const heading = document.querySelector("h1");
        heading.before(heading.cloneNode(true));
        heading.previousSibling.style.position = heading.style.position = "absolute";
    }""")
    assert any(found.startswith("overlaps") for found in misfits(page))


@pytest.mark.parametrize(("who", "fewest"), [("guest", 10), ("host", 25), ("admin", 2)])
def test_the_pages_of_the_site(tour, open_page, who, fewest):
    # Django lays out its own admin.
    tour.paths[who] = [path for path in tour.paths[who] if not path.startswith("/admin/")]
    found = {path: misfits(page) for path, page in tour.visit(open_page, who, locale=CODE)}
    assert len(found) >= fewest
    assert_all_fit(found)


@pytest.mark.parametrize("game", GAMES)
def test_the_screens_of_a_game(server, open_page, game):
    table = Table(open_page, server, CODE, lengthen)
    found = {
        f"{screen}, {view}": misfits(page)
        for screen in game(table)
        for view, page in table.pages.items()
    }
    assert_all_fit(found)
