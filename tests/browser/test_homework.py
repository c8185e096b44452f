"""Homework from the teacher's form to a pupil's practice."""

import re

from playwright.sync_api import expect

from benchmarks.traffic import kilobytes, watch
from rooms import limits
from tests.browser import quiz
from tests.browser.quiz import heading, press, sees
from tests.browser.test_delivery import (
    HEAVIEST_LOOK,
    MOST_KILOBYTES,
    MOST_REQUESTS,
    join_in_largest_language,
)
from tests.quiz.playing import quiz_file
from tests.support.browser import assert_accessible, type_into

RIVER = quiz.question("typed", "The longest river in Africa?", accepted=["Nile"])
SLIDE = quiz.question("slide", "Now for rivers")


def join(open_page, server, code, name, **options):
    page = open_page(server, f"/play/{code}/", **options)
    type_into(page.get_by_label("Your name"), name)
    press(page, "Join")
    heading(page, "Ready?")
    return page


def test_homework_is_set_done_on_two_devices_extended_corrected_and_practised(server, open_page):
    account = server.account()
    account.import_quiz(quiz_file([quiz.AUSTRIA, SLIDE, RIVER]))
    zone = {"timezone_id": "Asia/Tokyo"}
    teacher = open_page(server, "/games/new/quiz/", "projector", account, **zone)
    expect(teacher.get_by_label("Deadline", exact=True)).to_be_hidden()
    teacher.get_by_role("radio", name="Homework").check()
    day = teacher.evaluate("new Date(Date.now() + 3 * 864e5).toISOString().slice(0, 10)")
    teacher.get_by_label("Deadline", exact=True).fill(f"{day}T18:00")
    press(teacher, "Create game")
    sees(teacher, "6:00")
    sees(teacher, "Pupils cannot open the link from home.")
    code = teacher.url.split("/")[-2]

    phone = join(open_page, server, code, "Ada", timezone_id="UTC")
    sees(phone, "9:00")
    press(phone, "Start")
    assert_accessible(phone)
    press(phone, "Graz")
    sees(teacher, "1 of 2 done")
    press(phone, "Other device")
    laptop = open_page(server, phone.get_by_label("Your own link").input_value())
    laptop.get_by_role("link", name="Continue here").click()
    heading(laptop, "Now for rivers")
    press(laptop, "Next")
    heading(laptop, "The longest river in Africa?")
    type_into(laptop.locator(".entry input"), "Nil")
    assert_accessible(teacher)
    press(teacher, "Extend the deadline for Ada")
    press(teacher, "Save")
    sees(teacher, "Until")

    press(teacher, "Close now")
    press(teacher, "Close now")
    heading(laptop, "Handed in!")
    expect(laptop.locator(".figures")).to_contain_text("0%")
    press(teacher, "Corrections")
    press(teacher, "longest river", exact=False)
    press(teacher, "Check answers")
    press(teacher, "Show them here")
    press(teacher, "Accept Nil")
    expect(laptop.locator(".figures")).to_contain_text("50%")
    press(laptop, "Review your answers")
    sees(laptop, "The answer: Vienna")
    assert_accessible(laptop)
    press(laptop, "Back")
    press(laptop, "Try my mistakes again")
    press(laptop, "Vienna")
    press(laptop, "Next")
    heading(laptop, "All put right!")
    assert [player["score"] for player in account.results(code)] == [1000]


def test_a_pupil_joins_within_the_budget_and_a_clock_runs_out(server, open_page):
    account = server.account()
    questions = [quiz.AUSTRIA, quiz.PERU | {"seconds": 1}]
    settings = {"pace": "self", "clock": True, "own_order": False, "reveal": "question"}
    code = account.create_game("quiz", quiz=account.import_quiz(quiz_file(questions)), **settings)
    server.run(HEAVIEST_LOOK.format(code=code, size=limits.SMALL_LOGO_BYTES))
    with watch(server) as traffic:
        join_in_largest_language(open_page, traffic, code, "quiz", ready="Ready?")
        fetches = traffic.take()
        phone = join(open_page, traffic, code, "Ann")
        press(phone, "Start")
        expect(phone.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
        press(phone, "Vienna")
        press(phone, "Next")
        sees(phone, "The answer: Lima")
        press(phone, "See how you did")
        expect(phone.locator(".figures")).to_contain_text("50%")
        assert len(fetches) <= MOST_REQUESTS, fetches
        assert kilobytes(fetches) <= MOST_KILOBYTES, fetches
