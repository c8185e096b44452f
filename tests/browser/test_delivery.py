"""What a phone downloads, and what becomes of an open page when the site is upgraded."""

import pytest
from playwright.sync_api import expect

from benchmarks.traffic import kilobytes, watch
from config.languages import TRANSLATED
from config.serving.static import File
from rooms import bundles, limits
from rooms.registry import GAME_TYPES
from tests.browser import quiz
from tests.browser.numbergame import join
from tests.browser.quiz import heading, press
from tests.browser.test_languages import knock
from tests.browser.test_night import QUIZ, add_game
from tests.support.languages import said

MOST_REQUESTS, MOST_KILOBYTES = 9, 80
WITHOUT_FONT = ("ar", "zh-hans")
HEAVIEST_LOOK = """from random import Random
from rooms.models import Game, Look
owner, logo = Game.objects.get(code="{code}").owner, Random(1).randbytes({size})
Look.objects.create(owner=owner, name="The Crown", colour="#1b5fa8", small_logo=logo)"""
# With a type whose code only such a quiz fetches.
HEAVIEST_QUIZ = QUIZ | {"rounds": [{"questions": [quiz.AUSTRIA, quiz.question("scale", "How?")]}]}
SPY = """const Real = WebSocket;
window.WebSocket = class extends Real { constructor(url) { window.socket = super(url); } };"""


@pytest.fixture
def traffic(server):
    with watch(server) as seen:
        yield seen


def create(account, kind):
    settings = {"quiz": account.import_quiz(HEAVIEST_QUIZ), "show": True} if kind == "quiz" else {}
    return account.create_game(kind, **settings)


def settle(page):
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready.then(() => null)")


def weight(language, kind):
    names = bundles.manifest().files[GAME_TYPES[kind].script]
    scripts = (File.read(bundles.FOLDER / name).translated(language) for name in names)
    return sum(len(script.gzipped) for script in scripts)


def join_in_largest_language(
    open_page, site, code, kind, among=TRANSLATED, ready="You’re in!", **options
):
    language = max(among, key=lambda each: weight(each, kind))
    page = open_page(site, f"/play/{code}/", locale=language, **options)
    knock(page, language, "Łucja")
    page.get_by_text(said(language, ready), exact=True).first.wait_for()
    settle(page)


def files(traffic):
    return {fetch.path for fetch in traffic.take() if fetch.path.startswith("/static/")}


@pytest.mark.parametrize("kind", sorted(GAME_TYPES))
@pytest.mark.parametrize("latin", [True, False])
def test_joining_a_game_takes_nine_requests_and_80_kb_at_most(
    server, traffic, open_page, kind, latin
):
    # The most that a guest fetches: only a large screen takes the font, and Ł its second half.
    code = create(server.account(), kind)
    server.run(HEAVIEST_LOOK.format(code=code, size=limits.SMALL_LOGO_BYTES))
    among = [language for language in TRANSLATED if (language not in WITHOUT_FONT) == latin]
    join_in_largest_language(open_page, traffic, code, kind, among, size="laptop")
    fetches = traffic.take()
    assert any(fetch.path.endswith(".woff2") for fetch in fetches) == (latin and kind != "quiz")
    assert len(fetches) <= MOST_REQUESTS, fetches
    assert kilobytes(fetches) <= MOST_KILOBYTES, fetches
    assert all(each.path.startswith(("/static/built/", "/scripts/")) for each in fetches[1:])


def test_a_night_fetches_each_file_once_and_none_when_a_game_starts(server, traffic, open_page):
    account = server.account()
    account.import_quiz(QUIZ)
    code = account.create_game("night")
    host = open_page(server, f"/host/{code}/", "laptop", account)
    phone = join(open_page, traffic, code, "Ann", has_touch=True, is_mobile=True)
    settle(phone)
    had = files(traffic)

    def go_to(name, title):
        add_game(host, name)
        press(host, f"Play {title}")
        heading(phone, title)
        heading(host, "1 player")
        settle(phone)
        new = files(traffic)
        assert 0 < len(new) <= 3
        assert not new & had
        had.update(new)

    go_to("Quiz", "Capitals")
    press(host, "Start the quiz")
    quiz.hurry(host, ".question")
    press(phone, "Vienna")
    press(host, "Final results")
    quiz.hurry(host, ".finale")
    expect(phone.locator(".podium")).to_be_visible()
    press(host, "Back to the night")
    expect(phone.locator(".night .leaderboard")).to_be_visible()
    assert files(traffic) == set()

    go_to("Tetris", "Tetris")
    press(host, "Easy")
    heading(host, "2 players")
    press(host, "Start")
    expect(phone.locator(".cabinet")).to_be_visible()
    assert files(traffic) == set()


def upgrade(page):
    """The page's own release is no longer the site's, and its later files are gone."""
    page.evaluate("document.documentElement.dataset.build = 'EARLIER'")
    page.route("**/static/built/invitation-*", lambda route: route.abort(), times=1)


@pytest.mark.parametrize("notice", ["socket.close()", "document.querySelector('#invite').click()"])
def test_a_page_from_before_an_upgrade_reloads_into_its_seat(server, open_page, notice):
    page = join(open_page, server, server.account().create_game("numbergame"), "Ada")
    page.add_init_script(SPY)
    page.reload()
    heading(page, "You’re in!")
    upgrade(page)
    with page.expect_event("load"):
        page.evaluate(notice)
    heading(page, "You’re in!")
    heading(page, "1 player")
    open_page.expected("dynamically imported module")


def test_a_page_waits_out_a_stranger_that_answers_for_the_site(server, open_page):
    page = join(open_page, server, server.account().create_game("numbergame"), "Ada")
    page.add_init_script(SPY)
    page.reload()
    heading(page, "You’re in!")
    page.route("**/version.json", lambda route: route.fulfill(body="<h1>Sign in to Wi-Fi"), times=1)
    page.evaluate("window.first = socket; socket.close()")
    expect(page.locator("#connection")).to_be_visible()
    expect(page.locator("#connection")).to_be_hidden()
    assert page.evaluate("window.first.readyState === WebSocket.CLOSED")
