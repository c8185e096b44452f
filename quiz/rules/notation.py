"""The numbers and signs in a typed answer: what is left when mere punctuation is taken out."""

from functools import lru_cache

import regex

from rooms.core.numerals import readings

# Stands on both sides of a number, so that 1 23 is not 12 3. No answer can hold it.
EDGE = "\x00"

# Reading a number is the dearest step, so a text with more of them is compared as it stands.
MOST_NUMBERS = 30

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
    | (?<=[-*])[.?]$            # A-?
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
DIGITS = regex.compile(r"\d+")
PADDED = regex.compile(r"0\d")
DOUBTFUL = regex.compile(r"\d[., ]\d{3}")
POINT_DECIMAL = regex.compile(r"\.\d\d[1-9]")
ROUND_THOUSANDS = regex.compile(r",\d\d0|\.000")

# Mathematics, money, emoji and the like always count. Punctuation counts only in these places.
SIGNS = r"""
      [\p{L}\p{M}\p{N}\p{Sm}\p{Sc}\p{So}\p{Co}\p{Cn}\#%‰‱@§^]+
    | (?<=\x00\ ?)[-:](?=\ ?-?\x00)                     # 3:15, 1939-1945
    | (?<![\p{L}\p{M}\x00])-(?=[\x00√∞\p{Sc}])          # -5, but not Catch-22
    | ^-(?=\ ?(?:\x00|\p{L}\b))                         # -x
    | (?<=\x00|\b[a-z]{1,2})-$                          # O-, Cl-
    | (?<=^[a-z])\*$                                    # A*
    | (?<=^[a-z]\ ?)-(?=\ ?[a-z]$)                      # x-y, A-Z
    | (?<=\x00\ ?)/ | /(?=\ ?\x00)                      # 1/x
    | (?<=\b[a-z]\ ?)/(?=\ ?[a-z]\b)                    # m/s, but not AC/DC
"""
IN_FORMULAS = r"""
    | [()\[\]{}/]                                       # 2(x+1)
    | (?<=[\x00)]\ ?|\bn)!                              # 5!
    | (?<=\x00)['"](?!s) | '(?=\()                      # 5'10", f'(x), but not 1980's
"""
IN_TEXT = regex.compile(rf"\x00[^\x00]*\x00 | {SIGNS}", regex.VERBOSE)
IN_FORMULA = regex.compile(IN_TEXT.pattern + IN_FORMULAS, regex.VERBOSE)
# R2-D2 has a hyphen, but x-1=0 has a minus.
IN_SUM = regex.compile(IN_FORMULA.pattern + "| -", regex.VERBOSE)
FORMULA = regex.compile(r"(?!.*(?:\p{L}{4}|\p{Lo})).*(?:[\d\p{Sm}^]|\bn!|\b[a-z]'?\()")
SUM = regex.compile(r"[\p{Sm}^(]")


def forms(text: str) -> list[str]:
    """One form or, where its numbers can be read in several ways, one for each way."""
    if WORDS.fullmatch(text):
        return [text.replace(" ", "")]
    text = SYNONYM.sub(lambda sign: SYNONYMS[sign[0]], text)
    if not CONTENT.search(text):
        return [text.replace(" ", "")]
    if len(DIGITS.findall(text)) > MOST_NUMBERS:
        return [text]
    if enclosed := ENCLOSED.fullmatch(text):
        text = enclosed[enclosed.lastindex or 0]
    text = IDLE.sub("", TIMES.sub("×", text)).strip()
    signs = IN_TEXT if not FORMULA.match(text) else IN_SUM if SUM.search(text) else IN_FORMULA
    ways = [NUMBER.sub(lambda number: _values(number[0])[0], text)]
    if DOUBTFUL.search(text):
        ways.append(NUMBER.sub(lambda number: _values(number[0])[1], text))
    return ["".join(signs.findall(way)) for way in ways]


@lru_cache
def _values(number: str) -> tuple[str, str]:
    """A number's usual value, and the other one that it may have, each between edges."""
    apart = DIGITS.sub(lambda digits: f"{EDGE}{digits[0]}{EDGE}", number)
    # 007 is a name, and 1.2.3 is three numbers.
    if number.isdigit() or PADDED.match(number) or not (values := readings(number)):
        return apart, apart
    thousands, decimal = (f"{EDGE}{value}{EDGE}" for value in (values[0], values[-1]))
    if number.replace(" ", "").isdigit():
        return thousands, apart  # 100 200
    if POINT_DECIMAL.search(number):
        return decimal, decimal  # 3.142
    if ROUND_THOUSANDS.search(number):
        return thousands, thousands  # 1,500 and 12.000
    return thousands, decimal  # 8,849 and 2.500
