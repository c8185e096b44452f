"""The texts of a question with `markup`, as docs/formatting.md describes them.

Browsers draw them, with `static/quiz/markup/`. The cases in tests/quiz/markup.json keep both alike.
"""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from . import tex

# A closing dollar has no space before it and no digit after it, so "$5 and $10" is money.
FORMULA = re.compile(
    r"\$\$((?:\\.|[^\\$])+)\$\$"
    r"|\\\[((?:\\[^\[\]]|[^\\])+)\\\]"
    r"|\\\(((?:\\[^()]|[^\\])+)\\\)"
    r"|\$(?=\S)((?:\\.|[^\\$`])*(?:\\\S|[^\s\\$`]))\$(?![0-9])",
    re.DOTALL,
)
TAG = re.compile("<(u|sub|sup)>")
SPECIAL = re.compile(r"[\\*_`$]|~(?=~~)|<(?=/?(?:u|sub|sup)>)|&(?=#?\w+;)")
LIST_MARK = re.compile(r"^([0-9]{1,9}(?=[.)](?:\s|$))|(?=[-+](?:\s|$)))", re.MULTILINE)
INDENT = re.compile(r"^[^\S\n](?=.*\S)", re.MULTILINE)


def escape(text: str) -> str:
    """Markup that looks as this literal text does."""
    text = LIST_MARK.sub(r"\1\\", SPECIAL.sub(r"\\\g<0>", text))
    # Markdown drops a line's indentation, but not what follows a space written as an entity.
    return INDENT.sub(lambda space: f"&#{ord(space[0])};", text)


def plain(text: str) -> str:
    """Markup as literal text that says the same, for places that cannot show formatting."""
    source = text.strip()
    # One line is never a list, so that "-" and "1945." can be options.
    tokens = _PARSER.parse(text) if "\n" in source else _PARSER.parseInline(source)
    return "\n\n".join(map(_plain, SyntaxTreeNode(tokens).children))


def _plain(node: SyntaxTreeNode) -> str:
    match node.type:
        case "softbreak" | "hardbreak":
            return "\n"
        case "formula":
            return tex.plain(node.content)
        case "fence" | "code_block":
            return node.content.removesuffix("\n")
        case "bullet_list" | "ordered_list":
            return "\n".join(_items(node.children, node))
    inner = "".join(map(_plain, node.children)) if node.children else node.content
    return tex.script(node.type, inner) if node.type in ("sub", "sup") else inner


def _items(items: Sequence[SyntaxTreeNode], parent: SyntaxTreeNode) -> Iterator[str]:
    for number, item in enumerate(items, int(parent.attrs.get("start", 1))):
        mark = f"{number}. " if parent.type == "ordered_list" else "• "
        yield mark + "\n".join(map(_plain, item.children)).replace("\n", "\n" + " " * len(mark))


def _formula(state: StateInline, silent: bool) -> bool:
    if not (found := FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("formula", "", 0).content = "".join(found.groups(""))
    state.pos = found.end()
    return True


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


_PARSER = MarkdownIt("zero").enable(
    ["backticks", "code", "emphasis", "entity", "escape", "fence", "list", "newline"]
)
_PARSER.inline.ruler.before("escape", "formula", _formula)
_PARSER.inline.ruler.push("tag", _tag)
