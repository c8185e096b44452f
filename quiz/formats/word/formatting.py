"""What Word leaves to styles and counters: how a run looks, and the number before a paragraph."""

import re
from collections import defaultdict
from functools import cache
from xml.etree.ElementTree import Element

from ..rich import numerals
from ..rich.runs import Style
from ..written.lines import Look

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
OFF = ("0", "false", "off", "none")
MONOSPACED = re.compile("courier|consolas|mono\\b|menlo|monaco|lucida console", re.IGNORECASE)
FIRST_LABELS = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "russianLower": "а",
    "russianUpper": "А",
}
# Styles that are based on one another, deeper than any template goes.
MAX_INHERITANCE = 10

# The value of each property, by its name.
Properties = dict[str, str]


def value(element: Element | None, path: str, default: str = "") -> str:
    """The `w:val` at a path such as `pPr/pStyle`."""
    for name in path.split("/"):
        element = child(element, name)
    return default if element is None else element.get(f"{W}val", default)


def child(element: Element | None, name: str) -> Element | None:
    """As `find`, which parses its path each time."""
    tag = W + name
    return next((each for each in (() if element is None else element) if each.tag == tag), None)


def properties(element: Element | None) -> Properties:
    found = {}
    for each in () if element is None else element:
        name = str(each.tag).removeprefix(W)
        attribute = {"shd": "fill", "rFonts": "ascii"}.get(name, "val")
        found[name] = each.get(W + attribute, "on" if attribute == "val" else "")
    return found


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in root.findall(f"{W}style")}
        self.of_runs = cache(self._of_runs)
        self.level = cache(self._level)

    def chain(self, id_: str) -> list[Element]:
        """A style, and those that it is based on."""
        chain: list[Element] = []
        while id_ in self._by_id and len(chain) < MAX_INHERITANCE:
            chain.append(self._by_id[id_])
            id_ = value(chain[-1], "basedOn")
        return chain

    def _of_runs(self, id_: str) -> Properties:
        inherited = (properties(style.find(f"{W}rPr")) for style in reversed(self.chain(id_)))
        return {name: each for found in inherited for name, each in found.items()}

    def _level(self, id_: str) -> int:
        """1 for the title, 2 for the largest heading, and 0 for what is no heading."""
        name = value(self._by_id.get(id_), "name", id_).lower()
        found = re.fullmatch("title|heading ?([1-9])", name)
        return int(found[1] or 0) + 1 if found else 0


def look(found: Properties) -> Look:
    def is_on(name: str) -> bool:
        return found.get(name, "off") not in OFF

    style = Style(
        bold=is_on("b"),
        italic=is_on("i"),
        underline=is_on("u"),
        script={"superscript": "sup", "subscript": "sub"}.get(found.get("vertAlign", ""), ""),
        kind="code" if MONOSPACED.search(found.get("rFonts", "")) else "",
    )
    highlight = found["highlight"] if is_on("highlight") else _vivid(found.get("shd", ""))
    return Look(style, _vivid(found.get("color", "")), highlight.replace("white", ""))


def _vivid(colour: str) -> str:
    """Text pasted from the web comes in every shade of grey, and none of those is a mark."""
    if not re.fullmatch("[0-9A-Fa-f]{6}", colour):
        return ""
    parts = bytes.fromhex(colour)
    return colour.upper() if max(parts) - min(parts) > 40 else ""


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        children = [] if root is None else list(root)
        self._lists = {e.get(f"{W}numId"): e for e in children if e.tag == f"{W}num"}
        self._kinds = {
            e.get(f"{W}abstractNumId"): e for e in children if e.tag == f"{W}abstractNum"
        }
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Element, style: str) -> str:
        """The paragraph's number or bullet. Each call counts one more."""
        if not self._lists:
            return ""
        sources = [paragraph, *self._styles.chain(style)]
        id_ = next(filter(None, (value(each, "pPr/numPr/numId") for each in sources)), "")
        if id_ not in self._lists:
            return ""
        depth = int(next(filter(None, (value(each, "pPr/numPr/ilvl") for each in sources)), "0"))
        level = self._level(id_, depth)
        counts = self._count(id_, depth)
        if value(level, "numFmt") == "bullet":
            return "•"

        def numeral(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            first = FIRST_LABELS.get(value(self._level(id_, at), "numFmt"), "1")
            return numerals.written(counts.get(at, 1), first)

        label = re.sub("%([1-9])", numeral, value(level, "lvlText"))
        return f"{label}." if label[-1:].isalnum() else label

    def _count(self, id_: str, depth: int) -> dict[int, int]:
        """Lists of one kind share their counters, unless one says where it starts."""
        counts = self._counts[value(self._lists[id_], "abstractNumId")]
        restart = value(self._override(id_, depth), "startOverride")
        if restart and (id_, depth) not in self._begun:
            counts[depth] = int(restart)
        elif depth in counts:
            counts[depth] += 1
        else:
            counts[depth] = int(value(self._level(id_, depth), "start", "1"))
        self._begun.add((id_, depth))
        for deeper in [at for at in counts if at > depth]:
            del counts[deeper]
        return counts

    def _override(self, id_: str, depth: int) -> Element | None:
        return self._lists[id_].find(f"{W}lvlOverride[@{W}ilvl='{depth}']")

    def _level(self, id_: str, depth: int) -> Element | None:
        owners = (
            self._override(id_, depth),
            self._kinds.get(value(self._lists[id_], "abstractNumId")),
        )
        levels = (each.find(f"{W}lvl[@{W}ilvl='{depth}']") for each in owners if each is not None)
        return next((level for level in levels if level is not None), None)
