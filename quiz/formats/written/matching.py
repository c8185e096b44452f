"""Matching: pairs such as `France -> Paris`, or two lists and a key such as `1-b, 2-a`."""

import re
from itertools import takewhile

from quiz.rules.limits import MAX_PARTS

from .lines import Kind, Line
from .vocabulary import MATCH

ASKS_TO_MATCH = re.compile(rf"\W*{MATCH}\b", re.IGNORECASE)
ARROW = re.compile(r"\s(?:[-=]+>|[→⟶↔=])\s")
LEAD = re.compile(r"[-•*|_\s]*")
LABEL = re.compile(r"(?<![^\s|_])\(?([0-9]{1,2}|[A-Za-z])[.)]\s+")
LINK = re.compile(
    r"[-•*,;.\s]*(?:([0-9]{1,2})\W{0,5}([a-z])\b\)?|([a-z])\W{0,5}([0-9]{1,2})\b\)?)", re.IGNORECASE
)
COLUMN_HEADING = re.compile(r"\||:$|^\W*(?:column|list)\b", re.IGNORECASE)
# Two lists and a key, each with a line for every pair, and empty lines between.
SIGHT = 6 * MAX_PARTS

# The left and the right side. A wrong answer has an empty left one.
Sides = tuple[Line, Line]


def read(lines: list[Line], at: int) -> tuple[int, list[Sides]] | None:
    """If this line asks to match what is below it: the last line of that, and the pairs."""
    if not ASKS_TO_MATCH.match(lines[at].text, lines[at].start):
        return None
    places = [n for n in range(at + 1, min(at + SIGHT, len(lines))) if lines[n].text.strip()]
    below = [lines[n] for n in places]
    count, pairs = _with_arrows(below) or _with_key(below) or (0, [])
    return (places[count - 1], pairs) if count else None


def _with_arrows(below: list[Line]) -> tuple[int, list[Sides]] | None:
    pairs = _arrowed(below)
    rest = below[len(pairs) : len(pairs) + 1]
    # With a key or a tick, they are options; with letters on the right, they are not yet paired.
    is_open = any(line.kind in (Kind.KEY, Kind.LETTER) for line in rest) or any(
        line.ticked or LABEL.match(right.text)
        for line, (_left, right) in zip(below, pairs, strict=False)
    )
    return (len(pairs), pairs) if len(pairs) > 1 and not is_open else None


def _arrowed(lines: list[Line]) -> list[Sides]:
    pairs = []
    for line in lines:
        arrows = list(ARROW.finditer(line.text, line.start))
        if len(arrows) != 1 or line.kind is not lines[0].kind or line.text.endswith("?"):
            break
        pairs.append((line.cut(line.start, arrows[0].start()), line.cut(arrows[0].end())))
    return pairs


def _with_key(below: list[Line]) -> tuple[int, list[Sides]] | None:
    end = next((at for at, line in enumerate(below) if line.kind is Kind.KEY), 0)
    if not (items := _items(below[:end])):
        return None
    key = [below[end].words, *takewhile(_links, (line.text for line in below[end + 1 :]))]
    links = _links(", ".join(key))
    # Whichever list comes first is the left one.
    is_number = next(iter(items)).isdigit()
    answers = dict(link if is_number else link[::-1] for link in links)
    lefts = [label for label in items if label.isdigit() == is_number]
    if sorted(answers) != sorted(lefts) or len(links) > len(lefts):
        return None
    if len(lefts) < 2 or not items.keys() >= set(answers.values()):
        return None
    pairs = [(items[left], items[answers[left]]) for left in lefts]
    spare = [label for label in items if label not in {*lefts, *answers.values()}]
    return end + len(key), pairs + [(Line(0, ""), items[label]) for label in spare]


def _items(lines: list[Line]) -> dict[str, Line]:
    """By their labels. Nothing, if any line is neither an item nor a column's heading."""
    items: dict[str, Line] = {}
    for line in lines:
        labels = list(LABEL.finditer(line.text))
        if not (labels and LEAD.fullmatch(line.text, 0, labels[0].start())):
            if line.is_bold or COLUMN_HEADING.search(line.text):
                continue
            return {}
        first = labels[0]
        others = [each for each in labels if each[1].isdigit() != first[1].isdigit()]
        apart = [e for e in others if line.text.endswith(("\t", "  ", "| "), 0, e.start())]
        starts = [first, *apart[:1]]
        for label, end in zip(starts, [*(e.start() for e in apart[:1]), None], strict=True):
            if label[1].lower() in items:
                return {}
            items[label[1].lower()] = line.cut(label.end(), len(line.text[:end].rstrip(" \t|")))
    return items


def _links(text: str) -> list[tuple[str, str]]:
    """Each number and its letter, if the text is nothing else."""
    links, at = [], 0
    while found := LINK.match(text, at):
        links.append((found[1] or found[4], (found[2] or found[3]).lower()))
        at = found.end()
    return [] if text[at:].strip(" .,;") else links
