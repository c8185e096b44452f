"""The README's pictures."""

from playwright.sync_api import Page

from benchmarks.browser import sit_down
from benchmarks.screenshots.studio import Studio, press, save
from rooms.core.draws import DRAWN

NAMES = ["Quizzly Bear", "Otter", "Captain Kiwi", "Pixel", "🦊 Fox", "Table 4", "Mango", "Comet"]
NAMES += ["نجمة", "Biscuit", "Γάτα", "Night Owl", "Waffles", "The Atlases"]


def play(studio: Studio) -> None:
    server, host = studio.server, studio.host
    token = server.manage("drf_create_token", "host").stdout.split()[2]

    def open_game(**settings: object) -> tuple[str, Page, Page]:
        code = server.api("POST", "/api/games/", token, settings)["code"]
        studio.visit(f"/host/{code}/")
        phone = studio.device(f"/play/{code}/", phone=True)
        sit_down(phone, "Jellybean")
        return code, studio.device(f"/screen/{code}/"), phone

    code, screen, phone = open_game(game="party")
    press(host, "Only host")
    press(host, "Start the party", 4)
    save("party", screen, phone)
    screen.close()
    phone.close()

    code, screen, phone = open_game(game="tetris", goal="time", quiz=DRAWN, draw_topics="flags")
    press(host, "Only host")
    for strength in ("Hard", "Medium", "Hard"):
        press(host, strength)
    press(host, "Start", 14)
    for key in ("ArrowLeft", "ArrowRight", "ArrowUp"):
        for _ in range(3):
            phone.keyboard.press(key)
        phone.keyboard.press("Space", delay=300)
    phone.wait_for_timeout(1500)
    save("quiz-tetris", screen, phone)
    screen.close()
    phone.close()

    code, screen, phone = open_game(game="quiz", quiz=-1, shuffle=False)
    studio.crowd(code, NAMES, lambda random: random.choice([1, 1, 1, 0, 1, 2, 3]))
    save("lobby", screen, phone)
    press(host, "Start the quiz", 1)
    while not phone.locator("#stage button.option").count():
        press(host, "Next", 1)
    phone.wait_for_timeout(2500)
    press(phone, "Canberra")
    press(host, "Show the answer", 5)
    save("reveal", screen, phone)
    screen.close()
    phone.close()

    code, screen, phone = open_game(game="tetris", mode="last_man_standing", attacks=True)
    press(host, "Only host")
    for strength in ("Hard", "Medium", "Hard", "Medium", "Hard", "Easy", "Medium"):
        press(host, strength)
    press(host, "Start", 4)
    studio.visit("/")
    for shifts in (-4, 4, -1, 2, -4, 4, -1, 1, -3, 4, 0):
        for _ in range(abs(shifts)):
            phone.keyboard.press("ArrowLeft" if shifts < 0 else "ArrowRight")
        phone.keyboard.press("Space")
        phone.wait_for_timeout(1700)
    save("tetris", screen, phone)
