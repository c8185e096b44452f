"""MathML, and Word's equations (OMML), as TeX. What has no TeX here is refused, never flattened."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from ..report import UnusableQuestion

SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "{}%#&$_"}
    | {"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", "−": "-", "\xa0": r"\ "}
    # Invisible operators, such as the one between the factors of "ab".
    | dict.fromkeys("\u2061\u2062\u2063\u2064\u200b", "")
)
FUNCTIONS = re.compile(
    "(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan)h|cot|sec|csc|log|ln|exp|lim|m(?:in|ax)"
)
ACCENTS = {
    accent: command
    for accents, command in [
        ("^ˆ\u0302", "hat"),
        ("¯‾―_\u0304\u0305", "overline"),
        ("→\u20d7", "overrightarrow"),
        ("~˜\u0303", "tilde"),
        (".˙\u0307", "dot"),
        ("¨\u0308", "ddot"),
        ("⏞", "overbrace"),
    ]
    for accent in accents
}
# By the place of each child.
MATHML = {
    "mfrac": r"\frac{%s}{%s}",
    "msup": "%s^{%s}",
    "msub": "%s_{%s}",
    "msubsup": "%s_{%s}^{%s}",
    "munder": r"\mathop{%s}\limits_{%s}",
    "mover": r"\mathop{%s}\limits^{%s}",
    "munderover": r"\mathop{%s}\limits_{%s}^{%s}",
}
MATHML_ROWS = {"math", "mrow", "mstyle", "mpadded", "mtd"}
# By the name of each child.
OMML = {
    "f": r"\frac{%(num)s}{%(den)s}",
    "sSup": "%(base)s^{%(sup)s}",
    "sSub": "%(base)s_{%(sub)s}",
    "sSubSup": "%(base)s_{%(sub)s}^{%(sup)s}",
    "sPre": "{}_{%(sub)s}^{%(sup)s}%(e)s",
    "func": r"%(fName)s\,%(e)s",
    "limLow": r"\mathop{%(e)s}\limits_{%(lim)s}",
    "limUpp": r"\mathop{%(e)s}\limits^{%(lim)s}",
    "borderBox": r"\boxed{%(e)s}",
}
OMML_PARTS = ("e", "num", "den", "sub", "sup", "deg", "fName", "lim")


def unreadable() -> UnusableQuestion:
    return UnusableQuestion(_("It has a formula or symbol that cannot be read."))


def from_mathml(node: Element) -> str:
    if node.tag in ("mi", "mn", "mo", "mtext", "ms"):
        text = node.text or ""
        return _words(text) if node.tag in ("mtext", "ms") else _symbols(text.strip())
    if node.tag == "semantics" and len(node):
        source = node.findtext("annotation[@encoding='application/x-tex']")
        return source or from_mathml(node[0])
    if node.tag in ("mspace", "mphantom", "none"):
        return r"\," * (node.tag == "mspace")
    parts = [from_mathml(child) for child in node]
    if node.tag in MATHML_ROWS:
        return "".join(parts) or _symbols((node.text or "").strip())
    return _mathml_layout(node, parts)


def _mathml_layout(node: Element, parts: list[str]) -> str:
    match node.tag, parts:
        case "mfrac", [above, below] if re.fullmatch("0[a-z]*", node.get("linethickness", "")):
            return _matrix([above, below])
        case "mover", [base, _above] if accent := ACCENTS.get((node[1].text or "").strip()):
            return rf"\{accent}{{{base}}}"
        case "mroot", [base, degree]:
            return _root(base, degree)
        case "msqrt", _:
            return _root("".join(parts), "")
        case "mfenced", _:
            inside = _symbols(node.get("separators", ",").strip()[:1]).join(parts)
            return _fenced(node.get("open", "("), inside, node.get("close", ")"))
        case "mtable", _:
            return _matrix(parts)
        case "mtr", _:
            return " & ".join(parts)
        case tag, [base, *others] if MATHML.get(tag, "").count("%s") == len(parts):
            return MATHML[tag] % (_atom(base) if tag.startswith("msu") else base, *others)
    raise unreadable()


def from_omml(node: Element) -> str:
    name = _name(node)
    if name == "t":
        return _symbols(node.text or "")
    if name.endswith("Pr") or name == "del":
        return ""
    if name == "r" and node.find("{*}rPr/{*}nor") is not None:
        return _words(node.findtext("{*}t", ""))
    if name in ("m", "eqArr"):
        rows = node.iterfind("{*}mr" if name == "m" else "{*}e")
        return _matrix([from_omml(row) for row in rows])
    if name == "mr":
        return " & ".join(map(from_omml, node.iterfind("{*}e")))

    def setting(setting_name: str, default: str) -> str:
        found = node.find(f"{{*}}{name}Pr/{{*}}{setting_name}")
        return default if found is None else next(iter(found.attrib.values()), "")

    children = [(_name(child), from_omml(child)) for child in node]
    return _omml_layout(name, children, setting)


def _omml_layout(
    name: str, children: list[tuple[str, str]], setting: Callable[[str, str], str]
) -> str:
    parts = dict.fromkeys(OMML_PARTS, "") | dict(children)
    base = parts["e"]
    match name:
        case "f" if setting("type", "") == "noBar":
            return _matrix([parts["num"], parts["den"]])
        case "rad":
            return _root(base, parts["deg"])
        case "d":
            inside = _symbols(setting("sepChr", "|")).join(t for n, t in children if n == "e")
            return _fenced(setting("begChr", "("), inside, setting("endChr", ")"))
        case "nary":
            return f"{_symbols(setting('chr', '∫'))}_{{{parts['sub']}}}^{{{parts['sup']}}}{base}"
        case "acc" if accent := ACCENTS.get(setting("chr", "^")):
            return rf"\{accent}{{{base}}}"
        case "bar":
            return rf"\{'over' if setting('pos', '') == 'top' else 'under'}line{{{base}}}"
        case "groupChr":
            side = "over" if setting("pos", "") == "top" else "under"
            return rf"\{side}set{{{_symbols(setting('chr', '⏟'))}}}{{{base}}}"
        case "acc":
            raise unreadable()
    if name in OMML:
        return OMML[name] % (parts | {"base": _atom(base)})
    return "".join(text for _child, text in children)


def _name(node: Element) -> str:
    return str(node.tag).rpartition("}")[2]


def _symbols(text: str) -> str:
    if FUNCTIONS.fullmatch(text.strip()):
        return f"\\{text.strip()} "
    # TeX would put a space after a decimal comma.
    return re.sub(r"(?<=\d),(?=\d)", "{,}", text.translate(SIGNS))


def _words(text: str) -> str:
    return r"\text{" + re.sub(r"[{}%#&$_]", r"\\\g<0>", re.sub(r"[\\^~]", " ", text)) + "}"


def _atom(tex: str) -> str:
    return tex if re.fullmatch(r"\w|\d+|\\\w+ ", tex) else f"{{{tex}}}"


def _root(base: str, degree: str) -> str:
    return rf"\sqrt[{degree}]{{{base}}}" if degree else rf"\sqrt{{{base}}}"


def _fenced(opening: str, inside: str, closing: str) -> str:
    return rf"\left{_symbols(opening) or '.'} {inside}\right{_symbols(closing) or '.'} "


def _matrix(rows: list[str]) -> str:
    return r"\begin{matrix}" + r" \\ ".join(rows) + r"\end{matrix}"
