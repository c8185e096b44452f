"""The labels of lists that count in letters or in Roman numerals."""

from string import ascii_lowercase

ONES = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"]
ALPHABETS = {"a": ascii_lowercase, "а": "абвгдежзик"}


def written(number: int, first: str) -> str:
    """A number in the list whose first label is `first`. Past its last label, figures go on."""
    alphabet = ALPHABETS.get(first.lower(), "")
    if 0 < number <= len(alphabet):
        label = alphabet[number - 1]
    elif first.lower() == "i" and 0 < number < 100:
        label = TENS[number // 10] + ONES[number % 10]
    else:
        label = str(number)
    return label.upper() if first.isupper() else label
