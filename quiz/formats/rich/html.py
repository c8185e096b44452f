"""HTML as markup. What ours cannot show, such as a table, becomes text that means the same."""

import re
from html.parser import HTMLParser
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from .. import limits
from ..reading import tidy
from ..report import UnusableQuestion
from . import formulas, numerals
from .runs import PLAIN, Link, Run, Style, Text, fenced, from_tex, is_bare, written

BLOCKS = re.compile("br|p|div|h[1-6]|li|[oud]l|d[td]|tr|table|caption|pre|blockquote|hr|figure")
EMPTY = {"br", "hr", "img", "source", "embed", "input", "meta", "link", "col", "wbr"}
EMBEDS = {"img", "audio", "video", "source", "iframe", "embed"}
HIDDEN = {"script", "style", "rp"}
# Canvas and KaTeX write each formula twice: for the eye, and for screen readers.
TWINS = re.compile(r"hidden-readable|katex-html|MathJax_Preview")
STYLES: list[tuple[set[str], str, dict[str, Any]]] = [
    ({"b", "strong", "mark"}, r"font-weight: *(bold|[6-9]00)", {"bold": True}),
    ({"i", "em", "var", "cite"}, r"font-style: *italic", {"italic": True}),
    ({"u", "ins"}, r"text-decoration[-\w]*:[^;]*underline", {"underline": True}),
    ({"sup"}, r"vertical-align: *super", {"script": "sup"}),
    ({"sub"}, r"vertical-align: *sub", {"script": "sub"}),
    ({"code", "kbd", "samp", "tt"}, r"font-family:[^;]*(monospace|[Cc]ourier)", {"kind": "code"}),
]
# What shows text to be HTML, and not a question about <div> or about a < b.
SIGNS_OF_HTML = re.compile(r"\w[.:?!]?<br ?/?>|<img\s[^<>]*src=|&#?\w+;|</math>", re.IGNORECASE)
# A pair of tags shows it too, unless it is the subject: "<b></b>", "<b>...</b>".
TAG_PAIR = re.compile(
    r"<(p|div|span|font|a|b|strong|i|em|u|su[bp]|code|pre|tt|li|t[dh]|h[1-6])(?:\s[^<>]*)?>"
    r"(?!\.\.\.)[^<]+</\1>",
    re.IGNORECASE,
)
# A question with its tables and styles; beyond this the parser only spends time.
MAX_TAGS = 5_000
# A < that begins no whole tag is text. The parser would search on from each one to the end.
UNCLOSED = re.compile(r"""<(?!!--|(?>(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*)>)""")
# The WIRIS editor keeps MathML from Moodle's filters by writing it with other signs.
WIRIS = re.compile("«math[^»]*»(?>(?:(?!«/?math).)*)«/math»", re.DOTALL)
FROM_WIRIS = str.maketrans("«»¨§", '<>"&')
MOODLE_FILE = "@@PLUGINFILE@@"


def from_html(html: str) -> Text:
    if is_bare(words := html.removeprefix("<p>").removesuffix("</p>")):
        return Text(words)
    html = WIRIS.sub(lambda found: found[0].translate(FROM_WIRIS), html)
    if "<" not in html and "&" not in html:
        return from_tex(" ".join(html.split()))
    if html.count("<") > MAX_TAGS:
        raise UnusableQuestion(_("Its text has over %(limit)d HTML tags."), limit=MAX_TAGS)
    parser = _Converter()
    # The parser asserts on unknown marked sections, such as Word's <![if !supportLists]>.
    parser.feed(UNCLOSED.sub("&lt;", html).replace("<![", "<!-["))
    parser.close()
    return parser.text()


def has_html(text: str) -> bool:
    return ("<" in text or "&" in text) and bool(
        SIGNS_OF_HTML.search(text) or TAG_PAIR.search(text)
    )


def from_unmarked(text: str) -> Text:
    """Text that people typed, which may or may not hold some HTML."""
    if not has_html(text):
        return from_tex(text)
    text = re.sub(r"(?m)^ +(?=[^<\s])", lambda spaces: "\xa0" * len(spaces[0]), text.strip())
    return from_html(text.replace("\n", "<br>"))


class _Open(Struct):
    """An element that has not yet closed."""

    tag: str
    style: Style = PLAIN
    hidden: bool = False
    # Of a list: how it counts, and its next number.
    counting: str = ""
    number: int = 1
    # What begins each further line of the list item that this is in.
    indent: str = ""


class _Converter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self._links: list[Link] = []
        self._runs: list[Run] = []
        self._open = [_Open("")]
        self._math: list[Element] = []
        self._code: list[str] | None = None
        self._bullet = ""
        self._row_begun = False

    def text(self) -> Text:
        self._close_to(1)
        self._end_line()
        return Text(tidy("\n".join(self._lines)), self._links)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        name, top = tag.rpartition(":")[2], self._open[-1]
        if self._math or name == "math":
            return self._start_math(name, values)
        if BLOCKS.fullmatch(tag):
            self._break(tag)
        if not top.hidden:
            self._embed(tag, values)
        if tag not in EMPTY:
            hidden = top.hidden or tag in HIDDEN or bool(TWINS.search(values.get("class", "")))
            style = _styled(top.style, tag, values.get("style", ""))
            self._open.append(_Open(tag, style, hidden, indent=top.indent))
            self._start_block(tag, values)
        return None

    def handle_endtag(self, tag: str) -> None:
        if self._math:
            return self._end_math(tag.rpartition(":")[2])
        if BLOCKS.fullmatch(tag) and tag != "br":
            self._end_line()
        depths = (at for at in range(len(self._open) - 1, 0, -1) if self._open[at].tag == tag)
        return self._close_to(next(depths, len(self._open)))

    def handle_data(self, data: str) -> None:
        if self._math:
            self._math[-1].text = (self._math[-1].text or "") + data
        elif self._code is not None:
            self._code.append(data)
        elif not self._open[-1].hidden:
            data = re.sub(r"[ \t\r\n\f]+", " ", data)
            data = re.sub(r"(?<=\S)(?:\xa0 | \xa0)(?!\xa0)", " ", data)
            if not self._runs or self._runs[-1][0].endswith(" "):
                data = data.lstrip(" ")
            if data:
                self._runs.append((data, self._open[-1].style))

    def _break(self, tag: str) -> None:
        if self._code is not None:
            self._code.append("\n" * (tag in ("br", "div", "p")))
        elif tag == "br" and _is_in_formula(self._runs):
            self.handle_data(" ")
        else:
            self._end_line()

    def _start_block(self, tag: str, values: dict[str, str]) -> None:
        top = self._open[-1]
        if tag == "pre" and self._code is None:
            self._code = []
        elif tag in ("ol", "ul"):
            top.counting = _counting(values) if tag == "ol" else "-"
            start = values.get("start", "")
            top.number = int(start) if re.fullmatch("[0-9]{1,4}", start) else 1
            # Only a list that begins with 1 may follow a line of text directly.
            self._lines += [""] * (top.number != 1)
        elif tag == "li":
            self._start_item()
        elif tag == "tr":
            self._row_begun = False
        elif tag in ("td", "th"):
            if self._row_begun:
                self.handle_data(" | ")
            self._row_begun = True

    def _start_item(self) -> None:
        owner = next((each for each in reversed(self._open) if each.counting), None)
        owner = owner or _Open("ul", counting="-")
        if owner.counting in "-1":
            mark = "- " if owner.counting == "-" else f"{owner.number}. "
            self._bullet = owner.indent + mark
            self._open[-1].indent = " " * len(self._bullet)
        else:
            # Markup counts only in figures, and options may refer to "(b)" or "II".
            self._runs.append((f"{numerals.written(owner.number, owner.counting)}. ", PLAIN))
        owner.number += 1

    def _close_to(self, depth: int) -> None:
        while len(self._open) > depth:
            closed = self._open.pop()
            if closed.tag == "pre" and self._code is not None:
                code = "".join(self._code).replace("\xa0", " ").strip("\r\n").rstrip()
                self._code = None
                self._write(fenced(code).split("\n") if code else [])
            elif closed.counting in ("-", "1") and not self._open[-1].indent:
                self._end_line()
                self._lines.append("")

    def _end_line(self) -> None:
        runs, self._runs = [(t.replace("\xa0", " "), style) for t, style in self._runs], []
        while runs and not runs[-1][0].strip() and not runs[-1][1].underline:
            runs.pop()
        if runs:
            if not runs[0][0].startswith("  "):
                runs[0] = (runs[0][0].lstrip(), runs[0][1])
            self._write([written(runs).rstrip()])

    def _write(self, lines: list[str]) -> None:
        for line in lines:
            self._lines.append((self._bullet or self._open[-1].indent) + line)
            self._bullet = ""

    def _embed(self, tag: str, values: dict[str, str]) -> None:
        if tag == "img" and (tex := _pictured_formula(values)):
            self._runs.append((tex, Style(kind="formula")))
        elif tag in EMBEDS and values.get("src"):
            self._link(Link(values["src"], values.get("alt", "")))
        elif tag == "a" and values.get("href", "").startswith(MOODLE_FILE):
            self._link(Link(values["href"]))

    def _link(self, link: Link) -> None:
        if all(link.url != known.url for known in self._links):
            self._links.append(link)

    def _start_math(self, name: str, values: dict[str, str]) -> None:
        if len(self._math) > limits.MAX_NESTING:
            raise formulas.unreadable()
        parent = self._math[-1] if self._math else Element("root")
        self._math.append(SubElement(parent, name, values))

    def _end_math(self, name: str) -> None:
        closed = self._math.pop()
        if closed.tag != name:
            raise formulas.unreadable()
        if not self._math and not self._open[-1].hidden:
            self._runs.append((formulas.from_mathml(closed), Style(kind="formula")))

    def close(self) -> None:
        super().close()
        if self._math:
            raise formulas.unreadable()


def _styled(style: Style, tag: str, css: str) -> Style:
    for tags, pattern, change in STYLES:
        if tag in tags or (css and re.search(pattern, css)):
            style = replace(style, **change)
    return style


def _counting(values: dict[str, str]) -> str:
    if named := re.search(r"(lower|upper)-(alpha|latin|roman)", values.get("style", "")):
        letter = "i" if named[2] == "roman" else "a"
        return letter.upper() if named[1] == "upper" else letter
    return values["type"] if values.get("type") in ("a", "A", "i", "I") else "1"


def _is_in_formula(runs: list[Run]) -> bool:
    text = "".join(text for text, _style in runs)
    return any(text.rfind(f"\\{start}") > text.rfind(f"\\{end}") for start, end in ("()", "[]"))


def _pictured_formula(values: dict[str, str]) -> str:
    """Canvas and Moodle's TeX filter show a formula as a picture, with its source beside it."""
    if tex := values.get("data-equation-content"):
        return tex
    if "/equation_images/" in (source := values.get("src", "")):
        return unquote(unquote(source.partition("/equation_images/")[2].partition("?")[0]))
    if re.search("equation_image|texrender", values.get("class", "")):
        return values.get("title") or values.get("alt", "").removeprefix("LaTeX:")
    return ""
