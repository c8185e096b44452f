"""A pair or a gap in one cell: `France -> Paris`, `Tiber | Tevere | ~Po`."""

import re

from django.utils.translation import gettext as _

from quiz.rules.questions.gaps import Gap
from quiz.rules.questions.matching import Pair

from ..report import UnusableQuestion

ARROWS = ("->", "→", "=")
# Read, but not written: what Chinese and Arabic keyboards give.
OTHER_ARROWS = ("-》", "－＞", "＝", "←")
WRONG = "~"
BAR = re.compile("[|｜]")
# Not before the first answer, which is a right one: Japanese writes its endings so.
WIDE_WRONG = re.compile(r"(?<=[|｜])\s*～")


def read_pair(cell: str) -> Pair:
    """Without a left side, it is a right side that matches nothing."""
    if arrow := _arrow(cell):
        return Pair(*map(str.strip, cell.split(arrow)))
    raise UnusableQuestion(_("Write the pair “%(text)s” like this: France -> Paris."), text=cell)


def write_pair(pair: Pair) -> str:
    for arrow in ARROWS:
        if _arrow(cell := f"{pair.left} {arrow} {pair.right}".strip()) == arrow:
            return cell
    raise UnusableQuestion(_("The arrows in “%(text)s” would be misread."), text=cell)


def _arrow(cell: str) -> str:
    return next((arrow for arrow in ARROWS + OTHER_ARROWS if cell.count(arrow) == 1), "")


def read_gap(cell: str) -> Gap:
    texts = [text for part in BAR.split(WIDE_WRONG.sub(WRONG, cell)) if (text := part.strip())]
    wrong = [text.removeprefix(WRONG).strip() for text in texts if text.startswith(WRONG)]
    return Gap([text for text in texts if not text.startswith(WRONG)], wrong)


def write_gap(gap: Gap) -> str:
    accepted, wrong = ([text.strip() for text in texts] for texts in (gap.accepted, gap.wrong))
    cell = " | ".join([*accepted, *(WRONG + text for text in wrong)])
    if read_gap(cell) != Gap(accepted, wrong):
        raise UnusableQuestion(_("The | or ~ in “%(text)s” would be misread."), text=cell)
    return cell
