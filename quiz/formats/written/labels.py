"""What each line seems to be, going by how it begins. Its neighbours may yet overrule that."""

import re

from .lines import Kind, Line
from .vocabulary import ANSWER, EXPLANATION, QUESTION, ROUND

TICKS = "✓✔✅☑☒🗸√"
# Word's own bullets arrive as characters of its Symbol and Wingdings fonts.
BULLETS = "-–•●○◦▪■·*+\uf0b7\uf0a7"
ALPHABETS = (
    "abcdefgh",
    "абвгдежз",
    "αβγδεζηθ",
    "ａｂｃｄｅｆｇｈ",
    "أبجد",
    "אבגדהו",
    "कखगघ",
    "アイウエオカ",
    "가나다라마바",
    "①②③④⑤⑥",
)
PLACES = {letter: each.index(letter) for each in ALPHABETS for letter in each}
ALPHA = "".join(ALPHABETS)
LEAD = rf"\s*(?:>\s*)?(?:[{BULLETS}]\s+|o\t)?"
DECORATED = rf"{LEAD}(?:[{TICKS}👉💡➡→📝🔑]\ufe0f?\s*)?[*_(\[【]?"
COLON = r"[*_]?\s*(?:[:：=】]|\.(?=\s|$)|[-–—]+>?(?=\s|$)|→)(?:[*_](?=\s)|(?<=[:：])-(?![\d.]))?\s*"

KEY = re.compile(
    rf"{DECORATED}(?:(?:the )?{ANSWER}(?: (?:is|are))?(?:{COLON}|[*_]?\s*$|\)\s)"
    rf"|the (?:correct |right )answers? (?:is|are) |a[0-9]+[.:]\s|r[:/] ?(?=[a-h]\)?$)"
    rf"|(?:the )?(?:correct )?ans(?:wer)?(?: is)?[ .-]+(?=\(?[a-h](?:\)|\.?\s*$)))",
    re.IGNORECASE,
)
WHY = re.compile(rf"{DECORATED}{EXPLANATION}(?:[*_]?\s*[:：】][*_]?\s*|\s[-–—]\s|[*_]?\s*$)", re.I)
FIELD = re.compile(
    rf"{LEAD}(?P<label>quiz title|quiz description|title|points?|marks?|difficulty|level|topic"
    r"|category|(?:question )?type|hint|tags?|references?|source|options|choices|text title"
    r"|shuffle answers|show correct answers|one question at a time|can't go back)\s*:\s*",
    re.IGNORECASE,
)
WORDED = re.compile(
    rf"[^\w(]{{0,6}}(?:{QUESTION}\s*(?:(?:no\.?|n[°º]|[#№.-])?\s*(?P<label>[0-9]{{1,5}})(?![0-9])"
    r"(?:\s*of [0-9]+)?(?:\s*[.):：、]+(?![0-9])|\s+[-–—]\s|\s*$|\s+(?=(?-i:[^a-z])))|[:：]|[.)]\s)"
    r"|第\s*(?P<chinese>[0-9]{1,5})\s*[题題問][.:：、]?)",
    re.IGNORECASE,
)
NUMBER = re.compile(
    r"(?P<shape>\s*(?:_{2,12} *)?[(（#]?)(?P<label>[0-9]{1,5})"
    r"(?P<end>\\?\.[-)]|\\?[.．](?![0-9.])|[)）、]|\s[.)]\s|\t"
    # Before anything but a word, these are a sum or a ratio.
    r"|(?::|\s?[-–])\s(?=\W?[^\W\d]{2})|\ufe0f?\u20e3)"
)
LETTER = re.compile(
    rf"{LEAD}(?P<tick>[*+{TICKS}]\ufe0f?\s*)?(?:option |choice )?(?P<open>[(\[（]?)"
    rf"(?P<label>[{ALPHA}])(?P<end>\.\)|\\?[)\]）、．]|\.(?![a-z]\.)|[:：/](?=\s)|\s?[-–)]\s|\t"
    r"|(?<=[①-⑥]))",
    re.IGNORECASE,
)
BOX = re.compile(
    rf"{LEAD}(?:\[(?: ?|(?P<tick>[x*✓✔]))\]|\((?: |(?P<dot>[x*]))\)|[☐□]|(?P<box>[☑☒]))(?:\s|$)",
    re.I,
)
BULLET = re.compile(
    rf"\s*(?:(?P<shape>[{BULLETS}]\s|[•\uf0b7]|o\t)|\(?(?P<label>i{{1,3}}|iv|vi{{0,3}})[.)]\s)",
    re.IGNORECASE,
)
RULE = re.compile(r"\s*(?:[-*=─—]\s*){3,}$")
SECTION = re.compile(
    rf"\s*{ROUND} (?:[0-9]+|(?-i:[IVX]+|[A-H])|one|two|three|four|five|six|seven|eight|nine|ten)"
    r"(?:\s*[-–—:.(][^?]{0,80})?$",
    re.IGNORECASE,
)


def place(label: str) -> int:
    """A letter's place in its alphabet, from 0."""
    return PLACES.get(label, -1)


def labelled(line: Line) -> Line:
    if line.kind is not Kind.TEXT:
        return line
    if not line.text.strip():
        line.kind = Kind.BLANK
    elif found := LETTER.match(line.text):
        _letter(line, found)
    elif found := WORDED.match(line.text):
        _set(line, Kind.NUMBER, found, found["label"] or found["chinese"] or "", "worded")
    elif found := NUMBER.match(line.text):
        _set(line, Kind.NUMBER, found, found["label"], found["shape"] + found["end"])
    else:
        _unnumbered(line)
    return line


def _letter(line: Line, found: re.Match[str]) -> None:
    case = "A" if found["label"].isupper() else "a"
    _set(line, Kind.LETTER, found, found["label"].lower(), found["open"] + case + found["end"])
    line.ticked = bool(found["tick"])


def _unnumbered(line: Line) -> None:
    text = line.text
    if found := KEY.match(text):
        _set(line, Kind.KEY, found)
        _close(line)
    elif found := WHY.match(text):
        _set(line, Kind.WHY, found)
        _close(line)
    elif found := FIELD.match(text):
        _set(line, Kind.FIELD, found, found["label"].lower())
    elif found := BOX.match(text):
        _set(line, Kind.BOX, found)
        line.ticked = any(found.groups())
    elif RULE.match(text):
        line.kind = Kind.RULE
    elif line.level or SECTION.match(text):
        line.kind = Kind.HEADING
    elif found := BULLET.match(text):
        _set(line, Kind.BULLET, found, (found["label"] or "").lower(), found["shape"] or "")


def _set(line: Line, kind: Kind, found: re.Match[str], label: str = "", shape: str = "") -> None:
    line.kind, line.start, line.label, line.shape = kind, found.end(), label, shape


def _close(line: Line) -> None:
    """Drop the end of the brackets or italics that the label began, as in `(Answer: B)`."""
    label = line.text[: line.start].lstrip("-> ")
    for opening, closing in ("()", "[]", "**", "__"):
        is_open = label.count(opening) == 1 and (opening == closing or closing not in label)
        if is_open and line.text.endswith(closing) and not label.startswith("* "):
            line.text, line.looks = line.text[:-1], line.looks[:-1]
