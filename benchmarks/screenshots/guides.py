"""Follows each guide in docs/guides/, pressing the buttons that it names."""

from datetime import UTC, datetime, timedelta
from functools import partial

from playwright.sync_api import Page

from benchmarks.browser import sit_down
from benchmarks.screenshots import studio as tools
from benchmarks.screenshots.studio import PHONE, Studio, press

PUPILS = ["Ada", "Ben", "Chloe", "Dev", "Elif", "Femi", "Grace", "Hugo"]
TABLES = {"Quizzly Bears": "Iceland", "Table 4": "Norway", "The Atlases": "Icelend"}
MOODS = ["curious"] * 5 + ["excited"] * 3 + ["sleepy", "hopeful"] * 2
MOODS += ["ready", "hungry", "calm", "nervous", "happy", "inspired", "cold", "lucky"]
WEEK = timedelta(days=7)

save = partial(tools.save, most_width=800)


def set_up(studio: Studio, game: str, card: str, quiz: str = "") -> Page:
    host = studio.visit(f"/games/new/{game}/")
    if quiz:
        choice = host.get_by_label("Quiz", exact=True)
        choice.select_option(choice.get_by_text(quiz).first.get_attribute("value"))
    host.get_by_role("radio", name=card, exact=True).check()
    return host


def create(host: Page) -> str:
    press(host, "Create game")
    host.wait_for_url("**/host/*/")
    return host.url.split("/")[-2]


def lesson(studio: Studio) -> None:
    host = set_up(studio, "quiz", "Class", "Around the World")
    save("class-cards", host.locator(".presets"))
    code = create(host)
    studio.crowd(code, PUPILS, lambda random: random.randrange(4))
    press(host, "Start the quiz")
    press(host, "Next question")
    host.get_by_role("button", name="Corrections").wait_for(state="detached")
    host.get_by_role("button", name="Corrections").wait_for()
    press(host, "More")
    studio.visit(host.get_by_role("link", name="Report", exact=True).get_attribute("href") or "")
    save("class-report", host)


def homework(studio: Studio) -> None:
    host = studio.visit("/groups/new/")
    host.get_by_label("The group’s name").fill("7C")
    host.get_by_label("Members’ names").fill("\n".join(PUPILS))
    press(host, "Make the group", 1)
    set_up(studio, "quiz", "Homework", "Curious Minds")
    host.get_by_label("Who is playing?").select_option(label="7C")
    host.get_by_label("Deadline", exact=True).fill(f"{datetime.now(UTC) + WEEK:%Y-%m-%d}T09:00")
    code = create(host)
    for name in PUPILS[:2]:
        phone = studio.device(f"/play/{code}/", phone=True)
        press(phone, name)
        phone.get_by_label("Choose a PIN").fill("4826")
        press(phone, "Join")
        press(phone, "Start", 1)
    while phone.locator("button.option").count() != 4:
        press(phone, "Later", 0.5)
    save("homework-phone", phone)
    phone.locator("button.option").first.click()
    host.set_viewport_size({"width": 1000, "height": 860})
    host.wait_for_timeout(2000)
    save("homework-progress", host)


def pub(studio: Studio) -> None:
    host = set_up(studio, "quiz", "Pub", "Around the World")
    code = create(host)
    host.set_viewport_size(PHONE)
    phones = [studio.device(f"/play/{code}/", phone=True) for _ in TABLES]
    for phone, name in zip(phones, TABLES, strict=True):
        phone.get_by_label("Team name").fill(name)
        phone.keyboard.press("Enter")
        phone.get_by_text("You’re in!").first.wait_for()
    press(host, "Start the quiz")
    press(phones[0], "Play our joker", 1)
    press(host, "Start the round")
    press(phones[0], "Canberra")
    for _ in range(3):
        press(host, "Next question", 1)
    for phone, answer in zip(phones, TABLES.values(), strict=True):
        phone.get_by_label("Your answer").fill(answer)
        phone.keyboard.press("Enter")
    press(host, "Next question", 2)
    press(phones[0], "Question 1 of 5", 1)
    save("pub-sheet", phones[0])
    press(host, "Close the round")
    press(host, "Close it")
    press(host, "Mark the answers", 2)
    save("pub-marking", host)


def party(studio: Studio) -> None:
    studio.host.set_viewport_size({"width": 800, "height": 720})
    save("party-start", studio.visit("/").locator(".party-now"))


def talk(studio: Studio) -> None:
    host = set_up(studio, "quiz", "Talk", "Warm Up the Room")
    code = create(host)
    screen, phone = studio.device(f"/screen/{code}/"), studio.device(f"/play/{code}/", phone=True)
    names = [f"Guest {number}" for number in range(2, 32)]
    studio.crowd(code, names, lambda random: random.sample(MOODS, 2))
    press(host, "Start")
    phone.get_by_label("Your word").fill("curious")
    screen.wait_for_timeout(5000)
    save("talk", screen, phone)
    press(phone, "Send")
    press(host, "Close the question")


def tournament(studio: Studio) -> None:
    host = set_up(studio, "tetris", "Tournament")
    code = create(host)
    press(host, "Only host")
    phone = studio.device(f"/play/{code}/", phone=True)
    sit_down(phone, "Jellybean")
    host.set_viewport_size({"width": 900, "height": 720})
    for strength in ("Hard", "Medium", "Easy"):
        press(host, strength, 0.3)
    press(host, "Start", 3)
    save("tournament", host, phone)
    press(phone, "I’m ready")


def connecting(studio: Studio) -> None:
    host = set_up(studio, "quiz", "Class", "Around the World")
    create(host)
    host.get_by_role("button", name="Guests can’t connect?").wait_for()
    host.wait_for_timeout(1000)
    save("connecting", host)
