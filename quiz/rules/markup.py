"""The texts of a question with `markup`, as docs/formatting.md describes them.

Browsers draw them, with `static/quiz/markup/`. The cases in tests/quiz/markup.json keep both alike.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from . import tex

FORMULA = re.compile(
    r"\$\$(?:\\[\s\S]|[^\\$])+\$\$|\\\[(?:\\[^\[\]]|[^\\])+\\\]|\\\((?:\\[^()]|[^\\])+\\\)"
    # A closing dollar has no space before it and no digit after it, so "$5 and $10" is money.
    r"|\$(?=\S)(?:\\.|[^\\$`\n])*(?:\\\S|[^\s\\$`])\$(?![0-9])"
)
# Code, a formula or an escaped sign: the stretches within which no other sign counts.
VERBATIM = re.compile(
    rf"(`{{1,9}}|~~~)[\s\S]*?\1|(?P<formula>{FORMULA.pattern})|\\[!-/:-@\[-`{{-~]"
)
# No emphasis: a blank, a name such as __init__, and the stars of a*b*c or 2*3.
UNEMPHATIC = re.compile(
    r"_{3,}|__[a-z]+__(?!_)|(?<=[0-9A-Za-z)])(?:\*[0-9A-Za-z]+){2,}|(?<=[0-9)])\*(?=[0-9(])"
)
TAG = re.compile("<(u|sub|sup)>")
SCRIPTS = {"sup": "^", "sub": "_"}
# Stands on both sides of markup that is put among literal text. No stored text can hold it,
# and `strip` leaves it alone.
EDGE = "\x02"
SPECIAL = re.compile(
    r"[\\*`$]|(?<!__)(?!(?<=_)__|___)_|~(?=~~)|<(?=/?(?:u|sub|sup)>)|&(?=#?[0-9A-Za-z]+;)"
)
LIST_MARK = re.compile(r"^([0-9]{1,9}(?=[.)](?:\s|$))|(?=[-+](?:\s|$)))", re.MULTILINE)
INDENT = re.compile(r"^[^\S\n](?=.*\S)", re.MULTILINE)


def escape(text: str) -> str:
    """Markup that looks as this literal text does."""
    text = LIST_MARK.sub(r"\1\\", SPECIAL.sub(r"\\\g<0>", text))
    # Markdown drops a line's indentation, but not what follows a space written as an entity.
    return INDENT.sub(lambda space: f"&#{ord(space[0])};", text)


# An import asks for the same text several times in a row.
@lru_cache(16)
def plain(text: str) -> str:
    """Markup as literal text that says the same, for places that cannot show formatting."""
    return "".join(_blocks(_parsed(text))).rstrip("\n")


def html(text: str) -> str:
    """Markup as HTML for other programs, which draw TeX between `\\(` and `\\)`."""
    tokens = _parsed(text)
    for token in (child for block in tokens for child in block.children or []):
        if token.type == "formula":
            around = r"\[%s\]" if token.content.startswith(("$$", r"\[")) else r"\(%s\)"
            token.type, token.content = "text", around % _tex(token)
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {})).strip()


def _parsed(text: str) -> list[Token]:
    # A line of a formula that starts with + or - would otherwise start a list.
    source = VERBATIM.sub(lambda m: re.sub(r"\r?\n", " ", m[0]) if m["formula"] else m[0], text)
    # One line is never a list, so that "-" and "1945." can be options.
    line = source.strip()
    return _PARSER.parse(source) if "\n" in line else _PARSER.parseInline(line)


def edged(text: str) -> str:
    """Markup that can be joined with literal text, and told from it again by `pieces`."""
    return text and f"{EDGE}{text}{EDGE}"


def pieces(text: str) -> list[str]:
    """Literal text and `edged` markup by turns, starting with literal text."""
    return text.split(EDGE)


# A report has the same few options in every player's row.
@lru_cache(1024)
def flattened(text: str) -> str:
    """Literal text in which each `edged` piece is `plain`."""
    return "".join(plain(piece) if n % 2 else piece for n, piece in enumerate(pieces(text)))


def _blocks(tokens: Sequence[Token]) -> Iterator[str]:
    depth = 0
    for token in tokens:
        if token.type == "list_item_open":
            yield "  " * depth + (f"{token.info}{token.markup} " if token.info else "• ")
            depth += 1
        elif token.type == "list_item_close":
            depth -= 1
        elif token.type == "inline":
            yield _inline(token.children or []) + "\n"
        elif token.nesting == 0:
            yield token.content.removesuffix("\n") + "\n"
        if token.level == 0 and token.nesting <= 0:
            yield "\n"


def _inline(tokens: Sequence[Token]) -> str:
    texts = [""]
    for token in tokens:
        if token.tag in SCRIPTS and token.nesting > 0:
            texts.append("")
        elif token.tag in SCRIPTS:
            inside = texts.pop()
            texts[-1] += tex.script(SCRIPTS[token.tag], inside)
        elif token.type == "formula":
            texts[-1] += tex.plain(_tex(token))
        else:
            texts[-1] += "\n" if token.tag == "br" else token.content
    return texts[0]


def _tex(formula: Token) -> str:
    """Without its delimiters."""
    width = 1 if re.match(r"\$[^$]", formula.content) else 2
    return formula.content[width:-width]


def _whole(kind: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    """A rule that takes what a pattern matches as one token."""

    def rule(state: StateInline, silent: bool) -> bool:
        if not (found := pattern.match(state.src, state.pos, state.posMax)):
            return False
        if not silent:
            state.push(kind, "", 0).content = found[0]
        state.pos = found.end()
        return True

    return rule


def _tag(state: StateInline, silent: bool) -> bool:
    if not (found := TAG.match(state.src, state.pos, state.posMax)):
        return False
    name, limit = found[1], state.posMax
    if (end := state.src.find(f"</{name}>", found.end(), limit)) < 0:
        return False
    if not silent:
        state.push(f"{name}_open", name, 1)
        state.pos, state.posMax = found.end(), end
        state.md.inline.tokenize(state)
        state.push(f"{name}_close", name, -1)
    state.pos, state.posMax = end + len(f"</{name}>"), limit
    return True


_PARSER = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "code", "emphasis", "entity", "escape", "fence", "list", "newline"]
)
_PARSER.inline.ruler.before("escape", "formula", _whole("formula", FORMULA))
_PARSER.inline.ruler.before("emphasis", "unemphatic", _whole("text", UNEMPHATIC))
_PARSER.inline.ruler.push("tag", _tag)
