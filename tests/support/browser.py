"""Real Chromium, with pages that fail their test on a console error or a foreign request."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.browser import launch
from benchmarks.server import HOST_NAME, ROOT
from tests.support.needs import missing, program
from tests.support.server import PATIENCE, until

SIZES = {
    "phone": (360, 640),
    "landscape": (640, 360),
    "laptop": (1280, 800),
    "projector": (1920, 1080),
}
WIDE_FONT = Path(__file__).with_name("wide-font.conf")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# To preload an imported stylesheet, axe adds a style element, which our policy refuses.
AXE_RUN = """axe.run({resultTypes: ["violations"], preload: false})
    .then(({violations}) => violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)))"""
# Colours are judged once they have arrived, not partway through a fade.
SETTLE = """for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
}"""
# What Chromium itself logs while a test keeps the network or the server down.
OUTAGES = ("net::ERR_", "WebSocket connection to")


def chromium(address="127.0.0.1"):
    program("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    return launch(address, FONTCONFIG_FILE=str(WIDE_FONT))


class Pages:
    """Opens pages, each as a separate device. `problems` collects what none of them should do."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.problems = []

    def __call__(self, server, path="/", size="phone", account=None, **options):
        """`options` go to Playwright's new_context, such as color_scheme or has_touch."""
        width, height = SIZES[size]
        viewport = {"width": width, "height": height}
        context = self.browser.new_context(base_url=server.site, viewport=viewport, **options)
        context.set_default_timeout(PATIENCE * 1000)
        self.contexts.append(context)
        if account:
            context.add_cookies(
                [{"name": "sessionid", "value": account.session, "url": server.site}]
            )
        context.on("console", self._logged)
        context.on(
            "weberror", lambda error: self.problems.append(error.error.stack or str(error.error))
        )
        context.on("request", self._requested)
        page = context.new_page()
        page.goto(path)
        return page

    def expected(self, text):
        """Forgive the problems so far that mention `text`, such as a 404 that the test caused."""
        self.problems[:] = [problem for problem in self.problems if text not in problem]

    def close(self):
        for context in self.contexts:
            context.close()

    def _logged(self, message):
        if message.type == "error" and not any(outage in message.text for outage in OUTAGES):
            self.problems.append(f"{message.text} at {message.location['url']}")

    def _requested(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data") and url.hostname != HOST_NAME:
            self.problems.append(f"A request went to {request.url}")


@contextmanager
def delayed(page, url, count):
    """The `count` requests for `url` that the block makes are answered only after it."""
    held = []
    page.route(url, lambda route: held.append(route))
    yield
    # Playwright calls the handler only while it is asked for something.
    until(lambda: page.title() and len(held) == count)
    for route in held:
        route.continue_()
        route.request.response().finished()
    page.unroute(url)


def type_into(field, text):
    """Key by key, as a person does. `fill` would hide a field that drops or reorders keys."""
    field.clear()
    field.press_sequentially(text)


def violations(page):
    """What axe finds serious."""
    if not AXE.exists():
        missing("needs axe-core: install Node, then `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";null")
    page.evaluate(SETTLE)
    return page.evaluate(AXE_RUN)


def assert_accessible(page):
    """axe finds nothing serious, and nothing scrolls sideways."""
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
