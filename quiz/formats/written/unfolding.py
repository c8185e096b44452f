"""Gives a line of its own to each option and key that shares one: `a) Wood  b) Iron  Ans: b`."""

import re
from itertools import pairwise

from ..rich.markdown import VERBATIM
from .labels import ALPHA, TICKS, labelled, place
from .lines import Kind, Line
from .vocabulary import ANSWER, EXPLANATION

LABEL = re.compile(
    rf"(?<=[\s?:])(?P<tick>[*{TICKS}]\s?)?(?P<open>[(\[（]?)(?P<label>[{ALPHA}])"
    r"(?P<end>[)\]）、．]|\.(?![a-z]\.))(?=\s*\S)",
    re.IGNORECASE,
)
PART = re.compile(
    rf"(?:(?<=[?.!)]\s)|(?<=\s\s)|(?<=\t)|(?<=\s)(?=\(|ans))\(?(?:{ANSWER}|{EXPLANATION})\s?[:：]\s*\S",
    re.I,
)
COLON = re.compile("[:：]")
# Far quicker to search for than a label.
LABEL_END = re.compile(r"[)\]）、．.].")
# Wider than any page. Patterns would try each way to share a longer run of spaces among them.
WIDEST_GAP = 120
GAP = re.compile(rf"\s{{{WIDEST_GAP},}}")
# Which lines may hold more than their label says.
FOLDED = (Kind.TEXT, Kind.NUMBER, Kind.LETTER, Kind.KEY)


def unfolded(lines: list[Line]) -> list[Line]:
    parts = [part for line in lines for part in _by_part(labelled(_narrowed(line)))]
    # For each line, the place of the letter that labels the next option below it.
    below, coming = [], -1
    for line in reversed(parts):
        below.append(coming)
        if line.kind is Kind.LETTER:
            coming = place(line.label)
        elif line.kind in (Kind.KEY, Kind.NUMBER, Kind.BOX):
            coming = 0 if line.kind is Kind.BOX else -1
    out: list[Line] = []
    for line, coming in zip(parts, reversed(below), strict=True):
        if LABEL_END.search(line.text, line.start) and line.kind in FOLDED[:3]:
            out += _cut(line, _option_starts(line, coming, out[-2:]))
        else:
            out.append(line)
    return out


def _narrowed(line: Line) -> Line:
    if len(line.text) > WIDEST_GAP:
        for gap in reversed(list(GAP.finditer(line.text))):
            del line.looks[gap.start() + WIDEST_GAP : gap.end()]
        line.text = GAP.sub(lambda gap: gap[0][:WIDEST_GAP], line.text)
    return line


def _by_part(line: Line) -> list[Line]:
    if line.kind in FOLDED and COLON.search(line.text, line.start):
        return _cut(line, [found.start() for found in _in_prose(PART, line)])
    return [line]


def _option_starts(line: Line, coming: int, above: list[Line]) -> list[int]:
    if not (labels := _in_prose(LABEL, line)):
        return []
    is_option = line.kind is Kind.LETTER
    shape = line.shape if is_option else _shape(labels[0])
    if not is_option and coming == 0:
        return []
    labels = [each for each in labels if _shape(each) == shape]
    # Wide gaps are columns, in whatever order. Across single spaces, "Susan B. Anthony" is a risk.
    if is_option and (apart := [each.start() for each in labels if _is_apart(each)]):
        return apart
    first = place(line.label) + 1 if is_option else 0
    places = [place(each["label"].lower()) for each in labels]
    shares_lines = len(above) == 2 and above[0].number == above[1].number
    if (
        places != list(range(first, first + len(places)))
        or coming in places
        or len(places) < (1 if is_option else 2)
        or (first > 1 and not (shares_lines and above[0].kind is Kind.LETTER) and len(places) < 2)
    ):
        return []
    return [each.start() for each in labels]


def _in_prose(pattern: re.Pattern[str], line: Line) -> list[re.Match[str]]:
    """Matches after the line's first word, and outside its code and formulas."""
    start = len(line.text) - len(line.text[line.start :].lstrip()) + 1
    if not (matches := list(pattern.finditer(line.text, start))):
        return []
    verbatim = {at for each in VERBATIM.finditer(line.text) for at in range(*each.span())}
    return [
        found
        for found in matches
        if found.start() not in verbatim
        and not (line.looks and line.looks[found.start()].style.kind)
    ]


def _shape(found: re.Match[str]) -> str:
    return found["open"] + ("A" if found["label"].isupper() else "a") + found["end"]


def _is_apart(found: re.Match[str]) -> bool:
    return found.string.endswith(("\t", "  ", "\t "), 0, found.start())


def _cut(line: Line, cuts: list[int]) -> list[Line]:
    if not cuts:
        return [line]
    ends = pairwise([0, *cuts, len(line.text)])
    parts = [line.cut(start, len(line.text[:end].rstrip(" \t"))) for start, end in ends]
    parts[0].level = line.level
    return [labelled(part) for part in parts]
