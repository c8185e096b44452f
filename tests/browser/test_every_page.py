"""axe on every page as it opens. The games' own tests check each of their screens."""

import pytest

from tests.browser.tour import Tour
from tests.support.browser import assert_accessible, violations

ERROR_PAGE = """
from django.template.loader import render_to_string
result = render_to_string({name!r})
"""


@pytest.fixture(scope="module")
def tour(make_server):
    with make_server() as server:
        yield Tour(server)


@pytest.mark.parametrize(
    ("who", "size", "scheme", "fewest"),
    [
        ("guest", "phone", "dark", 10),
        ("host", "phone", "light", 25),
        ("admin", "laptop", "light", 40),
    ],
)
def test_axe_finds_nothing_serious(tour, open_page, who, size, scheme, fewest):
    pages = tour.visit(open_page, who, size=size, color_scheme=scheme)
    found = {path: violations(page) for path, page in pages}
    assert len(found) >= fewest
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500", "503"])
def test_nor_on_an_error_page(tour, open_page, name):
    page = open_page(tour.server, "/healthz")
    page.route("**/*retry*", lambda route: route.fulfill(content_type="text/javascript"))
    page.set_content(tour.server.run(ERROR_PAGE.format(name=f"{name}.html")))
    assert page.get_by_role("link", name="Go to the start").is_visible()
    assert_accessible(page)


def test_the_page_for_a_database_that_is_away_tries_a_members_address_again(tour, open_page):
    page = open_page(tour.server, "/join/#member")
    with page.expect_request("**/join/"):
        page.set_content(tour.server.run(ERROR_PAGE.format(name="503.html")), wait_until="commit")
    page.get_by_role("textbox").wait_for()
    assert page.url.endswith("#member")
