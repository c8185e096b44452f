"""Finds a table's header by its text, and what each column holds."""

import re
from enum import Enum, auto
from itertools import count, takewhile

from msgspec import Struct

from quiz.rules.spelling import fold

from ..limits import MAX_COLUMNS
from .tables import DELIMITERS, Row, Table


class Role(Enum):
    COUNTER = auto()
    TYPE = auto()
    LINK = auto()
    EXPLANATION = auto()
    TIME = auto()
    POINTS = auto()
    TOLERANCE = auto()
    ROUND = auto()
    WRONG_LIST = auto()
    WRONG = auto()
    OPTION = auto()
    OPTION_LIST = auto()
    KEY = auto()
    QUESTION = auto()


_QUESTION = "question|pregunta|pergunta|frage|domanda|vraag|cau hoi"
_ANSWER = "answer|ans|respuesta|resposta|antwort|reponse|risposta|antwoord|dap an"
_OPTION = f"{_ANSWER}|option|opt|choice|alternative|alternativa|opcion|opcao|opzione|choix"
_RIGHT = "correct[aeo]?|right|correta|corretta|richtige?|bonne|juiste?|dung"
# The first pattern that matches a whole heading wins. An option's group is its number or letter.
HEADINGS = {
    role: re.compile(pattern)
    for role, pattern in {
        Role.COUNTER: rf"((q|{_QUESTION}|s|sr) ?)?(#|no?|nr|num|number|id)|unnamed \d+",
        Role.TYPE: rf"(({_QUESTION}) ?)?(type|kind|tipo|typ)( of question)?",
        Role.LINK: r"(question ?)?(image|picture|img|media|video|audio)( ?(link|url))?",
        Role.EXPLANATION: r"((correct )?answer ?)?(explanation|feedback|rationale)|explicacion",
        Role.TIME: r"(time|seconds|secs|duration|tiempo|tempo|temps|zeit|tijd|limite de).*",
        Role.POINTS: r"points?|score|marks?",
        Role.TOLERANCE: r"tolerance|margin",
        Role.ROUND: r"(round|section)( ?(name|title))?",
        Role.WRONG_LIST: r"(incorrect|wrong) ?(answers|options)|distractors",
        Role.WRONG: rf"(incorrect|wrong|distractor|false (?=\w)) ?({_OPTION})?s? ?#?[\da-h]?",
        Role.OPTION: rf"(?:(?:possible |answer )?(?:{_OPTION}) ?#? ?)?([1-9a-h])(?: text)?",
        Role.OPTION_LIST: r"(answer )?(options|choices)",
        Role.KEY: (
            rf"({_RIGHT})s?( ?({_OPTION}).*| (index|letter|number))?|({_ANSWER})s? ({_RIGHT}).*"
            rf"|(accepted )?({_ANSWER})s?( ?(key|index|letter|number|text))?"
            r"|key|solution|definition"
        ),
        Role.QUESTION: (
            rf"(quiz |your |the )?({_QUESTION})s?( ?(text|title|stem|prompt))?|q|prompt|text|term"
        ),
    }.items()
}
# Templates put advice after the name: "Answer 3 (Optional)", "Question - max 120 characters".
ADVICE = re.compile(r"\([^()]*\)|\s[-–—]\s.*|\b(max|optional|required)\b.*", re.DOTALL)
NUMBER_WORDS = {
    word: str(number)
    for words in (
        ["one", "two", "three", "four", "five", "six"],
        ["first", "second", "third", "fourth", "fifth", "sixth"],
        ["1st", "2nd", "3rd", "4th", "5th", "6th"],
    )
    for number, word in enumerate(words, 1)
}
# A longer cell is a sentence, not a heading.
MAX_HEADING = 200
# Titles and instructions above the header; Kahoot's template has five.
MAX_TITLE_ROWS = 50
# Kahoot's and Blooket's columns, after the one that numbers the questions.
TEMPLATE = [Role.QUESTION, *[Role.OPTION] * 4, Role.TIME, Role.KEY]
TEMPLATE_TAIL = re.compile(r"\d{1,3}(\.0)? [1-4A-D]([,.; ]+[0-4A-D])*")


class Layout(Struct):
    """Where things are in one table. `header` is empty if the table has none."""

    header: list[str]
    rows: list[Row]
    columns: dict[Role, list[int]]
    lettered: bool = False
    maker: str = ""

    def first(self, role: Role, row: Row) -> str:
        return next(filter(None, self.all(role, row)), "") if role in self.columns else ""

    def all(self, role: Role, row: Row) -> list[str]:
        return [row.at(column) for column in self.columns.get(role, ())]


def find_layout(table: Table) -> Layout | None:
    top = table.rows[:MAX_TITLE_ROWS]
    for index, row in enumerate(top):
        if layout := _from_header(row, table.rows[index + 1 :]):
            layout.maker = _maker(top[: index + 1], layout)
            return layout
    return _without_header(table)


def header_offset(text: str) -> int:
    """Where the header begins in text whose delimiter is not known yet, or 0 if nowhere."""
    offset = 0
    for line in text.split("\n", MAX_TITLE_ROWS)[:MAX_TITLE_ROWS]:
        cells = re.split(f"[{DELIMITERS}]", line, maxsplit=MAX_COLUMNS)
        if _from_header(Row(0, cells), []):
            return offset
        offset += len(line) + 1
    return 0


def _name(heading: str) -> str:
    bare = " ".join(map(fold, heading.split()))
    words = re.findall(r"[^\W_]+|#", ADVICE.sub("", bare))
    # "Option one" and "1st option" are "option 1".
    numbers = [NUMBER_WORDS[word] for word in words if word in NUMBER_WORDS]
    return " ".join([word for word in words if word not in NUMBER_WORDS] + numbers)


def _role(heading: str) -> tuple[Role | None, str]:
    """What a heading stands for and, for an option, its number or letter."""
    name = _name(heading) if len(heading) <= MAX_HEADING else ""
    for role, pattern in HEADINGS.items():
        if found := pattern.fullmatch(name):
            return role, found[1] if role is Role.OPTION else ""
    return None, ""


def _roles(headings: list[str]) -> list[tuple[Role | None, str]]:
    """Some headings mean what they do because of the others."""
    roles = [_role(heading) for heading in headings]
    names = [_name(heading[:MAX_HEADING]) for heading in headings]
    # "Answer, Answer, Answer" are options, not keys.
    bare = [at for at, name in enumerate(names) if re.fullmatch(_OPTION, name)]
    repeated = [at for at in bare if names.count(names[at]) > 1]
    # So are the columns under one "Options" heading that is merged across them.
    for at, (role, _label) in enumerate(roles):
        if role is Role.OPTION_LIST and any(names[at + 1 :]) and not names[at + 1]:
            repeated = [at, *takewhile(lambda column: not names[column], count(at + 1))]
    for place, at in enumerate(repeated[:9], 1):
        roles[at] = Role.OPTION, str(place)
    # In "Correct answer, Answer 2, Answer 3", the right one is the first option.
    labelled = [at for at, (role, _label) in enumerate(roles) if role is Role.OPTION]
    if labelled and min(roles[at][1] for at in labelled) in "2b":
        before = min(labelled) - 1
        if before >= 0 and roles[before][0] is Role.KEY:
            return [(Role.WRONG, "") if role is Role.OPTION else (role, "") for role, _ in roles]
    return roles


def _from_header(header: Row, rows: list[Row]) -> Layout | None:
    roles = _roles(header.cells)
    columns: dict[Role, list[int]] = {}
    # Sorted by label, because a key of 2 means "Answer 2" wherever that column stands.
    for column, (role, _label) in sorted(enumerate(roles), key=lambda entry: entry[1][1]):
        if role:
            columns.setdefault(role, []).append(column)
    if Role.QUESTION not in columns or not columns.keys() & {Role.OPTION, Role.KEY}:
        return None
    # Of "Text" and "Question", the second is the question.
    question = max(columns[Role.QUESTION], key=lambda c: len(_name(header.cells[c])) > 4)
    columns[Role.QUESTION] = [question]
    between = roles[question + 1 : question + 5]
    if (columns.get(Role.TIME), columns.get(Role.KEY)) == ([question + 5], [question + 6]) and all(
        role is None or label == str(place) for place, (role, label) in enumerate(between, 1)
    ):
        # People type over the template's headings, and the columns still mean the same.
        columns[Role.OPTION] = list(range(question + 1, question + 5))
    return Layout(header.cells, rows, columns, any(label.isalpha() for _role, label in roles))


def _maker(top: list[Row], layout: Layout) -> str:
    """The site whose template this is, if any: in those, a numeric key is always a position."""
    text = " ".join(cell for row in top for cell in row.cells).casefold()
    names = {_name(heading[:MAX_HEADING]) for heading in layout.header}
    if Role.OPTION not in layout.columns:
        return "Gimkit" if "gimkit" in text or Role.WRONG in layout.columns else ""
    if "blooket" in text or {"question #", "question text", "answer 1"} <= names:
        return "Blooket"
    if {"question text", "option 1", "correct answer"} <= names:
        return "Quizizz"
    if "kahoot" in text or ("answer 1" in names and "correct answer(s)" in text):
        return "Kahoot"
    if Role.TIME in layout.columns and not layout.lettered:
        return "Kahoot" if names & {"answer 1", "answer1"} else ""
    return ""


def _without_header(table: Table) -> Layout | None:
    """A template whose header was deleted is known by its title, or by the shape of its rows."""
    title = " ".join(table.rows[0].cells).casefold() if table.rows else ""
    if title.startswith("gimkit"):
        columns = {Role.QUESTION: [0], Role.KEY: [1], Role.WRONG: [2, 3, 4]}
        return Layout([], table.rows[1:], columns, maker="Gimkit")
    for start in (1, 0):
        fits = [
            bool(TEMPLATE_TAIL.fullmatch(f"{row.at(start + 5)} {row.at(start + 6)}"))
            for row in table.rows[:MAX_TITLE_ROWS]
            if row.at(start)
        ]
        blooket = title.startswith("blooket") and start == 1
        if blooket or (fits and sum(fits) * 2 >= len(fits)):
            columns = {Role.COUNTER: [0] * start}
            for column, role in enumerate(TEMPLATE, start):
                columns.setdefault(role, []).append(column)
            rows = table.rows[1:] if blooket else table.rows
            return Layout([], rows, columns, maker="Blooket" if blooket else "Kahoot")
    return None
