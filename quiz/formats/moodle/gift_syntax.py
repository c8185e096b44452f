"""GIFT's escapes, and where one question ends and the next begins."""

import re
from collections.abc import Iterator

SPECIAL = "\\:#={}~"
CATEGORY = "$CATEGORY:"
# While a question is split up, escaped characters hide as surrogates, which decoded text never has.
HIDE = {ord(character): chr(0xD800 + ord(character)) for character in SPECIAL}
NEW_LINE = chr(0xD800 + ord("n"))
REVEAL = {ord(hidden): chr(code) for code, hidden in HIDE.items()} | {ord(NEW_LINE): "\n"}
ESCAPE = re.compile(rf"\\([{re.escape(SPECIAL)}n])")
# People paste TeX as it is, though its braces, = and \neq all mean something else in GIFT.
RAW_FORMULA = (
    r"\\\((?>(?:\\[^()\n]|[^\\\n])*)\\\)|\\\[(?>(?:\\[^\[\]\n]|[^\\\n])*)\\\]"
    r"|\$\$(?=[^$\n]*\w)[^$\n~]*+\$\$"
)
SPECIALS = re.compile(rf"{RAW_FORMULA}|\{{mlang[\w, -]*\}}|{ESCAPE.pattern}")
TEX_COMMAND = re.compile(r"(?<!\\)\\(?:[a-mo-zA-Z]|n(?:eq?|u|ot|otin|abla)\b)")


def revealed(text: str) -> str:
    return text.translate(REVEAL)


def _hidden(text: str) -> str:
    return SPECIALS.sub(_hide, text)


def _hide(found: re.Match[str]) -> str:
    if found[1]:
        return found[1].translate(HIDE) if found[1] != "n" else NEW_LINE
    text = found[0]
    is_raw = not text.startswith("$$") or TEX_COMMAND.search(text) or "\\" not in text
    if not is_raw or not _is_balanced(text):
        return ESCAPE.sub(_hide, text)
    # Some escape the braces and signs of their TeX, and leave its backslashes.
    if "{" not in re.sub(r"\\.", "", text):
        text = re.sub(r"(?<!\\left)(?<!\\right)\\([{}])", r"\1", text)
    return re.sub(r"(?<!\\)\\([=#~:])", r"\1", text).translate(HIDE)


def _is_balanced(text: str) -> bool:
    """In a formula, braces pair up. If not, this is the end of one and the start of another."""
    braces = re.sub(r"\\.|[^{}]", "", text)
    return braces.count("{") == braces.count("}") and not braces.startswith("}")


def blocks(text: str) -> Iterator[tuple[int, str]]:
    """Questions and categories, each with its first line's number."""
    lines = [
        (number, content.rstrip())
        for number, content in enumerate(_hidden(text).split("\n"), 1)
        if not content.lstrip().startswith("//")
    ]
    # People leave out the blank line after a question, and put blank lines among its answers.
    # The brace that comes next tells both apart from the real thing.
    block: list[str] = []
    first = 0
    for (number, content), (closes, opens) in zip(lines, _braces_ahead(lines), strict=True):
        if content or block:
            first = first if block else number
            block.append(content)
        ends = (
            content.lstrip().startswith(CATEGORY)
            or (not content and not closes)
            or (content.endswith("}") and opens)
        )
        if ends and block:
            yield first, "\n".join(block).strip()
            block = []
    if block:
        yield first, "\n".join(block).strip()


def _braces_ahead(lines: list[tuple[int, str]]) -> list[tuple[bool, bool]]:
    """For each line: does the next brace after it close, and does it open within the paragraph?"""
    ahead = []
    closes = opens = False
    for _number, content in reversed(lines):
        ahead.append((closes, opens))
        if brace := re.search("[{}]", content):
            closes, opens = brace[0] == "}", brace[0] == "{"
        elif not content:
            opens = False
    return ahead[::-1]
