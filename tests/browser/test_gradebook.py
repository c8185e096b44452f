"""A teacher goes from a report to a new quiz, and from the gradebook to a league's projector."""

from playwright.sync_api import expect

from tests.browser.quiz import heading, press
from tests.support.browser import assert_accessible, type_into

SCHOOL = """
from accounts.models import User
from benchmarks.site.seed import ask, quiz_file
from quiz import library
from quiz.rules.document import parse_quiz
from rooms.games import lobby
from tests.gradebook.school import School

owner, names = User.objects.get(username={name!r}), [f"Pupil {{n}}" for n in range(10, 47)]
school = School(owner, names)
quiz = library.save_document(parse_quiz(quiz_file(20)), owner)
content = lobby.create_game(owner, "quiz", {{"quiz": quiz.pk}}).content
for week in range(2):
    marks = {{name: (n + week) / 40 for n, name in enumerate(names)}}
    game = school.stored("quiz", marks=marks, content=content, title=f"Week {{week}}")
ask([game], len(names), 20)
result = school.pages
"""


def test_from_the_gradebook_to_a_report_a_new_quiz_and_a_league(open_page, server):
    teacher = server.account()
    group = server.run(SCHOOL.format(name=teacher.name))
    page = open_page(server, f"{group}gradebook/", "phone", teacher)
    page.get_by_text("Grades, such as 0 to 10").click()
    page.get_by_label("Grades", exact=True).select_option("0-10")
    press(page, "Use these grades")
    expect(page.get_by_role("row", name="Pupil 30")).to_contain_text("5.0 50%")
    assert_accessible(page)
    page.get_by_role("link", name="Pupil 30").click()
    expect(page.locator(".chart circle")).to_have_count(2)

    page.get_by_role("link", name="Week 1").click()
    expect(page.locator(".heat-map tbody tr").first.locator("td[title]")).to_have_count(20)
    assert page.locator(".heat-card").evaluate("(card) => card.scrollWidth <= card.clientWidth")
    press(page, "Make a quiz of what they missed")
    expect(page.get_by_role("textbox").first).to_have_value("Second try: Week 1")

    screen = open_page(server, f"{group}leagues/", "projector", teacher)
    type_into(screen.get_by_label("Name"), "Autumn")
    type_into(screen.get_by_label("Best results that count"), "1")
    press(screen, "Start the league")
    screen.clock.install()
    screen.get_by_role("link", name="Show on the projector").click()
    heading(screen, "Autumn")
    expect(screen.locator(".leaderboard .avatar")).to_have_count(36)
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")
    screen.clock.run_for(15_000)
    expect(screen.locator(".leaderboard li")).to_contain_text(["Pupil 10"])
