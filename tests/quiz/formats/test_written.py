"""Questions as people write them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from .support import doubts, gist, gists, notes, one, read, refusal

FILES = Path(__file__).parent / "files"
METAL = ("choice", "Which is a metal?", "Iron")
GAS = ("choice", "Which is a gas?", "Neon")


def options(question):
    return [option.text for option in question.options]


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("aiken_ans.txt", ["Iron", "Neon"]),
        ("aiken_explanation.txt", ["Carbon dioxide", "Mars", "Iron"]),
        ("aiken_key_text_initial.txt", ["C. S. Lewis"]),
        ("aiken_title_line.txt", ["Iron"]),
        ("aiken_two_keys.txt", ["Whale + Bat", "Owl + Wren"]),
        ("text2qti_star.txt", ["Iron", "Neon"]),
        ("md_bold_answer.md", ["Iron"]),
        ("md_checklist_with_code.md", ["Red", "`p {}`"]),
        ("word_aiken.docx", ["Iron"]),
        ("canvas_qti.zip", ["Iron"]),
        ("quizlet_tab.txt", ["Hund", "Katze", "Pferd"]),
        ("gift_tilde_equals.gift", ["Mercury", "are", "Plum"]),
        ("gift_unescaped.gift", ["x = 3", "C#", "True"]),
        ("gift_html_quiz.gift", ["<b>Hello</b>", "&lt;"]),
        ("moodle_multilang.xml", ["Green"]),
        ("moodle_underline.xml", ["Adjective", "<u>re</u>cord"]),
    ],
)
@pytest.mark.parametrize("pasted", [False, True])
def test_sample_files_have_their_keys(name, keys, pasted):
    imported = read((FILES / name).read_bytes(), "" if pasted else name)
    assert [key for *_, key in gists(imported)] == keys
    assert not imported.skipped


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("aiken_code_indent.txt", "if False:\n    print(1)\n    print(2)\nprint(3)"),
        ("gift_code_indent.gift", "```\nfor i in range(3):\n    x = i\n    print(x)\n```"),
        ("md_checklist_with_code.md", "```css\np { color: red; }\n```"),
        ("moodle_mathml.xml", r"What is \(\frac{1}{2}\) of \(4^{2}\)?"),
        ("moodle_latex.xml", r"What is \(\frac{1}{2} + \frac{1}{4}\)?"),
        ("moodle_numbered_list.xml", "\n1. Bats fly.\n2. Cats bark.\n3. Fish swim."),
    ],
)
def test_sample_files_keep_their_code_formulas_and_lists(name, text):
    assert read((FILES / name).read_bytes(), name).quiz.questions()[0].text.endswith(text)


@pytest.mark.parametrize(
    "text",
    [
        "Q1. Which is a metal?\n(a) Wood\n(b) Iron\nAns. (b)",
        "Question 1\nWhich is a metal?\nA: Wood\nB: Iron\nCorrect answer - B",
        "1)Which is a metal?\nA.Wood\nB.Iron\nThe correct answer is B.",
        "1.\tWhich is a metal?\n\ta.\xa0\xa0Wood\n\tb.\tIron\nAnswer:\xa0b",
        "1. Which is a metal? a) Wood b) Iron Answer: b",
        "1. Which is a metal?\nA. Wood\t\tB. Iron\nAnswer B",
        "1. Which is a metal?\nA. Wood\nB. Iron (correct)",
        "1. Which is a metal?\nA. Wood ❌\nB. Iron ✅",
        "1. Which is a metal?\nA. Wood\nB. Iron*",
        "1. Which is a metal?\n- A) Wood\n- **B) Iron**",
        "**1. Which is a metal?**\n\n**A.** Wood\n**B.** Iron\n\n✅ **Answer: B) Iron**",
        "### Which is a metal?\n- [ ] A. Wood\n- [x] B. Iron",
        "Which is a metal?\n( ) Wood\n(x) Iron",
        "Which is a metal?\n\uf0b7\tWood\n\uf0b7\tIron\nAnswer: iron.",
        "Which is a metal?\nWood\nIron\nAnswer: Iron",
        "1. Which is a metal?\n   1. Wood\n   2. Iron\nAnswer: 2",
        "1. Which is a metal?\ni) Wood\nii) Iron\nAnswer: ii",
        "1. Which is a metal?\nA. Wood\nB. Iron\nAnswer:\nB. Iron",
        "1. Which is a metal?\nOptions:\nA. Wood\nB. Iron\n(Answer: Option B)",
        "1. Which is a metal?\nA. Wood\nB. Iron\n*Answer: B*",
        "Frage 1: Which is a metal?\nA) Wood\nB) Iron\nRichtige Antwort: B",
        "Câu 1: Which is a metal?\nA. Wood\nB. Iron\nĐáp án: B",
        "1. Which is a metal?\nа) Wood\nб) Iron\nОтвет: б",
        "1、Which is a metal?\nA、Wood\nB、Iron\n【答案】B",
        "1. Which is a metal?\nA. Wood\nB. Iron\nRéponse : B",
        "Sure!\n\n```text\n1. Which is a metal?\nA. Wood\nB. Iron\nANSWER: B\n```\nEnjoy.",
        "# Quiz\n1. Which is a metal?\n   - A. Wood\n   - B. Iron\n\n"
        "   <details><summary>Answer</summary>\n   Correct answer: B\n   </details>",
    ],
)
def test_one_question_in_many_hands(text):
    question = one(text)
    assert (gist(question), options(question)) == (METAL, ["Wood", "Iron"])
    assert (question.markup, question.explanation) == (False, "")


TWO = "1. Which is a metal?\nA. Wood\nB. Iron\n\n2. Which is a gas?\nA. Neon\nB. Salt\n\n"


@pytest.mark.parametrize(
    "keys",
    [
        "Answers\n1. B\n2. A",
        "Answer key: 1-B, 2-A",
        "---\n### ✅ Answer Key:\n\n1. **B) Iron** – It rusts.\n2. **A) Neon**\n\nLet me know!",
        "ANSWERS:\n1) Iron 2) Neon",
        "1.B 2.A",
        "## Answers\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |",
        "Answers\nQ1: B\nExplanation: It rusts.\nQ2: A",
        "Lösungen\n1 b\n2 a",
    ],
)
def test_a_list_of_keys_at_the_end(keys):
    imported = read(TWO + keys)
    assert (gists(imported), imported.skipped) == ([METAL, GAS], 0)
    assert options(imported.quiz.questions()[1]) == ["Neon", "Salt"]


def test_a_list_of_keys_that_is_out_of_step_gives_none():
    assert "numbered differently" in refusal(TWO + "Answers\n2. B\n3. A")


@pytest.mark.parametrize(
    "text",
    [
        "Pub quiz\n\nRound 1: Cities\n1. Peru?\n2. Cuba?\n\nRound 2: Sums\n1. 2+2?\n2. 3+3?\n\n"
        "Answers\n\nRound 1\n1. Lima\n2. Havana\n\nRound 2\n1. 4\n2. 6",
        "# Pub quiz\n## Round 1: Cities\n1. Peru?\n2. Cuba?\n\nAnswers:\n1. Lima\n2. Havana\n"
        "## Round 2: Sums\n1. 2+2?\n2. 3+3?\n\nAnswers:\n1. 4\n2. 6",
        "Pub quiz\nRound 1: Cities\nQ: Peru?\nA: Lima\nQ: Cuba?\nA: Havana\n"
        "Round 2: Sums\nQ: 2+2?\nA: 4\n\nQ: 3+3?\nA: 6",
        "Pub quiz\nRound 1: Cities\n1. Peru? – Lima\n2. Cuba? – Havana\n"
        "Round 2: Sums\n1. 2+2? Answer: 4\n2. 3+3? (Answer: 6)",
    ],
)
def test_a_pub_quiz_in_rounds(text):
    quiz = read(text).quiz
    assert quiz.title == "Pub quiz"
    assert [(r.title, [(q.text, *q.accepted) for q in r.questions]) for r in quiz.rounds] == [
        ("Round 1: Cities", [("Peru?", "Lima"), ("Cuba?", "Havana")]),
        ("Round 2: Sums", [("2+2?", "4"), ("3+3?", "6")]),
    ]


@pytest.mark.parametrize("numbers", [("", ""), ("1. ", "2. ")])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("why", ["Explanation: It rusts.", "Rationale: It rusts.\nAnd it bends."])
def test_an_explanation_belongs_to_the_question_above_it(numbers, gap, why):
    imported = read(
        f"{numbers[0]}Which is a metal?\nA. Wood\nB. Iron\nAnswer: B\n{why}{gap}"
        f"{numbers[1]}Which is a gas?\nA. Neon\nB. Salt\nAnswer: A"
    )
    assert gists(imported) == [METAL, GAS]
    assert imported.quiz.questions()[0].explanation == why.partition(": ")[2]


def test_a_remark_or_a_passage_joins_no_question_in_silence():
    metal, gas = (
        "Which is a metal?\nA. Wood\nB. Iron\nAns: B\n",
        "Which is a gas?\n*A. Neon\nB. Salt",
    )
    assert gists(read(f"{metal}Note: it rusts.\n{gas}")) == [METAL, GAS]
    imported = read(f"1. {metal}Why: It rusts.\n\nRead the text: Neon glows.\n\n2. {gas}")
    assert imported.quiz.questions()[0].explanation == "It rusts."
    assert "left out: “Read the text" in notes(imported)[0]


def test_an_explanation_may_have_lists_of_its_own():
    why = "Steps:\n1. Heat it.\n2. Hit it.\nA) Wood burns.\nB) Iron bends."
    imported = read(TWO.replace("\n\n2.", f"\nAnswer: B\nExplanation: {why}\n\n2.") + "Answer: A")
    assert gists(imported) == [METAL, GAS]
    assert imported.quiz.questions()[0].explanation == why


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10 - 4 = ?\nA. 6\nB. 5\nAnswer: A", ("choice", "10 - 4 = ?", "6")),
        ("1. Less than 0?\nAnswer:-5", ("typed", "Less than 0?", "-5")),
        ("1. Valid?\nKey: value\nA. y\nB. n\nAnswer:- A", ("choice", "Valid?\nKey: value", "y")),
        ("1. Root?\nA. √2\nB. 2√\nANS: A\tPTS: 1", ("choice", "Root?", "√2")),
        ("1. 金属（B）\nA. 木\nB. 铁", ("choice", "金属（ ）", "铁")),
        ("Ice is hot.\nAnswer: False", ("truefalse", "Ice is hot.", "False")),
        ("1. Eis ist kalt.\nAntwort: wahr", ("truefalse", "Eis ist kalt.", "Wahr")),
        ("1. Fluorine's symbol?\nAnswer: F", ("typed", "Fluorine's symbol?", "F")),
        ("1. Italy?\nAnswer: Rome (accept Roma)", ("typed", "Italy?", "Rome / Roma")),
        (
            "1. Root of 2?\n= 1.41 +- 0.01\n\n2. x\n*a) y\nb) z",
            ("number", "Root of 2?", "1.41 ± 0.01"),
        ),
        ("Quiz title: T\n1. Who?\n... Ho.\n* Santa\n* Nick", ("typed", "Who?", "Santa / Nick")),
        ("Sort them.\nA. 3\nB. 1\nC. 2\nAnswer: B, C, A", ("order", "Sort them.", "1 → 2 → 3")),
        ("Even?\nA. 2\nB. 3\nC. 8\nAnswer: AC", ("multi", "Even?", "2 + 8")),
        ("Even?\nA. two\nB. one\nC. six\nAnswer: two and six", ("multi", "Even?", "two + six")),
        ("Even?\nA. 2\nB. 3\nC. 8\nAnswer: A or C", ("choice", "Even?", "2 / 8")),
        ("Who?\nA. Susan B. Anthony\nB. x\nAnswer: A", ("choice", "Who?", "Susan B. Anthony")),
        (
            "Who?\nA. x\nB. y\nC. John D. Rockefeller\nAns: C",
            ("choice", "Who?", "John D. Rockefeller"),
        ),
        ("Big?\nA. An ant\nB. A whale\nAnswer: A whale", ("choice", "Big?", "A whale")),
        ("Last?\nA. w    C. y\nB. x    D. z\nAnswer: C", ("choice", "Last?", "y")),
        ("Pointer?\nA. int\nB. int*\nAnswer: B", ("choice", "Pointer?", "int*")),
        (
            "A. Lincoln was\nwhat?\na. King\nb. Chief\nAnswer: b",
            ("choice", "A. Lincoln was\nwhat?", "Chief"),
        ),
        (
            "1. True?\n1. Bats fly\n2. Cats bark\nA. 1\nB. 2\nAnswer: A",
            ("choice", "True?\n1. Bats fly\n2. Cats bark", "1"),
        ),
        (
            "1. True?\nA. Bats fly\nB. Cats bark\n(a) one\n(b) both\nAnswer: a",
            ("choice", "True?\nA. Bats fly\nB. Cats bark", "one"),
        ),
        (
            "## Q1. Is 2*3*4 in __init__ $5 or $10?\n- [x] y\n- [ ] n",
            ("choice", "Is 2*3*4 in __init__ $5 or $10?", "y"),
        ),
        ("Is <b> & `x` bold?\nA) Yes\nB) No\nANSWER: A", ("choice", "Is <b> & `x` bold?", "Yes")),
    ],
)
def test_questions_keep_their_meaning(text, expected):
    assert gists(read(text))[0] == expected


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("A. Wood\nB. Iron", "No right answer is marked"),
        ("A. Wood\nB. Iron\nAnswer: D", "not among the options"),
        ("A. Wood\nB. Iron\nAnswer: A) Iron", "name different options"),
        ("A. Wood\nB. Iron\nC. Clive Lewis\nAnswer: B. S. Lewis", "not among the options"),
        ("A. Wood\nB. Iron\nAnswer: A rock", "not among the options"),
        ("A. Wood\nB. Iron\nAnswer: A, E", "not among the options"),
        ("A. Wood\nB. Iron\nAnswer: Iron oxide", "not among the options"),
        ("*A. Wood\nB. Iron\nAnswer: B", "another option is marked"),
        ("A. Wood\nB. Iron\nAnswer: A\nAnswer: B", "disagree"),
        ("A. Wood\nB. Iron\nD. Salt\nAnswer: B", "out of order"),
        ("B. Iron\nC. Salt\nAnswer: B", "no options were found"),
        ("**A. Wood**\n**B. Iron**", "No right answer is marked"),
    ],
)
def test_a_doubtful_question_is_skipped_and_quoted_and_spares_the_next(lines, reason):
    imported = read(f"1. Which is a metal?\n{lines}\n\n2. Which is a gas?\n*A. Neon\nB. Salt")
    [note] = imported.notes
    assert (gists(imported), note.place, note.skipped) == ([GAS], "Line 1", True)
    assert reason in note.message
    assert note.quote.startswith("Which is a metal?")


def test_a_number_that_could_be_a_place_or_an_answer_is_asked_about():
    text = "2+2?\nA. 3\nB. 4\nC. 5\nD. 6\nAnswer: 4"
    assert list(doubts(read(text))) == ["keys"]
    assert [gists(read(text, keys=way))[0][2] for way in ("text", "position")] == ["4", "6"]
    settled = read(f"{text}\n\nWhich is a gas?\nA. Neon\nB. Salt\nAnswer: Neon")
    assert (gists(settled)[0][2], settled.doubts) == ("4", [])


def test_a_chatbots_answer_loses_its_chatter_and_keeps_its_formatting():
    imported = read(
        "Sure! Here's a quiz:\n\n---\n\n# Mixed\n\n## Maths\n\n"
        "**1. What is $\\frac{1}{2}$ of 4?**  \n"
        "A) \\(2\\)  \nB) $8$  \n**Answer:** A  \n**Explanation:** It is *half*.\n\n## Code\n\n"
        "**2.** What does this **not** print?\n"
        "   ```python\n   # a) one\n   if x:\n       go()\n   ```\n"
        "   A) `x`\n   B) y\n\n   **Answer: A**\n\nWould you like more?"
    )
    maths, code = imported.quiz.questions()
    assert (imported.quiz.title, [r.title for r in imported.quiz.rounds]) == (
        "Mixed",
        ["Maths", "Code"],
    )
    assert (maths.text, maths.explanation) == (r"What is $\frac{1}{2}$ of 4?", "It is *half*.")
    assert code.text == "What does this **not** print?\n```python\n# a) one\nif x:\n    go()\n```"
    assert (maths.markup, code.markup, code.explanation, code.correct) == (True, True, "", [0])
    assert [note.partition("“")[2][:5] for note in notes(imported)] == ["Sure!", "Would"]


def test_text2qti_has_points_and_feedback():
    imported = read(
        "Quiz title: T\n\nPoints: 2\n1.  Sum?\n... Add.\n+   Yes.\na)  6\n... No.\n*b) 5"
    )
    [question] = imported.quiz.questions()
    assert (question.text, options(question), question.correct) == ("Sum?", ["6", "5"], [1])
    assert (question.points, question.explanation) == (2000, "Add.")
    assert notes(imported) == ["Line 4: Feedback on single answers was left out."]


def test_aiken_keeps_its_name():
    assert read("Metal?\nA. Wood\nB. Iron\nANSWER: B").source == "Aiken"


words = st.lists(
    st.sampled_from(["cat", "A", "b", "3", "1.5", "x*y", "(c)", "<p>", "$5", "and", "{}", "é"]),
    min_size=1,
    max_size=3,
).map(lambda parts: " ".join(["the", *parts]))


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(words, st.lists(words, min_size=2, max_size=4, unique=True), st.integers(0, 1)),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from(["", "{}. ", "Q{}: "]),
    st.sampled_from(["{}. ", "{}) "]),
    st.sampled_from(["\n", "\n\n"]),
)
def test_whatever_the_layout_each_question_keeps_its_words_and_key(written, number, letter, gap):
    blocks = [
        [f"{number.format(at)}{text}?"]
        + [letter.format(label) + option for label, option in zip("ABCD", listed, strict=False)]
        + [f"Answer: {'AB'[key]}"]
        for at, (text, listed, key) in enumerate(written, 1)
    ]
    questions = read(gap.join(map("\n".join, blocks))).quiz.questions()
    assert [(q.text, options(q), *q.correct) for q in questions] == [
        (f"{text}?", listed, key) for text, listed, key in written
    ]


@pytest.mark.parametrize(
    "body",
    [
        "Dog -> Woof\nCat -> Meow",
        "- Dog → Woof\n- Cat → Meow",
        "1. Dog\ta. Meow\n2. Cat\tb. Woof\nAnswer: 1-b, 2-a",
        "Column A:\nA. Dog\nB. Cat\n\nColumn B:\n1. Meow\n2. Woof\nAnswer: A2 B1",
        "| Pet | Sound |\n|---|---|\n| 1. Dog | A. Meow |\n| 2. Cat | B. Woof |\n\n"
        "**Answer:**\n1 → B\n2 → A",
    ],
)
@pytest.mark.parametrize("numbers", [("", ""), ("1. ", "2. ")])
def test_matching_as_pairs_or_as_two_lists(numbers, body):
    imported = read(
        f"{numbers[0]}Match them.\n{body}\n\n{numbers[1]}Which is a gas?\n*A. Neon\nB. Salt"
    )
    assert gists(imported) == [("matching", "Match them.", "Dog → Woof; Cat → Meow"), GAS]
    assert not imported.notes


def test_a_spare_item_in_a_matching_list_is_a_wrong_answer():
    text = "Match them.\n1. Dog\n2. Cat\na) Meow\nb) Moo\nc) Woof\nAnswer: 1c, 2a"
    assert one(text).extra == ["Moo"]


@pytest.mark.parametrize("keys", ["Answers: B, A", "Answers\n\nB\nA", "Key:\n- Iron\n- Neon"])
def test_keys_without_numbers_are_not_all_the_last_questions(keys):
    assert gists(read(TWO + keys)) == [METAL, GAS]
    assert "numbered differently" in refusal(f"{TWO}3. Wet?\nA. Water\nB. Sand\n\n{keys}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Run:\nanswer = 4\ngo(answer)\nA) 4\nB) 5\nAns: A", "Run:\nanswer = 4\ngo(answer)"),
        ("Run:\nkey = 4\ncorrect = 5\nA) 4\nB) 5\nAns: A", "Run:\nkey = 4\ncorrect = 5"),
        ("3. Was war am\n9. November?\na) 4\nb) 5\nLösung: a", "Was war am\n9. November?"),
        ("Sums quiz\nWhat is 2+2?\nA. 4\nB. 5\nANSWER: A", "What is 2+2?"),
        ("____ 1. 2+2?\na. 4\nb. 5\n\nAnswer Section\n\n1. ANS: A PTS: 1", "2+2?"),
        ("Unit 4 quiz\nName: ____\n\n2+2?\nA. 4\nB. 5\nANSWER: A", "2+2?"),
        ("1. 2+2?\n   - [ ] 5\n   - [x] 4\n\n   > Count them.", "2+2?"),
        ("問1. 2+2?\nア. 5\nイ. 4\n正解：イ", "2+2?"),
        ("1. 2+2?\n① 5\n② 4\n정답: ②", "2+2?"),
        ("1. 2+2?\nA) **4**\nB) 5", "2+2?"),
        ("1. 2+2?\na) 4\nb) 5\nR: a", "2+2?"),
        ("Match point?\nA. 4\nB. x -> y\nAnswer: A", "Match point?"),
    ],
)
def test_a_question_is_neither_cut_nor_added_to(text, expected):
    assert gist(one(text)) == ("choice", expected, "4")


def test_numbers_may_have_gaps():
    text = "1. Capital of Peru\n3. Capital of Cuba\n\nAnswers\n1. Lima\n3. Havana"
    assert [key for *_, key in gists(read(text))] == ["Lima", "Havana"]


def test_a_remark_that_asks_something_stays_with_its_own_question():
    imported = read(
        "Which is a metal?\nA. Wood\nB. Iron\nAnswer: B\nSurprised? It rusts.\n\n"
        "Which is a gas?\nA. Neon\nB. Salt\nAnswer: A (Neon is inert)"
    )
    assert gists(imported) == [METAL, GAS]
    explanations = [question.explanation for question in imported.quiz.questions()]
    assert explanations == ["Surprised? It rusts.", "Neon is inert"]


def test_words_that_only_begin_as_the_lettered_option_does_contradict_it():
    text = "Rust?\nA. Iron\nB. Iron oxide\nAnswer: A) Iron oxide"
    assert "name different options" in refusal(text)


def test_lecture_notes_are_no_quiz_but_a_test_of_vocabulary_is():
    text = "1. Leaves\nThey are green.\nKey: light\n\n2. Summary\n- **Chlorophyll**\n- Water"
    assert "reads like notes" in refusal(text)
    words = read("1. Hund\n- [x] dog\n- [ ] cat\n\n2. Katze\n- [ ] dog\n- [x] cat")
    assert [key for *_, key in gists(words)] == ["dog", "cat"]
