"""The words for true and false."""

from collections.abc import Iterable

# Each pair is true, then false. A viewer sees these in their own language.
TRANSLATED = [
    ("True", "False"),
    ("Wahr", "Falsch"),
    ("Richtig", "Falsch"),
    ("Vrai", "Faux"),
    ("Verdadero", "Falso"),
    ("Cierto", "Falso"),
    ("Verdadeiro", "Falso"),
    ("Vero", "Falso"),
    ("正确", "错误"),
    ("对", "错"),
    ("صحيح", "خطأ"),
    ("صح", "خطأ"),
    ("صواب", "خطأ"),
    ("صحيح", "خاطئ"),
]
# These stay as they are, or a Dutch quiz would have English options on a Dutch phone.
PAIRS = [
    *TRANSLATED,
    ("Waar", "Onwaar"),
    ("Prawda", "Fałsz"),
    ("Doğru", "Yanlış"),
    ("Benar", "Salah"),
    ("Đúng", "Sai"),
    ("Верно", "Неверно"),
]
MEANINGS = {word.casefold(): not n for pair in TRANSLATED for n, word in enumerate(pair)}


def meaning(word: str) -> bool | None:
    return MEANINGS.get(word.strip().casefold())


def place_of_true(options: Iterable[str]) -> int | None:
    """If the options are just a word for true and one for false."""
    meanings = list(map(meaning, options))
    return meanings.index(True) if meanings in ([True, False], [False, True]) else None
