"""A document's paragraphs and tables as lines, with their numbers, equations and pictures."""

import csv
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from msgspec.structs import replace

from ..archives import embedded
from ..report import UnusableQuestion
from ..rich import Link, formulas
from ..rich.runs import Style
from ..written.labels import labelled
from ..written.lines import INVISIBLE, PICTURE, SPACES, USUAL, Kind, Line, Look
from .formatting import OFF, Numbering, Properties, Styles, W, look, properties, value

R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# Tracked deletions, and the copy of a drawing that is kept for older programs.
UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback"}
CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
LOST = (PICTURE, Look(lost=True))
# The Symbol and Wingdings fonts draw other signs than the characters that they are stored as.
FONTS = {
    "Symbol": dict(
        zip(
            "abcdefghiklmnpqrstuwxyzDFGLPQSWY-£¥¬®°±³´¸¹»ÖÞÛÎÐ×·ÇÈÌ^@º¢",
            "αβχδεφγηικλμνπθρστυωξψζΔΦΓΛΠΘΣΩΨ−≤∞←→°±≥×÷≠≈√⇒⇔∈∠⋅•∩∪⊂⊥≅≡′",
            strict=True,
        )
    )
    | {same: same for same in " 0123456789+=<>()[]{}.,:;/%!?|_"},
    "Wingdings": dict(zip("üûþý¨oàèßç§ ", "✓✗☑☒☐☐→→←←• ", strict=True)),
}
BARE_LABEL = re.compile(r"\s*(?:[0-9]{1,4}|[A-Ha-h])[.)]?\s*")

Piece = tuple[str, Look]


class Body:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._styles = Styles(document.styles.element)
        related = (each for each in document.part.rels.values() if not each.is_external)
        lists = [r.target_part for r in related if r.reltype == RELATIONSHIP_TYPE.NUMBERING]
        self._numbering = Numbering(
            getattr(lists[0], "element", None) if lists else None, self._styles
        )
        self._count = 0
        self.pictures: dict[str, Link] = {}
        # Each as tab-separated text, in case it is a spreadsheet in all but name.
        self.tables: list[str] = []

    def lines(self) -> list[Line]:
        lines = list(self._blocks(self._document.element.body))
        typed = [line for line in lines if line.text.strip()]
        if sum(map(_is_code, typed)) > 0.8 * len(typed):
            # The whole document is in a typewriter's font.
            return [line.restyled(_as_prose) for line in lines]
        for line in filter(_is_code, typed):
            if labelled(line.cut(0)).kind in (Kind.TEXT, Kind.BULLET, Kind.RULE):
                line.kind = Kind.CODE
        return lines

    def _blocks(self, parent: Element) -> Iterator[Line]:
        for child in parent:
            if child.tag == f"{W}p":
                yield from self._paragraph(child)
            elif child.tag == f"{W}tbl":
                yield from self._table(child)
            elif _name(child) not in UNSEEN:
                yield from self._blocks(child)

    def _table(self, table: Element) -> Iterator[Line]:
        rows = [
            [
                [line for line in self._blocks(cell) if line.text.strip()]
                for cell in row.findall(f"{W}tc")
            ]
            for row in table.findall(f"{W}tr")
        ]
        text = io.StringIO()
        csv.writer(text, "excel-tab", lineterminator="\n").writerows(
            ["\n".join(line.text for line in cell) for cell in row] for row in rows
        )
        self.tables.append(text.getvalue())
        for row in rows:
            yield from _row([cell for cell in row if cell])

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        self._count += 1
        style = value(paragraph, "pPr/pStyle")
        level = self._styles.level(style)
        # A heading's colour and weight are its style's, and mark nothing.
        inherited = {} if level else self._styles.of_runs(style)
        pieces = list(self._pieces(paragraph, inherited))
        label = self._numbering.label(paragraph, style)
        if label and any(text.strip() for text, _look in pieces):
            pieces.insert(0, (f"{label} ", USUAL))
        line = Line(self._count, "", level=level)
        for text, its_look in pieces:
            for at, part in enumerate(INVISIBLE.sub("", text.translate(SPACES)).split("\n")):
                if at:
                    yield line
                    line = Line(self._count, "")
                line.text += part
                line.looks += [its_look] * len(part)
        yield line
        for box in paragraph.findall(f".//{{*}}Choice//{W}txbxContent"):
            yield from self._blocks(box)

    def _pieces(self, parent: Element, inherited: Properties) -> Iterator[Piece]:
        for child in parent:
            name = _name(child)
            if name == "oMath":
                yield _equation(child)
            elif name == "r":
                own = properties(child.find(f"{W}rPr"))
                found = inherited | self._styles.of_runs(own.get("rStyle", "")) | own
                if found.get("vanish", "off") in OFF:
                    yield from self._run(child, found)
            elif name not in UNSEEN:
                yield from self._pieces(child, inherited)

    def _run(self, run: Element, found: Properties) -> Iterator[Piece]:
        its_look = look(found) if found else USUAL
        for child in run:
            name = _name(child)
            if name == "t":
                yield _drawn(child.text or "", found.get("rFonts", ""), its_look)
            elif name == "sym":
                character = chr(int(child.get(f"{W}char", "FFFD"), 16))
                yield _drawn(character, child.get(f"{W}font", ""), its_look)
            elif name in CHARACTERS:
                yield CHARACTERS[name], its_look
            elif name == "object":
                # MathType's and old Word's equations, which only those programs can read.
                yield LOST
            elif name in ("drawing", "pict", "AlternateContent"):
                yield from self._pictures(child)

    def _pictures(self, drawing: Element) -> Iterator[Piece]:
        if drawing.find(".//{*}chart") is not None or drawing.find(".//{*}relIds") is not None:
            yield LOST
        about = drawing.find(".//{*}docPr")
        alt = "" if about is None else about.get("descr", "")
        for image in drawing.findall(".//{*}blip") or drawing.findall(".//{*}imagedata"):
            id_ = image.get(f"{R}embed") or image.get(f"{R}link") or image.get(f"{R}id", "")
            if relation := self._document.part.rels.get(id_):
                if id_ not in self.pictures:
                    self.pictures[id_] = (
                        Link(relation.target_ref)
                        if relation.is_external
                        else embedded(relation.target_part.blob, relation.target_ref)
                    )
                yield PICTURE, Look(link=replace(self.pictures[id_], alt=alt))


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _equation(element: Element) -> Piece:
    try:
        tex = formulas.from_omml(element)
    except UnusableQuestion:
        return LOST
    marked = look(properties(element.find(f".//{W}rPr")))
    return tex, replace(marked, style=Style(kind="formula"))


def _drawn(text: str, font: str, its_look: Look) -> Piece:
    if font not in FONTS and not re.search("[\uf020-\uf0ff]", text):
        return text, its_look
    signs = FONTS.get(font, {})
    codes = (chr(ord(each) & 0xFF) if each >= "\uf000" else each for each in text)
    drawn = [signs.get(code, code if code > "\xff" else "") for code in codes]
    return ("".join(drawn), its_look) if all(drawn) else LOST


def _is_code(line: Line) -> bool:
    return all(each.style.kind == "code" for each in line.visible_looks())


def _as_prose(each: Look) -> Look:
    return replace(each, style=replace(each.style, kind="")) if each.style.kind == "code" else each


def _row(cells: list[list[Line]]) -> Iterator[Line]:
    """A table may only lay out questions and options. If it holds data, a row is one line."""
    is_bare = [len(cell) == 1 and bool(BARE_LABEL.fullmatch(cell[0].text)) for cell in cells]
    if (
        cells
        and is_bare[0]
        and not any(is_bare[1::2])
        and all(is_bare[:-1:2])
        and len(cells) % 2 == 0
    ):
        labels, texts = cells[::2], cells[1::2]
        is_data = cells[0][0].text.strip().isdigit() and not re.search(
            r"\w \w|\?", texts[0][0].text
        )
        if not is_data:
            for [label], (first, *rest) in zip(labels, texts, strict=True):
                label = label.cut(0, len(label.text.rstrip()))
                yield _joined([label, first], " " if label.text[-1] in ".)" else ". ")
                yield from rest
            return
    kinds = {labelled(cell[0].cut(0)).kind for cell in cells}
    is_layout = kinds & {Kind.LETTER, Kind.BOX} or (Kind.NUMBER in kinds and not any(is_bare))
    if is_layout or any(len(cell) > 1 for cell in cells):
        yield from (line for cell in cells for line in cell)
    elif cells:
        is_key = labelled(cells[0][0].cut(0)).kind in (Kind.KEY, Kind.WHY) and len(cells) == 2
        bare = is_key and cells[0][0].text.strip()[-1].isalpha()
        yield _joined([cell[0] for cell in cells], ": " if bare else " " if is_key else " | ")


def _joined(lines: list[Line], between: str) -> Line:
    joined = lines[0].cut(0)
    for line in lines[1:]:
        joined.text += between + line.text
        joined.looks += [USUAL] * len(between) + line.looks
    return joined
