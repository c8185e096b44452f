"""Arabic is laid out from the right, apart from what must be the same for everyone."""

import gettext

from django.conf import settings

from tests.browser import screens
from tests.browser.screens import Table
from tests.browser.tetris import wait_for
from tests.support.browser import assert_accessible

# A text's characters as they stand on the screen, from the left.
AS_SEEN = """(element) => {
    const found = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        for (const [at, character] of texts.currentNode.data.split("").entries()) {
            const range = new Range();
            range.setStart(texts.currentNode, at);
            range.setEnd(texts.currentNode, at + 1);
            const {x, width} = range.getBoundingClientRect();
            if (width > 0.5) found.push([x, character]);
        }
    }
    return found.sort(([a], [b]) => a - b).map(([, character]) => character).join("");
}"""
FLIPPED = "(use) => new DOMMatrix(getComputedStyle(use).transform).a < 0"


def arabic(english):
    return gettext.translation("djangojs", settings.LOCALE_PATHS[0], ["ar"]).gettext(english)


def reach(game, screen):
    assert screen in game


def from_the_left(page, *selectors):
    places = [page.locator(selector).first.bounding_box()["x"] for selector in selectors]
    return places == sorted(set(places))


def test_a_quiz_is_mirrored_but_each_shape_is_where_the_projector_has_it(server, open_page):
    table = Table(open_page, server, "ar", arabic)
    game = screens.quiz(table)
    reach(game, "choice")
    phone, host = table.guest, table.host
    screen = open_page(server, f"/screen/{table.code}/", "projector", table.account)
    assert from_the_left(phone, ".room-bar .menu", "#invite")
    for page in (phone, screen):
        assert from_the_left(page, '.option[data-option="0"]', '.option[data-option="1"]')
    assert phone.locator(".wording").evaluate(AS_SEEN) == "Capital of Austria?"
    assert_accessible(phone)

    reach(game, "right")
    assert phone.locator(".won").evaluate(AS_SEEN).startswith("+")
    assert host.locator(".dock .main use").evaluate(FLIPPED)
    assert_accessible(phone)
    assert_accessible(host)

    # Left to itself, the name's last character would go to the other end of it.
    table.press(host, "Players")
    host.locator("dialog").get_by_role("button", name="Ada!").click()
    table.press(host, "Extra time")
    assert host.locator("dialog h2").last.evaluate(AS_SEEN).startswith("Ada!")


def test_a_well_and_its_buttons_are_not_mirrored(server, open_page):
    table = Table(open_page, server, "ar", arabic)
    reach(screens.tetris(table), "playing")
    phone = table.guest
    assert phone.evaluate("document.dir") == "rtl"
    assert from_the_left(
        phone, ".pad .left", ".pad .right", ".pad .anticlockwise", ".pad .clockwise"
    )
    assert from_the_left(
        phone, ".cabinet .side", ".cabinet .meter", ".cabinet .well", ".cabinet .well ~ .side"
    )
    assert not phone.locator(".pad .left use").evaluate(FLIPPED)
    column = phone.evaluate("pilot.game.well.piece.x")
    phone.locator(".pad .left").tap()
    wait_for(phone, f"pilot.game.well.piece.x < {column}")
    assert_accessible(phone)
