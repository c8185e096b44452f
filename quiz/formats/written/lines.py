"""A document as lines: bare text to find the questions in, and beside it how each letter looks."""

import enum
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from .. import rich
from ..rich import formulas
from ..rich.markdown import VERBATIM, in_fences
from ..rich.runs import PLAIN, Style, fenced, is_bare, written

PICTURE = "\ufffc"
# A few of these could be a question about code, but each is a habit of Markdown's.
SIGNS_OF_MARKDOWN = re.compile(
    r"^[ \t]*(?:```|#{2,6} |[-*] \[[ xX]\] |Quiz title:)|\A\s*# |!\[[^\[\]\n]*+\]\("
    r"|(?<!\S)\*\*[^\s*][^*\n]*+(?<=\S)\*\*(?![\w*])"
    r"|(?<![\w$])\$(?=[^\s$])[^$\n\\^]*+[\\^][^$\n]++(?<=\S)\$(?!\w)",
    re.MULTILINE,
)
BOLD_OR_VERBATIM = re.compile(
    rf"{VERBATIM.pattern}|(?<![\w*])\*\*(?P<bold>[^\s*](?>(?:`[^`]*`|[^*]|\*(?!\*))*))(?<=\S)\*\*(?![\d*])"
)
HEADING = re.compile(r" {0,3}(#{1,6})\s+")
# What folds an answer away on a web page.
FOLDS = re.compile(r"<summary\b.*?</summary>|</?details\b[^<>]*>|^\s*</?p>\s*$|<!--.*?-->")
FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)+---$", re.MULTILINE)
SPACES = re.compile("[\xa0\u202f\u3000\f\v]")
INVISIBLE = re.compile("[\u200b\ufeff]")


class Kind(enum.IntEnum):
    BLANK = enum.auto()
    RULE = enum.auto()
    TEXT = enum.auto()
    CODE = enum.auto()
    HEADING = enum.auto()
    NUMBER = enum.auto()
    LETTER = enum.auto()
    BOX = enum.auto()
    BULLET = enum.auto()
    KEY = enum.auto()
    WHY = enum.auto()
    FIELD = enum.auto()


SILENT = (Kind.BLANK, Kind.CODE)


class Look(Struct, frozen=True, cache_hash=True):
    style: Style = PLAIN
    colour: str = ""
    highlight: str = ""
    link: rich.Link | None = None
    # Something that we cannot show, and without which the question would be another.
    lost: bool = False


USUAL = Look()
BOLD = Look(Style(bold=True))


class Line(Struct, gc=False):
    number: int
    text: str
    # One for each character, or none if all look as usual.
    looks: list[Look] = []
    kind: Kind = Kind.TEXT
    level: int = 0
    # Where its words begin, after any label.
    start: int = 0
    label: str = ""
    # The label's form without its number or letter, by which a list's items are told apart.
    shape: str = ""
    ticked: bool = False

    @property
    def words(self) -> str:
        return self.text[self.start :].strip()

    @property
    def is_indented(self) -> bool:
        return self.text.startswith(("  ", "\t"))

    def cut(self, start: int, end: int | None = None) -> "Line":
        return Line(self.number, self.text[start:end], self.looks[start:end])

    def body(self) -> "Line":
        return self.cut(len(self.text) - len(self.text[self.start :].lstrip()))

    def restyled(self, change: Callable[[Look], Look]) -> "Line":
        changed = {look: change(look) for look in set(self.looks)}
        is_usual = set(changed.values()) <= {USUAL}
        return replace(self, looks=[] if is_usual else [changed[look] for look in self.looks])

    def visible_looks(self) -> set[Look]:
        """Of its letters and figures: people are careless with spaces and full stops."""
        if len(looks := set(self.looks) or {USUAL}) == 1:
            return looks if self.text.strip() else set()
        pairs = list(zip(self.text, self.looks, strict=True))
        return {look for each, look in pairs if each.isalnum()} or {
            look for each, look in pairs if each.strip()
        }

    @property
    def is_bold(self) -> bool:
        return bool(self.looks) and all(look.style.bold for look in self.visible_looks())


Converter = Callable[[Sequence[Line]], rich.Text]


def respaced(text: str) -> str:
    return INVISIBLE.sub("", SPACES.sub(" ", text))


def from_text(text: str, *, is_markdown: bool) -> tuple[list[Line], Converter]:
    text = respaced(text)
    if not (is_markdown or SIGNS_OF_MARKDOWN.search(text)):
        return [Line(at, each.rstrip()) for at, each in enumerate(text.split("\n"), 1)], _literal
    texts = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    lines = [
        Line(at, each, kind=Kind.CODE) if is_code else _from_markdown(at, each)
        for at, (each, is_code) in enumerate(zip(texts, in_fences(texts), strict=True), 1)
    ]
    return lines, _markdown


def styled(lines: Sequence[Line]) -> rich.Text:
    """The converter for lines whose looks say everything."""
    if len(lines) == 1 and _is_plain(lines[0]):
        return rich.Text(lines[0].text)
    looks = dict.fromkeys(look for line in lines for look in line.looks)
    if any(look.lost for look in looks):
        raise formulas.unreadable()
    parts = []
    for is_code, group in groupby(_trimmed(lines), key=lambda line: line.kind is Kind.CODE):
        if is_code:
            parts.append(fenced("\n".join(line.text for line in group)))
        else:
            parts += [written(_runs(line)).rstrip() for line in group]
    return rich.Text("\n".join(parts).strip(), [look.link for look in looks if look.link])


def _from_markdown(number: int, text: str) -> Line:
    if "<" in text and "`" not in text:
        text = FOLDS.sub("", text) if re.match(r"\s*<", text) else text
    level = 0
    if heading := HEADING.match(text):
        level, text = len(heading[1]), text[heading.end() :]
    line = Line(number, text.rstrip(), level=level)
    if "**" not in text:
        return line
    bare, at = "", 0
    for found in BOLD_OR_VERBATIM.finditer(line.text):
        if found["bold"]:
            line.looks += [USUAL] * (found.start() - at) + [BOLD] * len(found["bold"])
            bare, at = bare + text[at : found.start()] + found["bold"], found.end()
    line.looks += [USUAL] * (len(line.text) - at)
    line.text = bare + line.text[at:]
    return line


def _literal(lines: Sequence[Line]) -> rich.Text:
    if len(lines) == 1:
        return rich.from_tex(lines[0].text)
    return rich.from_tex(_joined([line.text for line in _trimmed(lines)]))


def _markdown(lines: Sequence[Line]) -> rich.Text:
    if len(lines) == 1 and _is_plain(lines[0]):
        return rich.Text(lines[0].text)
    texts = [
        written((text, replace(style, kind="markup")) for text, style in _runs(line))
        if line.looks
        else line.text
        for line in _trimmed(lines)
    ]
    return rich.from_markdown(_joined(texts, hanging=True))


def _is_plain(line: Line) -> bool:
    return line.kind is not Kind.CODE and set(line.looks) <= {USUAL} and is_bare(line.text)


def _joined(texts: list[str], *, hanging: bool = False) -> str:
    """Indentation that all lines after a label share is the list's, unless it is a block's."""
    if len(texts) < 2:
        return "".join(texts)
    first, rest = texts[0], "\n".join(texts[1:])
    if first[:1].isspace():
        return textwrap.dedent(f"{first}\n{rest}")
    is_block = first.endswith((":", "{")) and not hanging
    return f"{first}\n{rest if is_block else textwrap.dedent(rest)}"


def _trimmed(lines: Sequence[Line]) -> Sequence[Line]:
    filled = [at for at, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _runs(line: Line) -> Iterator[tuple[str, Style]]:
    at = 0
    for look, group in groupby(line.looks or [USUAL] * len(line.text)):
        end = at + len(list(group))
        if not look.link:
            yield line.text[at:end], look.style
        at = end
