"""Whole numbers in Chinese characters, which a teacher takes for their digits."""

import re

DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
PLACES = {"十": 10, "百": 100, "千": 1000}

_DIGIT = "[一二两三四五六七八九]"
_PLACE = re.compile(f"({_DIGIT}?)([十百千]?)")
# Not 一百五, which is short for 150.
BELOW_TEN_THOUSAND = re.compile(
    f"(?:{_DIGIT}千)?(?:{_DIGIT}百)?(?:零?{_DIGIT}?十)?(?:(?:零|(?<![百千])){_DIGIT})?"
)
# One digit, or a year.
SPELT_OUT = re.compile("[零〇]|[一二][零〇一二三四五六七八九]{3}")


def may_be_chinese(question: str) -> bool:
    """To those who are learning the characters, 八 is not 8."""
    return len(re.findall("[\u4e00-\u9fff]", question)) >= len(re.findall("[A-Za-z]", question))


def in_digits(text: str) -> str:
    """Empty unless the whole text is such a number."""
    if SPELT_OUT.fullmatch(text):
        return "".join(str(DIGITS[char]) for char in text)
    if not (text and BELOW_TEN_THOUSAND.fullmatch(text)):
        return ""
    parts = filter(any, _PLACE.findall(text))
    return str(sum(DIGITS.get(digit, 1) * PLACES.get(place, 1) for digit, place in parts))
