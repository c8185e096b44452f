"""HTML and Markdown as plain text, with the pictures and clips that they point to."""

import re
from html.parser import HTMLParser

from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from msgspec import Struct

from .reading import tidy
from .report import UnusableQuestion

BLOCKS = re.compile("p|div|h[1-6]|li|[oud]l|d[td]|tr|table|caption|pre|blockquote|hr|figure")
HIDDEN = {"script", "style"}
EMBEDS = {"img", "audio", "video", "source", "iframe", "embed"}
# Dropping these tags would turn 10² into 102.
SCRIPTS = {
    "sup": (str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"), "^"),
    "sub": (str.maketrans("0123456789+-−=()n", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ"), "_"),
}
# What shows text to be HTML, and not a question about <div> or about a < b.
SIGNS_OF_HTML = re.compile(r"\w[.:?!]?<br ?/?>|<img\s[^<>]*src=|&#?\w+;", re.IGNORECASE)
# A pair of tags shows it too, unless it is the subject: "<b></b>", "<b>...</b>".
TAG_PAIR = re.compile(r"<([a-z]\w*)(?:\s[^<>]*)?>(?!\.\.\.)[^<]+</\1>", re.IGNORECASE)
# A question with its tables and styles; beyond this the parser only spends time.
MAX_TAGS = 5_000
MAX_MARKDOWN = 20_000
# A < that begins no whole tag is text. The parser would search on from each one to the end.
UNCLOSED = re.compile(r"""<(?!!--|(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+>)""")
# Stands in for a space that must survive the collapsing of all others.
KEPT_SPACE = "\udfff"
MOODLE_FILE = "@@PLUGINFILE@@"
MARKDOWN = MarkdownIt("commonmark").enable("table")


class Link(Struct, frozen=True):
    url: str
    alt: str = ""


class Plain(Struct, frozen=True):
    text: str
    links: list[Link] = []


def from_html(html: str) -> Plain:
    if html.count("<") > MAX_TAGS:
        raise UnusableQuestion(_("Its text has over %(limit)d HTML tags."), limit=MAX_TAGS)
    parser = _Flattener()
    # The parser asserts on unknown marked sections, such as Word's <![if !supportLists]>.
    parser.feed(UNCLOSED.sub("&lt;", html).replace("<![", "<!-["))
    parser.close()
    lines = (" ".join(line.split()) for line in "".join(parser.parts).split("\n"))
    return Plain("\n".join(filter(None, lines)).replace(KEPT_SPACE, " ").strip(), parser.links)


def from_markdown(markdown: str) -> Plain:
    if len(markdown) > MAX_MARKDOWN:
        raise UnusableQuestion(_("Its text has over %(limit)d characters."), limit=MAX_MARKDOWN)
    return from_html(MARKDOWN.render(markdown.strip()))


def from_literal(text: str) -> Plain:
    return Plain(tidy(text))


def from_unmarked(text: str) -> Plain:
    """Text that people typed, which may or may not hold some HTML."""
    if not (SIGNS_OF_HTML.search(text) or TAG_PAIR.search(text)):
        return from_literal(text)
    return from_html(text.replace("\n", "<br>"))


class _Flattener(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.links: list[Link] = []
        self._hidden = self._preformatted = self._row_begun = False
        self._script_start: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._boundary(tag, opening=True)
        values = {name: value or "" for name, value in attrs}
        if tag in EMBEDS and values.get("src"):
            self._link(Link(values["src"], values.get("alt", "")))
        elif tag == "a" and values.get("href", "").startswith(MOODLE_FILE):
            self._link(Link(values["href"]))
        elif tag in ("td", "th"):
            self.parts.append(" | " if self._row_begun else "")
            self._row_begun = True
        elif tag == "li":
            self.parts.append(f"•{KEPT_SPACE}")
        elif tag in SCRIPTS:
            self._script_start = len(self.parts)

    def handle_endtag(self, tag: str) -> None:
        self._boundary(tag, opening=False)
        if tag in SCRIPTS and self._script_start is not None:
            start, self._script_start = self._script_start, None
            self.parts[start:] = [_scripted("".join(self.parts[start:]), tag)]

    def handle_data(self, data: str) -> None:
        if self._preformatted:
            self.parts.append(data.expandtabs(4).replace(" ", KEPT_SPACE))
        elif not self._hidden:
            self.parts.append(data.replace("\n", " "))

    def _boundary(self, tag: str, *, opening: bool) -> None:
        if tag == "br" or BLOCKS.fullmatch(tag):
            self.parts.append("\n")
        if tag == "tr":
            self._row_begun = False
        elif tag == "pre":
            self._preformatted = opening
        elif tag in HIDDEN:
            self._hidden = opening

    def _link(self, link: Link) -> None:
        if all(link.url != known.url for known in self.links):
            self.links.append(link)


def _scripted(text: str, tag: str) -> str:
    """Raised or lowered text: x², H₂O, e^(2x), and 1st as it is."""
    table, sign = SCRIPTS[tag]
    core = text.strip()
    if all(ord(character) in table for character in core):
        return text.translate(table)
    if len(core) == 1:
        return text.replace(core, sign + core) if core.isascii() else text
    return text if core.isalpha() else text.replace(core, f"{sign}({core})")
