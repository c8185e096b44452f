"""Where today's reports differ on purpose from those of 0.1.0. CHANGELOG.md lists each change.

Only the presentation differs: no rank, score or verdict is touched here.
"""

import re

# In `quizzes.every_type`, as it was numbered then.
SLIDE, VOID, NUMERIC = 5, 7, (6, 10)
PLAYERS = 3


def as_of_today(path, answer):
    if path.endswith("report.csv") and _is_every_type(answer):
        return _players(answer, number=str)
    if path.endswith("report.xlsx") and _is_every_type(answer["Players"]):
        players = _players(answer["Players"], number=float)
        return answer | {"Players": players, "Questions": [*map(_question, answer["Questions"])]}
    return answer


def _is_every_type(rows):
    return f"Q{VOID} right" in rows[0]


def _renumbered(number):
    return number - (number > SLIDE)


def _players(rows, number):
    """The winning team, Owls, comes first."""
    rows = sorted(rows, key=lambda row: row["Team"] == "Cats")
    return [dict(_cell(*cell, number) for cell in row.items()) for row in rows]


def _cell(heading, value, number):
    if not (found := re.fullmatch(r"Q(\d+)(.*)", heading)):
        return heading, value
    question, part = int(found[1]), found[2]
    if (question, part) == (VOID, " right"):
        value = "void"
    elif question in NUMERIC and part.startswith(":"):
        value = number(value.removeprefix("'"))
    return f"Q{_renumbered(question)}{part}", value


def _question(row):
    row = dict(row)
    if row["Number"] in NUMERIC and "±" not in row["Right answer"]:
        row["Right answer"] = float(row["Right answer"])
    if row["Right"] is not None:
        row["Percent right"] = round(100 * row["Right"] / PLAYERS)
    return row | {"Number": _renumbered(row["Number"])}
