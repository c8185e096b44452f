"""A list of keys, after the questions or after each round: `Answers: 1. B  2. C`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from .drafts import Draft
from .labels import ALPHA, WORDED, place
from .lines import Kind, Line
from .loose import CHAT, could_be_heading, filled
from .vocabulary import ANSWERS

TITLE = re.compile(
    rf"\W*(?:(?:[\w'’]+ ){{0,3}}?{ANSWERS}(?: (?:and|with|&|to|for) [^:：?]{{1,40}}| ?\([^()]*\))?)"
    r"(?:[^\w?]*$|\s*[-:：–—]\s*)",
    re.IGNORECASE,
)
LETTERS = rf"\(?[{ALPHA}](?:\s?[,&]\s?[{ALPHA}]\b)*\)?"
SHORT = re.compile(rf"[\s,;|]*q?([0-9]{{1,5}})[\s.):|=–-]*({LETTERS}|true|false)(?!\w)\.?", re.I)
INLINE = re.compile(r"(?:^|(?<=[\s,;]))([0-9]{1,5})[.)]\s+")
ONE_ANSWER = re.compile(r"\b(?:answer|ans|solution)\W*$", re.IGNORECASE)
CELL = re.compile(r"\s*\|\s*|\t+")
NO_LISTS = (Kind.BLANK, Kind.LETTER)

# A question's number, its key, and the lines below that.
Item = tuple[int, Line, list[Line]]


def may_begin(line: Line) -> bool:
    if line.kind in NO_LISTS or (line.kind is Kind.KEY and len(line.words) == 1):
        return False
    return bool(TITLE.match(line.text) or SHORT.match(line.text))


def read(lines: list[Line], at: int, waiting: list[Draft]) -> tuple[int, list[Line]] | None:
    """If keys begin here, give them out. Returns where they end, and the lines left over."""
    if len(waiting) < 2 and lines[at].kind is Kind.KEY:
        return None
    return _numbered(lines, at, waiting) or _unnumbered(lines, at, waiting)


def _unnumbered(lines: list[Line], at: int, waiting: list[Draft]) -> tuple[int, list[Line]] | None:
    """`Answers: B, A`, or a key on each line. The last question must not take them for its own."""
    title = TITLE.match(lines[at].text)
    if len(waiting) < 2 or any(draft.key or draft.is_ticked for draft in waiting):
        return None
    if not title or ONE_ANSWER.search(title[0]):
        return None
    rest, end = lines[at].cut(title.end()), at + 1
    keys = [rest.cut(*each.span()) for each in re.finditer(r"[^\s,;][^,;]*", rest.text)]
    while not rest.text and end < len(lines) and (lines[end].text or not keys):
        line, end = lines[end], end + 1
        keys += [line.body() if line.kind is Kind.BULLET else line.cut(0)] * bool(line.text)
    if len(keys) < 2:
        return None
    if len(keys) == len(waiting):
        waiting[0].notes.append(_("The list of answers has no numbers, so it was read in order."))
        for draft, key in zip(waiting, keys, strict=True):
            draft.key = key
    _fault_unanswered(waiting)
    return end, []


def _numbered(lines: list[Line], at: int, waiting: list[Draft]) -> tuple[int, list[Line]] | None:
    if (rest := _after_title(lines[at], waiting)) is None:
        return None
    groups = _rounds([draft.number or 0 for draft in waiting])
    items: list[Item] = []
    strays: list[Line] = []
    restarts, highest = 0, max(len(waiting), *(draft.number or 0 for draft in waiting))
    end = at
    for end, line, found in _entries(lines, at, rest):
        if found and _is_question(lines, end):
            break
        if found:
            restarts += bool(items) and found[0][0] <= items[-1][0] and not _is_grid(found)
            if restarts >= len(groups) or (filled(strays) and found[0][0] > highest):
                break
            items += found
            strays = []
        elif strays or not items or _ends_entry(line, lines, end):
            strays.append(line)
        else:
            items[-1][2].append(line)
        if not items and len(filled(strays)) > 3:
            return None
    else:
        end = len(lines)
    if not items:
        return None
    _give_out(items, waiting, groups)
    return end, strays


def _after_title(line: Line, waiting: list[Draft]) -> Line | None:
    """What follows the list's title on its line. A list without a title must be all letters."""
    if line.kind in (Kind.TEXT, Kind.HEADING, Kind.KEY) and (title := TITLE.match(line.text)):
        rest = line.cut(title.end())
        is_list = not rest.text or len(_items(rest)) > 1
        return rest if is_list else None
    if line.kind in (Kind.TEXT, Kind.NUMBER) and len(waiting) > 1 and waiting[-1].options:
        short = _short(line)
        return line if short and short[0][0] == waiting[0].number else None
    return None


def _entries(lines: list[Line], at: int, rest: Line) -> Iterator[tuple[int, Line, list[Item]]]:
    numbers: list[int] = []
    for index in range(at, len(lines)):
        line = rest if index == at else lines[index]
        cells = CELL.split(line.text.strip(" |\t"))
        if numbers and len(cells) >= len(numbers) and not re.fullmatch(r"[-:| ]*", line.text):
            # A row of numbers, and below it a row of their keys.
            pairs = zip(numbers, cells[-len(numbers) :], strict=True)
            yield index, line, [(n, Line(line.number, cell), []) for n, cell in pairs]
            numbers = []
        elif len(cells) > 2 and all(re.fullmatch("[0-9]{1,5}", cell) for cell in cells[1:]):
            numbers = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,5}", cell)]
        elif not re.fullmatch(r"[-:| ]*\|[-:| ]*", line.text):
            yield index, line, [] if line.kind is Kind.CODE else _items(line)


def _items(line: Line) -> list[Item]:
    if short := _short(line):
        return short
    cells = CELL.split(line.text.strip(" |"))
    if "|" in line.text and len(cells) > 1 and re.fullmatch(r"[0-9]{1,5}\.?", cells[0]):
        rest = [Line(line.number, cell) for cell in cells[1:]]
        return [(int(cells[0].rstrip(".")), rest[0], rest[1:])]
    inline = list(INLINE.finditer(line.text))
    steps = {int(after[1]) - int(before[1]) for before, after in pairwise(inline)}
    if steps == {1} and not line.text[: inline[0].start()].strip():
        ends = [*(len(line.text[: each.start()].rstrip(" ,;")) for each in inline[1:]), None]
        return [
            (int(a[1]), line.cut(a.end(), end), []) for a, end in zip(inline, ends, strict=True)
        ]
    if (
        line.kind is Kind.NUMBER
        and line.label
        and (not line.is_indented or WORDED.match(line.text))
    ):
        return [(int(line.label), line.body(), [])]
    return []


def _short(line: Line) -> list[Item]:
    items: list[Item] = []
    at = 0
    while found := SHORT.match(line.text, at):
        items.append((int(found[1]), line.cut(*found.span(2)), []))
        at = found.end()
    return [] if line.text[at:].strip(" ,;|\t") else items


def _is_grid(found: list[Item]) -> bool:
    """Keys in columns count downwards, so each row starts below where the last one ended."""
    return len(found) > 1 and found[1][0] - found[0][0] > 1


def _is_question(lines: list[Line], at: int) -> bool:
    below = filled(lines[at + 1 : at + 5])[:2]
    return [place(line.label) for line in below if line.kind is Kind.LETTER] == [0, 1]


def _ends_entry(line: Line, lines: list[Line], at: int) -> bool:
    if line.kind in (Kind.HEADING, Kind.RULE):
        return True
    is_apart = lines[at - 1].kind is Kind.BLANK and not line.is_indented
    return is_apart and (bool(CHAT.match(line.text)) or could_be_heading(line))


def _rounds(numbers: list[int]) -> list[range]:
    """The places of each run of rising numbers."""
    starts = [at for at, n in enumerate(numbers) if not at or 0 < n <= numbers[at - 1]]
    return [range(*ends) for ends in pairwise([*starts, len(numbers)])]


def _give_out(items: list[Item], waiting: list[Draft], groups: list[range]) -> None:
    if len({number for number, _key, _more in items}) == len(items):
        items = sorted(items, key=lambda item: item[0])
    keyed = _rounds([number for number, _key, _more in items])
    pairs: list[tuple[Draft, Item]] = []
    if len(keyed) == len(groups) and all(draft.number for draft in waiting):
        for drafts, keys in zip(groups, keyed, strict=True):
            by_number = {items[at][0]: items[at] for at in keys}
            own = waiting[drafts.start : drafts.stop]
            # A key that no question has shows that the two lists are out of step.
            if by_number.keys() <= {draft.number for draft in own}:
                pairs += [(d, by_number[d.number]) for d in own if d.number in by_number]
    elif len(items) == len(waiting):
        pairs = list(zip(waiting, items, strict=True))
    for draft, (_number, key, more) in pairs:
        _give(draft, key, more)
    _fault_unanswered(waiting)


def _fault_unanswered(waiting: list[Draft]) -> None:
    for draft in waiting:
        if draft.key is None and not draft.is_ticked:
            draft.fault = _("The list of answers has none for it, or is numbered differently.")


def _give(draft: Draft, key: Line, more: list[Line]) -> None:
    if draft.key is not None:
        return
    repeated = draft.stem[0].text.strip() if draft.stem else ""
    if len(repeated) > 10 and key.text.startswith(repeated):
        key = key.cut(len(key.text) - len(key.text[len(repeated) :].lstrip(" \t-–—:")))
    below = filled(more)
    labelled = next((line for line in below if line.kind is Kind.KEY), None)
    if given := labelled or (below[0] if below and not key.text else None):
        key = given.body() if labelled else given.cut(0)
        more = more[more.index(given) + 1 :]
    elif label := re.match(rf"(?i){ANSWERS}\s*[:：]\s*", key.text):
        key = key.cut(label.end())
    draft.key = key
    draft.why += [line.body() if line.kind is Kind.WHY else line for line in more]
