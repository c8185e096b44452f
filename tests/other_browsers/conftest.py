"""`page` is a guest's browser: Firefox, and then WebKit."""

import pytest

from tests.other_browsers.launch import BROWSERS
from tests.other_browsers.page import Page
from tests.other_browsers.wifi import Wifi


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request, shared_server, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    with Wifi(shared_server) as wifi, BROWSERS[request.param](wifi, home) as driver:
        yield Page(driver, wifi)


@pytest.fixture
def page(browser, server):
    yield browser
    browser.wifi.come_back()
    browser.leave()
