"""The spreadsheet that people download and fill in: one example of every question type."""

from quiz.rules import limits
from rooms.files.spreadsheet import Cell, to_xlsx

# Type, question, options, right answer, explanation. In English, as the headings that we read are.
EXAMPLES: list[tuple[str, str, list[str], str, str]] = [
    ("Choice", "Which planet is the largest?", ["Mars", "Jupiter", "Saturn"], "B", ""),
    ("True or false", "Spiders are insects.", [], "False", "They are arachnids."),
    ("Multi-select", "Which are mammals?", ["Whale", "Shark", "Bat", "Penguin"], "A, C", ""),
    ("Typed answer", "Name a moon of Mars.", ["Phobos", "Deimos"], "", ""),
    ("Nearest number", "How many keys has a piano?", [], "88", ""),
    ("Exact number", "What is 7 × 8?", [], "56", ""),
    ("Ordering", "Order these, smallest first.", ["Atom", "Cell", "Ant", "Cat"], "", ""),
    ("Poll", "Which round next?", ["Music", "Sport", "Films"], "", ""),
    ("Slide", "Time for a break!", [], "", ""),
]


def workbook() -> bytes:
    letters = "ABCDEF"[: limits.MAX_OPTIONS]
    header = ["Round", "Type", "Question", *(f"Option {letter}" for letter in letters)]
    header += ["Correct answer", "Tolerance", "Seconds", "Points", "Explanation"]
    rows: list[list[Cell]] = [list(header)]
    for kind, text, options, key, explanation in EXAMPLES:
        cells = [*options, *[None] * (len(letters) - len(options))]
        rows.append(
            ["Warm-up", kind, text, *cells, key or None, None, 20, 1000, explanation or None]
        )
    return to_xlsx({"Quiz": rows})
