"""Right answers that are marked where they stand: by a tick, a star, bold, a highlight."""

import re
from collections import Counter
from collections.abc import Callable

from django.utils.translation import gettext as _
from msgspec.structs import replace

from ..report import UnusableQuestion
from .drafts import Entry
from .labels import TICKS
from .lines import USUAL, Line, Look
from .vocabulary import CORRECT

# A root sign is a tick only where no number could follow it.
TICK = re.compile(
    rf"^[{TICKS.replace('√', '')}]\ufe0f?\s*|\s*(?<!\S(?=√))[{TICKS}]"
    rf"\ufe0f?(?:\s*\(?{CORRECT}!?\)?)?$"
    rf"|\s*[*_]?[(\[](?:{CORRECT}|[{TICKS}])!?[)\]][*_]?$|\s+(?:<[-=]+|[←⬅]\ufe0f?|[-–—])\s*{CORRECT}!?$",
    re.IGNORECASE,
)
# Far quicker to search for.
MAY_TICK = re.compile(rf"[{TICKS}(\[<←⬅–—]| -")
CROSS = re.compile(r"^[❌✗✘]\s*|\s*(?:[❌✗✘]|\((?:incorrect|wrong)\))$", re.IGNORECASE)
# These could as well be part of the option, as in `char *`.
STAR = re.compile(r"^\*\s*(?=[^*]+$)|(?<=[^*\s])\s*(?:\(\*\)|\*+)$")
EMPHASES: dict[str, Callable[[Look], object]] = {
    "highlight": lambda look: look.highlight,
    "colour": lambda look: look.colour,
    "bold": lambda look: look.style.bold,
    "underline": lambda look: look.style.underline,
}


def ticked(options: list[Entry]) -> list[int]:
    """The options with a tick or the like, which is taken off them."""
    found = {at for at, option in enumerate(options) if option.head.ticked}
    if MAY_TICK.search("".join([option.head.words for option in options])):
        found.update(_strip(options, TICK))
    if found:
        _strip(options, CROSS)
    # Among dashes or none, a star is no bullet.
    stars = {at for at, option in enumerate(options) if option.head.text.lstrip().startswith("* ")}
    return sorted(found or (stars if len(stars) < len(options) else ()))


def starred(options: list[Entry]) -> list[int]:
    having = [option for option in options if STAR.search(option.head.words)]
    return _strip(options, STAR) if len(having) == 1 else []


def emphasised(options: list[Entry]) -> list[int]:
    """The options that stand out from the others. They no longer do, or players would see it."""
    if all(set(option.head.looks) <= {USUAL} for option in options):
        return []
    looks = [
        (option.head.cut(0, option.head.start).visible_looks(), _whole(option.lines))
        for option in options
    ]
    found = set()
    for name, value_of in EMPHASES.items():
        labels, words = ([_shared(each[side], value_of) for each in looks] for side in (0, 1))
        if marked := _odd_ones(words) or _odd_ones(labels):
            found.add(tuple(marked))
        if name in ("bold", "underline") and (marked or any(words)):
            for option in options:
                option.head = without(name, option.head)
                option.more = [without(name, line) for line in option.more]
    if len(found) > 1:
        raise UnusableQuestion(_("Its options are emphasised in ways that disagree."))
    return list(found.pop()) if found else []


def without(name: str, line: Line) -> Line:
    return line.restyled(lambda look: replace(look, style=replace(look.style, **{name: False})))


def _strip(options: list[Entry], pattern: re.Pattern[str]) -> list[int]:
    having = []
    for at, option in enumerate(options):
        head = option.head
        start = len(head.text) - len(head.text[head.start :].lstrip())
        if (found := pattern.search(head.words)) and found[0] != head.words:
            cut = slice(start + found.start(), start + found.end())
            head.text = head.text[: cut.start] + head.text[cut.stop :]
            del head.looks[cut]
            having.append(at)
    return having


def _whole(lines: list[Line]) -> set[Look]:
    looks = {look for line in lines for look in line.visible_looks()}
    # Word does not embolden an equation along with its line.
    return {look for look in looks if look.style.kind not in ("formula", "display")} or looks


def _shared(looks: set[Look], value_of: Callable[[Look], object]) -> object:
    values = set(map(value_of, looks))
    return (values.pop() or None) if values and all(values) else None


def _odd_ones(values: list[object]) -> list[int]:
    counts = Counter(values)
    if len(counts) != 2:
        return []
    if None in counts:
        return [at for at, value in enumerate(values) if value]
    (_usual, most), (odd, fewest) = counts.most_common()
    return [values.index(odd)] if fewest == 1 < most else []
