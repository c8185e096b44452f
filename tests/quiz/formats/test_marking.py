"""How strictly a question is marked comes in with it, and an export says when it is lost."""

from quiz.formats import WRITERS
from quiz.rules.document import parse_quiz

from .support import moodle, moodle_answer, moodle_question, notes, one, own_file

SHEET = "Type,Question,Answer\n"


def test_numbers_that_other_programs_mark_exactly_stay_exact():
    numerical = moodle(moodle_question("numerical", "7 × 8?", moodle_answer(100, "56")))
    slider = {"type": "slider", "question": "7 × 8?", "choiceRange": {"correct": 56}}
    sources = ["7 × 8? {#56}", "7 × 8? {#55..57}", numerical, {"questions": [slider]}]
    for source in [*sources, f"{SHEET}Exact number,7 × 8?,56"]:
        assert (one(source).answer, one(source).nearest) == (56, False)
    assert one(f"{SHEET}Nearest number,Piano keys?,88").nearest


def test_an_answer_whose_case_counted_still_does():
    def short(usecase):
        inside = f"<usecase>{usecase}</usecase>{moodle_answer(100, 'Co')}"
        return one(moodle(moodle_question("shortanswer", "Cobalt?", inside)))

    assert (short(1).match, short(0).match) == ("exact", "loose")
    assert one(f"{SHEET}Exact answer,Cobalt?,Co").match == "exact"


def test_a_sheet_may_write_numbers_as_people_do():
    sheet = SHEET + "Number,How many?,"
    assert [one(sheet + n).answer for n in ("2 1/2", "٤٢", "12.000")] == [2.5, 42, 12000]


def test_gift_says_which_marking_it_cannot_carry():
    number = {"type": "number", "text": "Piano keys?", "answer": 88}
    typed = {"type": "typed", "text": "Cobalt?", "accepted": ["Co"]}
    questions = [number, number | {"nearest": False}, typed, typed | {"match": "exact"}]
    assert notes(WRITERS["gift"].write(parse_quiz(own_file(*questions))))[1:] == [
        "Question 1: The nearest guess no longer wins: only answers within the tolerance do.",
        "Question 3: Moodle wants the answer's accents and punctuation exactly.",
        "Question 4: Upper and lower case no longer matter in the answer.",
    ]
