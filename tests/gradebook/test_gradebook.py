from datetime import timedelta
from io import BytesIO

import openpyxl
import pytest
from django.utils import timezone

from groups import scales
from rooms.files import spreadsheet
from rooms.models import Game
from tests.gradebook.school import School
from tests.quiz.homework import DAY, Class, answer, attempt, work
from tests.quiz.playing import choice


def book(school):
    members = school.teacher.get(f"{school.api}gradebook/").json()["members"]
    return {member["name"]: member for member in members}


def test_an_absence_is_not_a_zero_and_is_in_no_average(school):
    school.quiz(Ada=1, Bob=0, Cy=2 / 3, Visitor=1)
    second = school.quiz(Ada=0.5, Bob=1)
    school.stored("tetris", scores={"Ada": 9})
    assert school.sheet() == {
        "Ada": ["100", "50", "75"],
        "Bob": ["0", "100", "50"],
        "Cy": ["66.7", "", "66.7"],
        "Di": ["", "", ""],
    }
    assert book(school)["Cy"]["absent"] == [second.code]
    assert school.teacher.get(f"{school.pages}gradebook/").text.count(">absent<") == 3


def test_nobody_is_absent_from_before_they_joined_or_for_being_asked_nothing(school):
    game = school.stored("quiz", marks={"Ada": 1, "Bob": None}, finished=timezone.now())
    school.group.members.create(name="Eve", created=game.finished + timedelta(days=1))
    assert [name for name, member in book(school).items() if member["absent"]] == ["Cy", "Di"]


def test_a_term_and_a_practice_that_does_not_count(school):
    school.quiz(Ada=1)
    practice = school.quiz(Ada=0)
    school.quiz(Ada=0.5)
    assert school.sheet("?since=2026-09-02&until=2026-09-02")["Ada"] == ["0", "0"]
    counts = f"{school.pages}gradebook/counts/{practice.code}/"
    assert school.teacher.post(counts, {"next": "//elsewhere"}).url == f"{school.pages}gradebook/"
    assert school.sheet()["Ada"] == ["100", "0", "50", "75"]
    school.send("put", f"gradebook/counts/{practice.code}/", counts=True)
    assert school.sheet()["Ada"][-1] == "50"


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("since=soon", "since"),
        ("since=2026-02-02&until=2026-01-01", "until"),
        ("scale=1-7", "scale"),
        ("scale=own", "steps"),
        ("separator=tab", "separator"),
    ],
)
def test_a_bad_download_names_its_fault(school, query, field):
    response = school.teacher.get(f"{school.api}gradebook.csv?{query}")
    assert (response.status_code, list(response.json())) == (400, [field])


@pytest.mark.parametrize(
    ("language", "query", "line"),
    [
        ("", "", "Zoë,66.7,66.7"),
        ("en-GB,de;q=0.5", "", "Zoë,66.7,66.7"),
        ("de-DE,en;q=0.5", "", "Zoë;66,7;66,7"),
        ("es", "?scale=0-10", "Zoë;6,7;6,7"),
        ("es-MX", "", "Zoë,66.7,66.7"),
        ("de", "?separator=comma", "Zoë,66.7,66.7"),
        ("*", "?separator=semicolon&scale=1-6", "Zoë;3;3"),
    ],
)
def test_the_csv_is_what_the_readers_excel_expects(owner, language, query, line):
    school = School(owner, ["Zoë"])
    school.quiz(Zoë=2 / 3)
    response = school.teacher.get(
        f"{school.api}gradebook.csv{query}", headers={"Accept-Language": language}
    )
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response.text.splitlines()[1] == line


def test_names_stay_text_and_marks_are_numbers(owner):
    names = ["=1+1", "007", "3-1", "1E5", "a;=A1", "1001", "<i>"]
    school = School(owner, names)
    school.stored("quiz", marks={"007": 0.845}, title="@home")
    assert set(school.sheet()) == {"'=1+1", "'007", "'3-1", "'1E5", "a;'=A1", "1001", "<i>"}
    file = school.teacher.get(f"{school.api}gradebook.xlsx?scale=6-1").content
    grades, percentages = openpyxl.load_workbook(BytesIO(file))
    assert {(cell.value, cell.data_type) for cell in grades["A"][1:]} == {(n, "s") for n in names}
    assert ("007", 5.2, 5.2) in grades.values
    assert ("007", 84.5, 84.5) in percentages.values
    assert "<i>" not in school.teacher.get(f"{school.pages}gradebook/").text
    assert spreadsheet.to_csv([["Sums, -3 to +3"]]).decode("utf-8-sig") == '"Sums, -3 to +3"\r\n'


@pytest.mark.parametrize(
    ("name", "grades"),
    [
        ("0-10", [0, 4.9, 5, 9.2, 10]),
        ("1-10", [1, 5.4, 5.5, 9.2, 10]),
        ("0-20", [0, 9.8, 9.9, 18.3, 20]),
        ("1-6", [6, 5, 4, 1, 1]),
        ("6-1", [1, 3.5, 3.5, 5.6, 6]),
        ("A-F", [*"FFFAA"]),
        ("own", ["U", "U", 2.5, "A*", "A*"]),
    ],
)
def test_scales(name, grades):
    scale = scales.find(name, "2,5 = 50%\n\nA*: 90\r\nU: 0")
    assert [scale.grade(mark) for mark in (0, 0.49, 0.495, 0.915, 1)] == grades


def test_steps_take_the_signs_of_any_keyboard():
    steps = scales.read_steps("优秀：９０％\nناجح: ٥٠٪\n不及格＝0")
    assert steps.grades == {90: "优秀", 50: "ناجح", 0: "不及格"}


@pytest.mark.parametrize("steps", ["", "Pass 50\nFail: 0", "A: 101\nB: 0", "A: 0\nB: 0", "A: 50"])
def test_bad_steps_are_refused_and_the_old_scale_stays(school, steps):
    school.quiz(Ada=0.8)
    assert school.send("put", "gradebook/grading/", scale="A-F").status_code == 200
    assert list(school.send("put", "gradebook/grading/", scale="own", steps=steps).json()) == [
        "steps"
    ]
    page = school.teacher.post(f"{school.pages}gradebook/", {"scale": "own", "steps": steps})
    assert list(page.context["form"].errors) == ["steps"]
    assert "B <small>80%</small>" in page.text
    assert school.sheet()["Ada"] == ["80", "80"]


def test_trends_and_who_needs_help(school):
    for early, late in [(0.2, 1)] * 3 + [(1, 0.4)] * 3:
        school.quiz(Ada=early, Bob=late, Cy=0.3)
    trends = {name: member["trend"] for name, member in book(school).items()}
    assert trends == {"Ada": "rising", "Bob": "falling", "Cy": "steady", "Di": None}
    weakest = school.teacher.get(f"{school.pages}gradebook/").context["weakest"]
    assert [row.member.name for row in weakest] == ["Cy", "Bob"]


def test_a_pupil_sees_their_own_marks_alone_and_none_of_a_game_that_is_open(school):
    school.quiz(Ada=0.41, Bob=0.93)
    school.quiz(Ada=0.43, Bob=0.93)
    homework = school.quiz(Ada=0.77)
    Game.objects.filter(pk=homework.pk).update(status="playing")
    ada = school.pupil("Ada")
    page = ada.get(f"/g/{school.group.key}/results/").text
    assert [text in page for text in ("41%", "42%", ">open<")] == [True] * 3
    assert [text for text in ("Bob", "93", "67%", "77%", "54%") if f">{text}" in page] == []
    [own] = ada.get(f"{school.api}gradebook/own/").json()["members"]
    assert (own["marks"], own["average"], own["absent"]) == ([41, 43, None], 42, [])
    hosts = school.teacher.get(f"{school.pages}gradebook/{school.members['Ada'].pk}/").text
    assert ">67%" in hosts


def test_homework_is_open_and_secret_until_its_deadline(owner, school, monkeypatch):
    homework = Class(monkeypatch, owner, [choice(), choice()], group=school.group)
    ada, bob, _cy = (homework.join(name, pin="4711") for name in ("Ada", "Bob", "Cy"))
    attempt(ada, "Vienna", "Graz")
    attempt(bob)
    school.members["Ada"].refresh_from_db()
    phone, game = school.pupil("Ada"), f"/games/{homework.game.code}/"

    def seen():
        own = phone.get(f"/g/{school.group.key}/results/").text
        report = school.teacher.get(f"{game}report/").context["report"]
        return ">50%" in own, phone.get(f"{game}answers/").status_code, report.average

    assert [cells[0] for cells in school.sheet().values()] == ["50", "open", "open", "open"]
    assert seen() == (False, 403, 0.5)
    assert phone.get(f"{school.api}gradebook/own/").json()["members"][0]["marks"] == [None]
    assert school.send("post", "gradebook/missed/").status_code == 400
    homework.wait(2 * DAY)
    assert [cells[0] for cells in school.sheet().values()] == ["50", "0", "", ""]
    assert [name for name, member in book(school).items() if member["absent"]] == ["Cy", "Di"]
    assert seen() == (True, 200, 0.25)


def test_hosts_follow_open_homework_through_attempts_corrections_and_reopening(
    owner, school, monkeypatch
):
    homework = Class(monkeypatch, owner, [choice(), choice()], group=school.group, attempts=2)
    ada, bob, cy = (homework.join(name, pin="4711") for name in ("Ada", "Bob", "Cy"))

    def marks():
        return [cells[0] for cells in school.sheet().values()]

    attempt(ada, "Vienna", "Graz")
    attempt(ada, "Graz", "Graz")
    attempt(bob, "Vienna")
    attempt(cy)
    cy.send("HAND_IN", attempt=1)
    assert marks() == ["50", "open", "0", "open"]
    report = school.teacher.get(f"/games/{homework.game.code}/report/").context["report"]
    assert [(player.name, player.mark) for player in report.players] == [("Cy", 0), ("Ada", 0.5)]
    homework.restart()
    homework.tell("VOID", index=1, void=True)
    assert marks() == ["100", "open", "0", "open"]
    homework.tell("VOID", index=1, void=False)
    homework.wait(2 * DAY)
    assert marks() == ["50", "50", "0", ""]
    homework.tell("SET_TIMES", opens=None, deadline=None)
    answer(bob, "Vienna")
    homework.tell("REMOVE_PLAYER", seat=3)
    homework.guests.remove(cy)
    cy = homework.join("Cy", pin="4711")
    homework.restart()
    assert (marks(), work(cy)["attempt"]) == (["50", "100", "open", "open"], 0)
