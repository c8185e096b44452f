"""Firefox and WebKit under Selenium, as strict about sound as a guest's are."""

import os
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE, Popen

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.support.needs import program

WINDOW = (500, 900)
FIREFOX_PREFERENCES = {
    "network.proxy.socks_remote_dns": True,
    "network.proxy.failover_direct": False,
    # No sound before a click.
    "media.autoplay.default": 1,
    # A finger, and no mouse.
    "ui.primaryPointerCapabilities": 1,
    "ui.allPointerCapabilities": 1,
    # Animation is most of what a page costs, and so are processes that wait for another site.
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


def environment(home, **more):
    """Nothing of this machine's user: no proxy, profile, desktop or loudspeaker."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **more}


@contextmanager
def firefox(wifi, home):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ.get("TEST_FIREFOX") or program("firefox-esr")
    options.add_argument("-headless")
    options.proxy = Proxy({"proxyType": "manual", "socksProxy": wifi.address, "socksVersion": 5})
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(*WINDOW)
        yield driver


@contextmanager
def webkit(wifi, home):
    options = webdriver.WebKitGTKOptions()
    driver_path = program("WebKitWebDriver")
    # GTK's word for reduced motion.
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    # Its driver ignores WebDriver's own setting.
    proxy = {
        "GIO_USE_PROXY_RESOLVER": "libproxy",
        "http_proxy": f"socks5://{wifi.address}",
        "no_proxy": "127.0.0.1",
    }
    with display() as name:
        variables = environment(home, DISPLAY=name, WEBKIT_DISABLE_COMPOSITING_MODE="1", **proxy)
        service = webdriver.WebKitGTKService(driver_path, env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


@contextmanager
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


BROWSERS = {"firefox": firefox, "webkit": webkit}
