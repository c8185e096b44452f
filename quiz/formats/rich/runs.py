"""Stretches of text with a style each, which is how HTML and Word both think, written as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from quiz.rules.markup import escape

from ..reading import tidy

# Lone dollars are left alone: outside Markdown, they are money or a shell's variables.
TEX = re.compile(
    r"\\\(((?>(?:\\[^()]|[^\\])+))\\\)|\\\[((?>(?:\\[^\[\]]|[^\\])+))\\\]"
    r"|\$\$(?=[^$]*\w)([^$]++)\$\$|\[tex\]([^\[]++)\[/tex\]"
)
# Raised and lowered figures need no markup, so 10² and H₂O can also be answers to type.
SMALL = {
    "sup": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
BARE = re.compile(r"(?:(?!\d+[.)])[0-9A-Za-zÀ-ž][0-9A-Za-zÀ-ž,.?!:;'()%/=+ -]*+(?<! ))?")


class Link(Struct, frozen=True):
    url: str
    alt: str = ""


class Text(Struct, frozen=True):
    """Markup, and the pictures and clips that stood in it."""

    markup: str
    links: list[Link] = []


class Style(Struct, frozen=True, cache_hash=True):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    # "sup" or "sub".
    script: str = ""
    # "code", "formula" or "display"; or "markup" for what needs no escaping.
    kind: str = ""

    @property
    def stars(self) -> str:
        return "**" * self.bold + "*" * self.italic


PLAIN = Style()
Run = tuple[str, Style]


def is_bare(text: str) -> bool:
    """Whether it is the same as literal text, markup, Markdown and HTML. Most texts are."""
    return bool(BARE.fullmatch(text)) and "  " not in text


def from_literal(text: str) -> Text:
    return Text(text if is_bare(text) else escape(tidy(text)))


def from_tex(text: str) -> Text:
    """Text that is literal but for its formulas."""
    if is_bare(text):
        return Text(text)
    return Text(written([(tidy(text), PLAIN)])) if TEX.search(text) else from_literal(text)


def written(runs: Iterable[Run]) -> str:
    """The markup for runs that begin at the start of a line."""
    parts = [part for run in _merged(map(_shrunk, runs)) for part in _with_formulas(*run)]
    leaves = [
        (_leaf(text, style, first=not at or parts[at - 1][0].endswith("\n")), style)
        for at, (text, style) in enumerate(parts)
    ]
    if all(style is PLAIN for _text, style in leaves):
        return "".join(text for text, _style in leaves)
    return _wrapped(leaves, ("stars", "underline", "script"))


def fenced(code: str) -> str:
    fence = "`" * max(3, _longest_ticks(code) + 1)
    return f"{fence}\n{code}\n{fence}"


def _merged(runs: Iterable[Run]) -> Iterator[Run]:
    for style, group in groupby((run for run in runs if run[0]), key=lambda run: run[1]):
        yield "".join(text for text, _style in group), style


def _shrunk(run: Run) -> Run:
    text, style = run
    if style.script and all(ord(each) in SMALL[style.script] for each in text.strip()):
        return text.translate(SMALL[style.script]), replace(style, script="")
    return run


def _with_formulas(text: str, style: Style) -> Iterator[Run]:
    at = 0
    for found in () if style.kind else TEX.finditer(text):
        if text[at : found.start()]:
            yield text[at : found.start()], style
        yield found[found.lastindex or 0], Style(kind="display" if found[2] else "formula")
        at = found.end()
    if text[at:]:
        yield text[at:], style


def _leaf(text: str, style: Style, *, first: bool) -> str:
    match style.kind:
        case "markup":
            return text
        case "formula":
            return rf"\({' '.join(text.split())}\)" if text.strip() else ""
        case "display":
            return rf"\[{' '.join(text.split())}\]" if text.strip() else ""
        case "code" if text.strip():
            ticks, pad = "`" * (_longest_ticks(text) + 1), " " * ("`" in text)
            return f"{ticks}{pad}{text}{pad}{ticks}"
    # What begins a line needs more escaping than the same further on.
    return escape(text) if first else escape(f"x{text}")[1:]


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _wrapped(leaves: Sequence[Run], names: Sequence[str]) -> str:
    if not names:
        return "".join(text for text, _style in leaves)
    name, *inner = names
    out = ""
    starred = False
    for value, group in groupby(leaves, key=lambda leaf: getattr(leaf[1], name)):
        text = _wrapped(list(group), inner)
        core = text.strip()
        if value and name == "underline" and not core:
            # Underlined spaces are how a word processor draws a blank.
            text = escape("_" * max(3, len(text))) if len(text) > 1 else text
        elif value and core:
            tag = "u" if name == "underline" else value
            opening, closing = [value] * 2 if name == "stars" else [f"<{tag}>", f"</{tag}>"]
            text = text.replace(core, opening + core + closing, 1)
        stars = bool(value and core and name == "stars")
        out = _joined(out, text) if stars or starred else out + text
        starred = stars
    return out


def _joined(before: str, after: str) -> str:
    """Markdown ignores stars between a letter and a sign, so an empty tag keeps them apart."""
    closing = re.search(r"(?<!\\)[^\w\s*]\*+\Z|_\*+\Z", before[-8:]) and after[:1].isalnum()
    opening = before[-1:].isalnum() and re.match(r"\*++(?:[^\w\s]|_)", after)
    if closing or opening or (before.endswith("*") and after.startswith("*")):
        return f"{before}<u></u>{after}"
    return before + after
