"""What a guest does and sees. Each step waits until it can be done."""

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.server import PATIENCE

NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
WATCH = """window.problems = [];
addEventListener("error", ({message}) => problems.push(message));
addEventListener("unhandledrejection", ({reason}) => problems.push(String(reason)));
addEventListener("securitypolicyviolation", ({blockedURI}) => problems.push(blockedURI));"""
# What is on the screen, has come to rest, and may be used.
FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((each) =>
    each.getClientRects().length && !each.disabled
    && `${each.textContent} ${each.getAttribute("aria-label")}`.includes(text)
    && !document.getAnimations().some(({effect, playState}) => playState === "running"
        && effect.target.contains(each) && effect.getComputedTiming().endTime < 2000));"""


class Page:
    def __init__(self, driver, wifi):
        self.driver, self.wifi = driver, wifi

    def open(self, path):
        self.leave()
        self.driver.get(self.wifi.site.site + path)
        self.driver.execute_script(WATCH)
        assert self.read("[document.title.endsWith('Game Night'), isSecureContext]") == [
            True,
            False,
        ]

    def leave(self):
        problems = self.read("window.problems ?? []")
        self.driver.get("about:blank")
        assert problems == []

    def join(self, code, name):
        self.open(f"/play/{code}/")
        self.type("#door input:not([type=file])", name, Keys.ENTER)
        self.sees("You’re in!")

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition, what):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.05, NOT_YET).until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.read("[document.body.innerText, window.problems]")
            raise AssertionError(f"Never: {what}. The page has: {shown}") from None

    def wait_for(self, expression):
        return self.until(lambda: self.read(expression), expression)

    def sees(self, text):
        self.until(lambda: text in self.driver.find_element(By.TAG_NAME, "body").text, text)

    def find(self, selector, text=""):
        return self.act(lambda element: None, selector, text)

    def act(self, action, selector, text=""):
        def attempt():
            if element := self.driver.execute_script(FIND, selector, text):
                action(element)
            return element

        return self.until(attempt, f"{selector} {text}")

    def tap(self, *labels):
        for label in labels:
            # The game's code is on a button too, and may hold any letter or digit.
            self.act(lambda button: button.click(), "button:not(#invite)", label)

    def type(self, selector, *keys):
        """Key by key, over whatever the field remembers."""
        self.act(lambda field: field.clear() or field.send_keys(*keys), selector)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
