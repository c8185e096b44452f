"""A document's paragraphs and tables as lines, with their numbers, equations and pictures."""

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
from ..written.lines import PICTURE, USUAL, Kind, Line, Look, respaced
from . import formatting, tables
from .formatting import OFF, Numbering, Properties, Styles, W, look, properties, value

R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
CHOICE = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Choice"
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
SYMBOLS = re.compile("[\uf020-\uf0ff]")
# Old and new drawings of lines, arrows, boxes and the like.
SHAPES = {"wsp", "shape", "line", "rect", "roundrect", "oval", "polyline", "arc"}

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
        self.tables: list[list[list[tables.Cell]]] = []
        # The paragraphs that hold drawn shapes.
        self.shapes: list[int] = []

    def lines(self) -> list[Line]:
        lines = list(self._blocks(self._document.element.body))
        typed = [line for line in lines if line.text.strip()]
        code = list(filter(_is_code, typed))
        if len(code) > 0.8 * len(typed):
            # The whole document is in a typewriter's font.
            return [line.restyled(_as_prose) for line in lines]
        for line in code:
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
        self.tables.append(rows)
        # Reading changes lines, and the table may yet be wanted as a sheet.
        for line in tables.as_lines(rows):
            yield replace(line, looks=list(line.looks))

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
            for at, part in enumerate(respaced(text).split("\n")):
                if at:
                    yield line
                    line = Line(self._count, "")
                line.text += part
                line.looks += [its_look] * len(part)
        yield line
        for choice in paragraph.iter(CHOICE):
            for box in choice.iter(f"{W}txbxContent"):
                yield from self._blocks(box)

    def _pieces(self, parent: Element, inherited: Properties) -> Iterator[Piece]:
        for child in parent:
            name = _name(child)
            if name == "oMath":
                yield _equation(child)
            elif name == "r":
                own = properties(formatting.child(child, "rPr"))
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
        images = drawing.findall(".//{*}blip") or drawing.findall(".//{*}imagedata")
        names = {_name(each) for each in drawing.iter()}
        if not images and names & SHAPES and "txbxContent" not in names:
            self.shapes.append(self._count)
        for image in images:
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
    if font not in FONTS and not SYMBOLS.search(text):
        return text, its_look
    signs = FONTS.get(font, {})
    codes = (chr(ord(each) & 0xFF) if each >= "\uf000" else each for each in text)
    drawn = [signs.get(code, code if code > "\xff" else "") for code in codes]
    return ("".join(drawn), its_look) if all(drawn) else LOST


def _is_code(line: Line) -> bool:
    return all(each.style.kind == "code" for each in line.visible_looks())


def _as_prose(each: Look) -> Look:
    return replace(each, style=replace(each.style, kind="")) if each.style.kind == "code" else each
