"""`open_page(server, "/join/", size="phone", account=None)` opens a page on a new device."""

import pytest

from tests.support.browser import Pages, chromium


# Playwright runs an event loop in this thread, beside which Django refuses to query.
@pytest.fixture(scope="module")
def browser():
    with chromium() as instance:
        yield instance


@pytest.fixture
def open_page(browser):
    pages = Pages(browser)
    yield pages
    pages.close()
    assert pages.problems == []
