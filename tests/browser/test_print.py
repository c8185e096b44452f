import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible

QUESTIONS = [
    {"type": "slide", "text": "Welcome"},
    {"type": "typed", "text": "Half of $x^2$?", "markup": True, "accepted": ["x²/2"]},
    {"type": "order", "text": "Sort <these>", "options": [{"text": text} for text in "ABCDEF"]},
]
PAIRS = [{"left": "Peru", "right": "Lima"}, {"left": "Mali", "right": "Bamako"}]
CAPITALS = {"type": "matching", "text": "Capitals", "pairs": PAIRS, "points": 2000}
ROUNDS = [
    {"title": "One", "questions": QUESTIONS},
    {"title": "Two", "questions": [CAPITALS]},
]


def test_a_quiz_prints_as_a_script_and_as_sheets_without_the_key(server, open_page):
    host = server.account()
    quiz = host.import_quiz({"format": "gamenight-quiz", "title": "Pub", "rounds": ROUNDS})
    page = open_page(server, "/quizzes/", account=host, color_scheme="dark")
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".paper .katex")).to_be_visible()
    expect(page.locator(".number")).to_have_text(["", "1", "2", "1"])
    keys = ["x²/2", "A → B → C → D → E → F", "Peru → Lima; Mali → Bamako"]
    expect(page.locator(".key bdi")).to_have_text(keys)
    expect(page.locator(".kind")).to_contain_text(["Slide", "· 1 point", "· 1 point", "· 2 points"])
    dealt = page.locator(".choices-on-paper bdi").all_inner_texts()
    assert_accessible(page)

    page.get_by_role("link", name="Answer sheets").click()
    expect(page.locator(".item .line")).to_have_count(4)
    expect(page.locator(".score")).to_have_text(["Score out of 2"] * 2)
    expect(page.locator("main")).not_to_contain_text(re.compile("Sort|Lima|x²"))
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == len(ROUNDS)

    page.get_by_role("link", name="Sheets with questions").click()
    expect(page.locator(".choices-on-paper bdi")).to_have_text(dealt)
    expect(page.get_by_text("Sort <these>")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("→|x²/2"))
    assert_accessible(page)

    page.goto(f"/games/{host.create_game('quiz', quiz=quiz)}/print/")
    expect(page.locator(".key bdi")).to_have_text(keys)


def test_a_rating_scale_prints_its_steps(server, open_page):
    host = server.account()
    scale = {"type": "scale", "text": "Fun?", "high": 3, "low_label": "No", "high_label": "<Yes>"}
    rounds = [{"title": "One", "questions": [scale]}]
    quiz = host.import_quiz({"format": "gamenight-quiz", "title": "Talk", "rounds": rounds})
    page = open_page(server, f"/quizzes/{quiz}/print/?paper=questions", account=host)
    expect(page.locator(".choices-on-paper li")).to_have_text(["1 No", "2", "3 <Yes>"])
    expect(page.locator(".item .line")).to_have_count(0)


def test_any_page_prints_dark_on_white_with_its_colours_and_without_the_menu(server, open_page):
    page = open_page(server, "/quizzes/", account=server.account(), color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(30, 18, 64)")
    expect(page.locator("body")).to_have_css("print-color-adjust", "exact")
    expect(page.locator(".topbar:visible")).to_have_count(0)
