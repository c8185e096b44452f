"""Turns a file of docs/ into HTML, with the links and anchors that it has in the repository."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from django.templatetags.static import static

if TYPE_CHECKING:
    from markdown_it.token import Token

FOLDER = settings.BASE_DIR / "docs"
FIRST = "README"
OWN_PAGE = re.compile(r"^([\w./-]+)\.md(?=#|$)")
# What is wider than a phone scrolls by itself, and the keyboard must be able to reach it.
SCROLLING = {
    "<table>": '<div class="scroll" tabindex="0"><table class="table">',
    "</table>": "</table></div>",
    "<pre>": '<pre class="scroll" tabindex="0">',
}


@dataclass(frozen=True)
class Page:
    title: str
    html: str


@cache
def files() -> dict[str, Path]:
    """By their names in an address, such as `guides/pub`."""
    return {
        path.relative_to(FOLDER).with_suffix("").as_posix(): path for path in FOLDER.rglob("*.md")
    }


@cache
def page(name: str) -> Page:
    # Imported late, since most servers are never asked for the manual.
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(files()[name].read_text("utf-8"))
    titles = _name_headings(tokens)
    for token in tokens:
        for child in token.children or ():
            _point_at_the_site(child)
    html = markdown.renderer.render(tokens, markdown.options, {})
    for plain, scrolling in SCROLLING.items():
        html = html.replace(plain, scrolling)
    return Page(titles[0], html)


def _name_headings(tokens: list["Token"]) -> list[str]:
    """Give each heading the id that GitHub would, and return their texts."""
    titles, seen = [], Counter[str]()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(child.content for child in tokens[index + 1].children or ())
            slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            token.attrSet("id", f"{slug}-{seen[slug]}" if seen[slug] else slug)
            seen[slug] += 1
            titles.append(title)
    return titles


def _point_at_the_site(token: "Token") -> None:
    if token.type == "link_open":
        token.attrSet("href", OWN_PAGE.sub(r"\1", str(token.attrs["href"])))
    elif token.type == "image":
        token.attrSet("src", static(f"manual/images/{Path(str(token.attrs['src'])).name}"))
