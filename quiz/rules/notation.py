"""The numbers and signs in a typed answer: what is left when mere punctuation is taken out."""

from collections.abc import Callable
from fractions import Fraction

import regex

from rooms.core.numerals import readings

# Stands on both sides of a number, so that 1 23 is not 12 3. No answer can hold it.
EDGE = "\x00"

WORDS = regex.compile(r"[\p{L}\p{M} ]+")
CONTENT = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}]")

# Ways to type one sign on a keyboard that lacks it.
SYNONYMS = {"!=": "≠", "=/=": "≠", "<=": "≤", ">=": "≥", "+/-": "±", "+-": "±", "->": "→"}
SYNONYMS |= {"**": "^", "sqrt": "√", "♯": "#", "♭": "b", "&": " and ", "٪": "%", "''": '"'}
SYNONYM = regex.compile(r"!=|=/=|<=|>=|\+/?-|->|(?<=\w)\*\*(?=\d)|\bsqrt|[♯♭&٪]|''")
TIMES = regex.compile(r"(?<=\d ?)[x*·⋅](?= ?[-+]?\d)")
IDLE = regex.compile(
    r"""
      (?<=\p{L})\^(?=\d)        # m² is typed as m2
    | ^\+(?=[\d.,]+$)           # +5
    | (?<![\d:])0(?=\d:\d\d)    # 07:30
    """,
    regex.VERBOSE,
)
ENCLOSED = regex.compile(r"""\(([^()]+)\)|"([^"]+)"|'([^']+)'""")

NUMBER = regex.compile(
    r"""
    (?: (?<![\d/^]|\d[.,])(?:\d++\ )?\d++\ ?/\ ?\d++(?![/^]|[.,]\d)     # 2 1/3, but not a date
      | [1-9]\d{0,2}(?:[ ']\d{3}(?!\d))+(?:[.,٫]\d+)?                   # 1 000
      | (?:(?<![\w.,)])[.,])?\d+(?:[.,٫]\d+)*
    ) (?:\ ?(?:thousand|million|billion|trillion)\b)?
    """,
    regex.VERBOSE,
)
PADDED = regex.compile(r"0\d")

# Mathematics, money, emoji and the like always count. Punctuation counts only in these places.
SIGNS = r"""
      [\p{L}\p{M}\p{N}\p{Sm}\p{Sc}\p{So}\p{Co}\p{Cn}\#%‰‱@§^]+
    | (?<=\x00\ ?)[-:](?=\ ?-?\x00)                     # 3:15, 1939-1945
    | (?<![\p{L}\p{M}\x00])-(?=[\x00√∞\p{Sc}])          # -5, but not Catch-22
    | ^-(?=\ ?(?:\x00|\p{L}\b))                         # -x
    | (?<=\x00|\b[a-z]{1,2})-$                          # O-, Cl-
    | (?<=^[a-z])\*$                                    # A*
    | (?<=\x00\ ?)/ | /(?=\ ?\x00) | (?<=\b[a-z])/(?=[a-z]\b)   # 1/x, m/s, but not AC/DC
"""
IN_FORMULAS = r"""
    | [()\[\]{}/] | (?<=[\x00)]\ ?|\bn)! | (?<=\x00)['"](?!s)     # 2(x+1), 5!, 5'10"
"""
IN_TEXT = regex.compile(rf"\x00[^\x00]*\x00 | {SIGNS}", regex.VERBOSE)
IN_FORMULA = regex.compile(IN_TEXT.pattern + IN_FORMULAS, regex.VERBOSE)
# R2-D2 has a hyphen, but x-1=0 has a minus.
IN_SUM = regex.compile(IN_FORMULA.pattern + "| -", regex.VERBOSE)
FORMULA = regex.compile(r"(?!.*(?:\p{L}{4}|\p{Lo})).*(?:[\d\p{Sm}^]|\bn!)")
SUM = regex.compile(r"[\p{Sm}^(]")


def forms(text: str) -> list[str]:
    """One form or, where its numbers can be read in several ways, one for each way."""
    if WORDS.fullmatch(text):
        return [text.replace(" ", "")]
    text = SYNONYM.sub(lambda sign: SYNONYMS[sign[0]], text)
    if not CONTENT.search(text):
        return [text.replace(" ", "")]
    if enclosed := ENCLOSED.fullmatch(text):
        text = enclosed[enclosed.lastindex or 0]
    text = IDLE.sub("", TIMES.sub("×", text)).strip()
    signs = IN_TEXT if not FORMULA.match(text) else IN_SUM if SUM.search(text) else IN_FORMULA
    ways = dict.fromkeys(_with_values(text, way) for way in (_usual, _other))
    return ["".join(signs.findall(each)) for each in ways]


def _with_values(text: str, way: Callable[[str], list[Fraction]]) -> str:
    def written(number: regex.Match[str]) -> str:
        # 007 is a name, and 1.2.3 is three numbers.
        values = [] if PADDED.match(number[0]) else way(number[0])
        if values:
            return "".join(f"{EDGE}{value}{EDGE}" for value in values)
        return regex.sub(r"\d+", rf"{EDGE}\g<0>{EDGE}", number[0])

    return NUMBER.sub(written, text)


def _usual(number: str) -> list[Fraction]:
    """1,234 and 12.000 are thousands, and 3.142 is a decimal."""
    values = readings(number)
    return values[-1:] if regex.search(r"\.\d\d[1-9]", number) else values[:1]


def _other(number: str) -> list[Fraction]:
    """But 3,142 and 2.500 may be decimals too, and 100 200 may be two numbers."""
    if regex.fullmatch(r"[\d ]+", number):
        return []
    return readings(number)[-1:] if not regex.search(r",\d\d0|\.000", number) else _usual(number)
