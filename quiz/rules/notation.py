"""The numbers and signs in a typed answer: what is left when mere punctuation is taken out."""

from functools import lru_cache
from unicodedata import normalize

import regex

from rooms.core.numerals import SCALES, readings

# Stands on both sides of a number, so that 1 23 is not 12 3. No answer can hold it.
EDGE = "\x00"

# Reading a number is the dearest step, so a text with more of them is compared as it stands.
MOST_NUMBERS = 30

WORDS = regex.compile(r"[\p{L}\p{M} ]+")
CONTENT = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}]")

RAISED = regex.compile(r"\^?(?=[⁺⁻⁽]*[⁰¹²³⁴-⁹ⁿˣ])([⁰¹²³⁴-⁹ⁿˣ⁺⁻⁽⁾]++)(?![⁄/][₀-₉])")
BARE_POWER = regex.compile(r"[-+]?(?:\d+|\p{L})[-+]?|\(.*\)")
SMALL_FRACTION = regex.compile(r"(\d?)([¼-¾⅐-⅞])")

# Ways to type one sign on a keyboard that lacks it.
SYNONYMS = {"!=": "≠", "=/=": "≠", "<=": "≤", ">=": "≥", "+/-": "±", "+-": "±", "->": "→"}
SYNONYMS |= {"**": "^", "sqrt": "√", "♯": "#", "♭": "b", "&": " and ", "٪": "%", "''": '"'}
SYNONYM = regex.compile(r"!=|=/=|<=|>=|\+/?-|->|(?<=\w)\*\*(?=\d)|\bsqrt|[♯♭&٪]|''")
TIMES = regex.compile(r"(?<=\d ?)[*·⋅](?= ?[-+]? ?\d)")
ENCLOSED = regex.compile(r"""(?:\(([^()]+)\)|"([^"]+)"|'([^']+)')[.?]?""")
# Ways to write one thing, each with the way that is compared.
REWRITES = [
    (regex.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=\w|\)) ?\^ ?", "^"),  # x ^ 2
        (r"\^\{([^{}]+)\}", r"^(\1)"),  # x^{2}
        (r"\^\(([-+]?(?:\d+|\p{L}))\)(?!\d)", r"^\1"),  # 2^(-1)
        (r"(?<=\p{L})\^(?=\d)", ""),  # m² is typed as m2
        (r"(?<=\p{L}\d+)\^(?=\d[-+]$)", " "),  # SO₄²⁻ is typed as SO4 2-
        (r"^\+(?=[\d.,]+$)", ""),  # +5
        (r"(?<![\d:])0(?=\d:\d\d)", ""),  # 07:30
        (r"(?<=[-*])[.?]$", ""),  # A-?
        (r"(?<=\d{4}|[^\W\dx] ?\d+)!+$", ""),  # 1945! and U2! are no factorials
        (r"(?<=√ ?)\((\w+)\)", r"\1"),  # √(2)
        (r"(?<=\p{L} ?)\((\d+)\)$|\((\p{L}{3,})\)$", r" \1\2"),  # Up (2009)
        (r"(?<=\p{L}{3}\.? ?[0-3]?\d),(?=[12]\d{3}\b)", " "),  # July 4,1776
        (r"(?<![\d./-])0?(\d\d?)([./-])0?(\d\d?)\2(?=\d{4}\b)", r"\1 \3 "),  # 04.07.1776
        (r"(?<=\b\d{4})([./-])0?(\d\d?)\g<1>0?(\d\d?)\b", r" \2 \3"),  # 1776-07-04
    ]
]
LISTING_COMMA = regex.compile(r"(?<=\d) ?, ?(?=\d)")
# Stands for that comma. It is a sign, so that 3,5 can be 3, 5 without being 3 5.
AND_THEN = "∣"
CURRENCY_FIRST = regex.compile(r"(?<!\x00 ?)(\p{Sc}) ?(-?\x00[^\x00]*\x00)")

NUMBER = regex.compile(
    r"""
      (?<![\w.,^])\d+(?:[.,]\d+)?(?:e|\ ?[x×]\ ?10\^)[-+]?\d\d?(?![.,]?\d)    # 6.02 x 10^23
    | (?: (?<![\d^]|/\ ?|\d[.,])(?:\d++\ )?\d++\ ?/\ ?\d++(?!\ ?/|\^|[.,]\d)   # 2 1/3, not 4/7/76
        | [1-9]\d{0,2}(?:[ ']\d{3}(?!\d))+(?:[.,٫]\d+)?                        # 1 000
        | (?:(?<![\w.,)])[.,])?\d+(?:[.,٫]\d+)*
      ) (?:\ ?\L<scales>(?!\p{Latin}))?
    """,
    regex.VERBOSE,
    scales=SCALES.keys() - {"k"},  # 4K is a name.
)
DIGITS = regex.compile(r"\d+")
PADDED = regex.compile(r"0\d")
DOUBTFUL = regex.compile(r"\d[., ]\d{3}")
POINT_DECIMAL = regex.compile(r"\.\d\d[1-9]")
ROUND_THOUSANDS = regex.compile(r",\d\d0|\.000")

# Mathematics, money, emoji and the like always count. Punctuation counts only in these places.
SIGNS = r"""
      [\p{L}\p{M}\p{N}\p{Sm}\p{Sc}\p{So}\p{Co}\p{Cn}\#%‰‱@§^]+
    | (?<=\x00\ ?[\p{Sc}%°]?\ ?)[-:](?=\ ?-?\x00)       # 3:15, 1939-1945
    | (?<![\p{L}\p{M}\x00])-(?=[\x00√∞\p{Sc}])          # -5, but not Catch-22
    | ^-(?=\ ?(?:\x00|\p{L}\b))                         # -x
    | -(?=\ ?(?:(?:sin|cos|tan|log|ln)[ (]?(?:[xθ]\b|\x00)|pi$))
    | (?<=\x00|\b[a-z]{1,2})-+$                         # O-, Cl-, i--
    | (?<=^[a-z])[*'"]$                                 # A*, y'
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
FORMULA = regex.compile(r"(?!.*(?:\p{L}{4}|\p{Lo})).*(?:[\d\p{Sm}^]|\bn!|\b[a-z]'? ?\()")
SUM = regex.compile(
    r"""
      [\p{Sm}^(]
    | \d\ ?[a-z]{1,2}\ ?-\ ?(?:\d|[a-z](?!\p{L}))       # 2a-b, but not 3D-TV
    | -\ ?\d*[xyn](?!\p{L})                             # 2-x, but not 3-D
    | \b[xyn]\ ?-\ ?\d\b                                # x-1, but not X-15
    """,
    regex.VERBOSE,
)


def on_one_line(text: str) -> str:
    """Powers and fractions as any keyboard can type them: x² is x^2, and 1½ is 1 1/2."""
    if text.isascii():
        return text
    # A Mac's key for the circumflex types this one.
    text = RAISED.sub(_power, text.replace("ˆ", "^"))
    return SMALL_FRACTION.sub(_fraction, text)


def _power(raised: regex.Match[str]) -> str:
    power = normalize("NFKC", raised[1]).replace("−", "-")
    runs_on = raised.string[raised.end() :][:1].isdecimal()  # 2³5 is not 2^35
    return f"^{power}" if BARE_POWER.fullmatch(power) and not runs_on else f"^({power})"


def _fraction(small: regex.Match[str]) -> str:
    return f"{small[1]} {normalize('NFKC', small[2])}".lstrip().replace("⁄", "/")


def forms(text: str) -> list[str]:
    """One form, or two where its numbers can be read in another way."""
    if WORDS.fullmatch(text):
        return [text.replace(" ", "")]
    text = TIMES.sub("×", SYNONYM.sub(lambda sign: SYNONYMS[sign[0]], text))
    if not CONTENT.search(text):
        return [text.replace(" ", "")]
    if len(DIGITS.findall(text)) > MOST_NUMBERS:
        return [text]
    if enclosed := ENCLOSED.fullmatch(text):
        text = enclosed[enclosed.lastindex or 0]
    is_sum = SUM.search(text)
    for pattern, replacement in REWRITES:
        text = pattern.sub(replacement, text)
    signs = IN_TEXT if not FORMULA.match(text) else IN_SUM if is_sum else IN_FORMULA
    usual = _valued(text, 0)
    other = _valued(text, 1) if DOUBTFUL.search(text) else usual
    if other == usual and LISTING_COMMA.search(text):
        other = _valued(LISTING_COMMA.sub(AND_THEN, text), 0)
    # Nothing tells the x of 4x4 from that of 3x2, as 3x² is typed.
    return ["".join(signs.findall(way)).replace("×", "x") for way in dict.fromkeys([usual, other])]


def _valued(text: str, way: int) -> str:
    valued = NUMBER.sub(lambda number: _values(number[0])[way], text.strip())
    return CURRENCY_FIRST.sub(r"\2\1", valued)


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
