"""Markdown as markup, which is Markdown too: only what ours lacks has to be rewritten."""

import re
import textwrap
from collections.abc import Iterator

from django.utils.translation import gettext as _

from quiz.rules.markup import FORMULA, escape, plain

from ..reading import tidy
from ..report import UnusableQuestion
from .html import from_html
from .runs import Link, Text, from_literal

MAX_MARKDOWN = 20_000
FENCE = re.compile(r"[ \t>]*(`{3,}(?=[^`]*$)|~{3,}(?=\s*\w*$))")
MAYBE_FORMATTED = re.compile(r"[\\*_`$<&\[\n]")
# Code, formulas and escapes, in which nothing else has a meaning.
VERBATIM = re.compile(
    rf"(?<!`)(`++)(?>(?:[^`]|(?!\1(?!`))`++)*)\1|{FORMULA.pattern}|\\.", re.DOTALL
)
HIDDEN = "\udffd"
PICTURE = re.compile(r"!\[([^\[\]\udffd]*)\]\(<?([^\s()<>\udffd]*)>?(?: \"[^\"\udffd]*\")?\)")
ADDRESS = re.compile(r"\[([^\[\]]+)\]\((?:https?:|#|\.\.?/)[^\s()\udffd]*\)")
# Tags in pairs, around words. A tag by itself is what the question is about.
HTML = re.compile(
    r"<(b|strong|i|em|code|kbd|pre|ins)>(?!\.\.\.)[^<\udffd]+</\1>"
    r"|<img\s[^<>\udffd]*src=\"data:[^<>\udffd]*>"
)
LINE_BREAK = re.compile(r"(?<=[.:?!])<br ?/?>\n?|(?<=\w)<br ?/?>$", re.MULTILINE)
TABLE_RULE = re.compile(r"^\|?(?: *:?-{2,}:? *\|)+(?: *:?-+:? *)?\n", re.MULTILINE)
# Markdown would take 2*3*4 and __init__ for emphasis, and so change the question.
INNER_STARS = re.compile(r"(?<=[\w)\]])\*+(?=[\w(\[])")
PRODUCT = re.compile(r"(?<=[\d)])\*+(?=[\d(])|(?<=\b\w)\*(?=\w\b)")
UNDERSCORES = re.compile(r"\b__[a-z][a-z_]*[a-z]__\b")
ITEM = re.compile(r"\s*(?:[-+*]|\d{1,9}[.)])\s")


def from_markdown(markdown: str) -> Text:
    if not MAYBE_FORMATTED.search(markdown):
        return from_literal(markdown)
    links: list[Link] = []
    parts = [text if is_code else _prose(text, links) for text, is_code in _blocks(markdown)]
    markup = tidy("\n".join(parts))
    if len(markup) > MAX_MARKDOWN:
        raise UnusableQuestion(_("Its text has over %(limit)d characters."), limit=MAX_MARKDOWN)
    shown = plain(markup)
    unescaped = re.sub(r"\\([\\*_`$#.+\-\[\]()<>!|])", r"\1", markup.replace("&#32;", " "))
    unformatted = shown == unescaped and not FORMULA.search(markup)
    return Text(escape(shown) if unformatted else markup, links)


def in_fences(lines: list[str]) -> Iterator[bool]:
    """For each line, whether it is code or the fence around it. A fence that stays open is none."""
    marks = [found[1] if (found := FENCE.match(line)) else "" for line in lines]
    last = {mark[0]: at for at, mark in enumerate(marks) if mark}
    fence = ""
    for at, mark in enumerate(marks):
        if fence:
            yield True
            fence = "" if mark.startswith(fence) else fence
        else:
            fence = mark if mark and at < last[mark[0]] else ""
            yield bool(fence)


def _blocks(markdown: str) -> Iterator[tuple[str, bool]]:
    lines = markdown.strip("\n").split("\n")
    block: list[str] = []
    was_code = False
    for line, is_code in zip([*lines, ""], [*in_fences(lines), None], strict=True):
        if block and is_code != was_code:
            text = "\n".join(block)
            yield textwrap.dedent(text) if was_code else text, was_code
            block = []
        block.append(line)
        was_code = bool(is_code)


def _prose(text: str, links: list[Link]) -> str:
    def picture(found: re.Match[str]) -> str:
        links.append(Link(found[2], found[1]))
        return ""

    def html(found: re.Match[str]) -> str:
        converted = from_html(found[0])
        links.extend(converted.links)
        return converted.markup

    kept = iter([found[0] for found in VERBATIM.finditer(text)])
    text = ADDRESS.sub(r"\1", PICTURE.sub(picture, VERBATIM.sub(HIDDEN, text)))
    text = TABLE_RULE.sub("", LINE_BREAK.sub("\n", text))
    stars = PRODUCT if "*" in INNER_STARS.sub("", text) else INNER_STARS
    for pattern in (stars, UNDERSCORES):
        text = pattern.sub(lambda found: re.sub("[*_]", r"\\\g<0>", found[0]), text)
    text = "\n".join(_indented(HTML.sub(html, text).split("\n")))
    return re.sub(HIDDEN, lambda _found: next(kept), text)


def _indented(lines: list[str]) -> Iterator[str]:
    """Code that nobody fenced keeps its indentation, which Markdown would drop."""
    listed = False
    for line in map(str.rstrip, lines):
        listed = bool(ITEM.match(line)) or (listed and not line[:1].strip())
        if line[:1].isspace() and not listed:
            yield "&#32;" + line.expandtabs(4)[1:]
        else:
            yield line
