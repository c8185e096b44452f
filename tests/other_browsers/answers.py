"""A question of each type, and how a guest answers it rightly."""

from selenium.webdriver import Keys

from tests.browser.quiz import AUSTRIA, question

FIELD = "#stage .controls input"


def tapping(*labels):
    return lambda page: page.tap(*labels)


def typing(text):
    return lambda page: page.type(FIELD, text, Keys.ENTER)


def fill_the_gaps(page):
    page.type(FIELD, "rome", Keys.ENTER)
    page.tap("Tiber", "Lock it in")


def write_freely(page):
    page.type("#stage .controls textarea", "More music, please")
    page.tap("Send")


PAIRS = [{"left": "France", "right": "Paris"}, {"left": "Japan", "right": "Tokyo"}]
GAPS = [{"accepted": ["Rome"]}, {"accepted": ["Tiber"], "wrong": ["Seine"]}]

ANSWERS = {
    "choice": (AUSTRIA, tapping("Vienna")),
    "truefalse": (
        question("truefalse", "Bats are blind", "True", "False", correct=[1]),
        tapping("False"),
    ),
    "multi": (
        question("multi", "Which are prime?", "Two", "Four", "Five", correct=[0, 2]),
        tapping("Two", "Five", "Lock it in"),
    ),
    "order": (
        question("order", "Smallest first", "Ant", "Fox", "Whale"),
        tapping("Ant", "Fox", "Whale", "Lock it in"),
    ),
    "typed": (question("typed", "Largest city?", accepted=["São Paulo"]), typing("sao paulo")),
    "number": (question("number", "Half of seven?", answer=3.5, nearest=False), typing("3,5")),
    "matching": (
        question("matching", "Match the capitals", pairs=PAIRS),
        tapping("Paris", "Tokyo", "Lock it in"),
    ),
    "gaps": (question("gaps", "The city of ___ lies on the ___.", gaps=GAPS), fill_the_gaps),
    "poll": (question("poll", "Pizza or tacos?", "Pizza", "Tacos"), tapping("Tacos")),
    "wordcloud": (question("wordcloud", "In a word?", words=1), typing("fun")),
    "opentext": (question("opentext", "Any thoughts?"), write_freely),
    "scale": (question("scale", "How was it?"), tapping("4")),
    "slide": (question("slide", "Half time"), None),
}
