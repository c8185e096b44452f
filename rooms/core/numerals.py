"""Numbers as people type them. ui/numerals.js reads them alike, and shares the test cases."""

import re
from fractions import Fraction
from unicodedata import normalize

# Longer than any number that a person types, and short enough for any arithmetic to be quick.
MAX_LENGTH = 200
# What a float can hold.
LARGEST = 10**308

# The words for each power of ten.
_WORDS = {
    2: "hundred",
    3: "thousand k mil mille mila tausend 千 ألف الف آلاف الاف",
    4: "万 萬 만",
    5: "lakh",
    6: "million millions millionen mio millón millon millones milhão milhao milhões milhoes milione"
    " milioni 百万 مليون ملايين",
    7: "crore 千万",
    8: "億 亿 억",
    9: "billion bn milliard milliards milliarde milliarden mrd miliardo miliardi bilhão bilhao"
    " bilhões bilhoes مليار",
    12: "trillion billionen bio billón billones bilione bilioni bilião biliao biliões bilioes"
    " trilhão trilhao trilhões trilhoes",
}
SCALES = {word: power for power, words in _WORDS.items() for word in words.split()}

# Unicode's normal form would make 102 of 10², and 21/2 of 2½.
RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
VULGAR = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+")
UNSEEN = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufe0f]")
MARKS = str.maketrans(
    dict.fromkeys("‐‒–—―−˗➖", "-") | dict.fromkeys("’٬", "'") | dict.fromkeys("⁄∕", "/")
    | dict.fromkeys("،、", ",") | {"。": "."}
)  # fmt: skip

SCALED = re.compile(r"(.*?) ?([^\W\d]+)\.?")
POWER = re.compile(r"(?:(.+?) ?(?:e|[x×*·] ?10\^)|10\^)([-+]?\d{1,3})")
FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(\d+)")
PLAIN = re.compile(r"(?=.*\d)(\d*)(?:[.,٫](\d*))?")
# In threes, or in India's twos before the last three.
GROUPED = re.compile(
    r"([1-9]\d{0,2}([.,' ])(?:(?:\d{3}\2)*|(?:\d\d\2)+)\d{3})(?:(?!\2)[.,٫](\d*))?"
)


def plain_digits(text: str) -> str:
    """The text in Unicode's normal form, with ASCII digits, signs, fractions and powers."""
    if text.isascii():
        return text
    text = VULGAR.sub(lambda found: " " + normalize("NFKC", found[0]), UNSEEN.sub("", text))
    text = normalize("NFKC", RAISED.sub(r"^\g<0>", text)).translate(MARKS)
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def readings(text: str) -> list[Fraction]:
    """What a text can mean: nothing, one number, or for 12.000 the thousands and the decimal."""
    if len(text) > MAX_LENGTH:
        return []
    tidy = " ".join(plain_digits(text).lower().split())
    sign = -1 if tidy.startswith(("-", "ー")) else 1
    sizes = _unsigned(re.sub("^[-ー+] ?", "", tidy))
    return [sign * size for size in sizes if size <= LARGEST]


def whole_number(text: str) -> int | None:
    """Where only a whole number will do, 12.000 is twelve thousand."""
    return next((int(value) for value in readings(text) if value.denominator == 1), None)


def _unsigned(text: str) -> list[Fraction]:
    if power := POWER.fullmatch(text):
        # Nobody groups the digits before a power.
        return [size * Fraction(10) ** int(power[2]) for size in _amounts(power[1] or "1")[-1:]]
    if (scaled := SCALED.fullmatch(text)) and scaled[2] in SCALES:
        return [size * 10 ** SCALES[scaled[2]] for size in _amounts(scaled[1])]
    return _amounts(text)


def _amounts(text: str) -> list[Fraction]:
    if fraction := FRACTION.fullmatch(text):
        whole, above, below = map(int, fraction.groups("0"))
        return [whole + Fraction(above, below)] if below else []
    parts = []
    if grouped := GROUPED.fullmatch(text):
        parts.append((grouped[1].replace(grouped[2], ""), grouped[3]))
    if plain := PLAIN.fullmatch(text):
        parts.append((plain[1], plain[2]))
    return [Fraction(f"0{whole}.{decimals or 0}") for whole, decimals in parts]
