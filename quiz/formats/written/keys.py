"""Which options a key names: by letter, by text, by both, or by number."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.rules import truths

from ..doubts import Alternative
from ..reading import Reading
from ..report import UnusableQuestion, not_an_option
from .vocabulary import AND

NAME = r"(?:(?:option|choice|letter|opción|letra|alternativa)s? )?[(\[]?(\w|[ivx]+)"
JOINER = rf"\s*(?:[,;&+/、，]\s*(?:{AND}\s+)?|(?:{AND}|or)\s+)"
LABEL = re.compile(rf"{NAME}(?:[)\]]\.?|[.:、](?!\d)|(?=[\s,;&+/，]|$))\s*", re.IGNORECASE)
JOIN = re.compile(JOINER, re.IGNORECASE)
REMARK = re.compile(r"\s*(?:$|[-–—(:;,.]|because\b|since\b)[-–—:;,.\s]*", re.IGNORECASE)
ANOTHER_LABEL = re.compile(rf"(?:^|{JOINER})\(?[a-h](?:\)|\.\s|$)", re.IGNORECASE)
# Cyrillic keyboards have letters that look like A, B, C and E.
LOOKALIKES = str.maketrans("авсе", "abce")


class Key(Struct):
    # In the order in which they were named.
    places: list[int]
    # What followed the key on its line.
    remark: str = ""


class Options(Struct):
    labels: list[str]
    texts: list[str]

    def by_text(self, key: str) -> list[int]:
        for form in (str.strip, _loosely):
            if (wanted := form(key)) in (forms := list(map(form, self.texts))):
                found = [at for at, text in enumerate(forms) if text == wanted]
                return found[:1] if len({self.texts[at] for at in found}) == 1 else []
        return []

    def by_label(self, label: str) -> int | None:
        spellings = (label.lower(), label.lower().translate(LOOKALIKES))
        return next((self.labels.index(each) for each in spellings if each in self.labels), None)

    def by_labels(self, key: str) -> list[int]:
        """A key that is nothing but labels: `B`, `(b)`, `A, C and D`, `ACD`."""
        if len(key) == 1 and key.lower() in self.labels:
            return [self.labels.index(key.lower())]
        if re.fullmatch("[A-H]{2,6}", key) and len(set(key)) == len(key):
            key = ",".join(key)
        key = re.sub("^[Bb]oth ", "", key)
        places, at = [], 0
        while found := LABEL.match(key, at):
            if (place := self.by_label(found[1])) is None:
                return []
            places.append(place)
            joined = JOIN.match(key, found.end())
            at = joined.end() if joined and joined.end() < len(key) else found.end()
        return places if at == len(key) else []


class Keys:
    """The keys of one file. Those that can be read only one way show how to read the others."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._habits: set[str] = set()

    def learn(self, key: str, options: Options) -> None:
        by_label, by_text = options.by_labels(key), options.by_text(key)
        if by_label and not by_text:
            self._habits.add("label")
        elif by_text and not by_label and not _position(key, options):
            self._habits.add("text")
        elif not by_text and _position(key, options):
            self._habits.add("position")

    def read(self, key: str, options: Options) -> Key:
        by_text = options.by_text(key)
        by_label = options.by_labels(key)
        if (by_place := by_label or _position(key, options)) and by_place != by_text:
            if by_label and not by_text:
                return Key(by_label)
            by_text = by_place if self._means_place(key, options, by_place, by_text) else by_text
            if not by_text:
                raise not_an_option(key)
        if by_text:
            return Key(by_text)
        if found := self._labels_and_texts(key, options) or _texts(key, options):
            return found
        raise not_an_option(key)

    def _means_place(self, key: str, options: Options, place: list[int], text: list[int]) -> bool:
        is_label = bool(options.by_labels(key))
        if text and self._habits == {"text"}:
            return False
        if is_label and self._habits == {"label"}:
            return True

        def example(places: list[int]) -> str:
            return f"{key} → {', '.join(options.texts[at] for at in places) or '?'}"

        alternatives = [
            Alternative("position", _("The option's letter or number"), example(place)),
            Alternative("text", _("The answer itself"), example(text)),
        ]
        guess = "position" if is_label or "position" in self._habits else "text"
        question = _("What does a key such as “%(key)s” mean?") % {"key": key[:20]}
        return self._reading.ask("keys", question, alternatives, guess=guess) == "position"

    def _labels_and_texts(self, key: str, options: Options) -> Key | None:
        """`B) Iron`, `A) Owl, C) Wren`, `B - because it rusts`."""
        places: list[int] = []
        rest = key
        while (found := LABEL.match(rest)) and (place := options.by_label(found[1])) is not None:
            rest = rest[found.end() :]
            after = _after(options.texts[place], rest.lstrip("-–—:( "))
            if after and not (REMARK.match(after) or JOIN.match(after) or after[0] != " "):
                # "Iron oxide" and "Iron is heavy" only begin as the option does.
                after = None
            if after is None and not places and _texts(key, options):
                return None
            places.append(place)
            rest = rest if after is None else after.removeprefix(")")
            joined = JOIN.match(rest)
            if joined and ANOTHER_LABEL.match(rest) is not None:
                rest = rest[joined.end() :]
                continue
            if after is None and rest:
                self._check_remark(key, found[0], rest, place, options)
            elif ANOTHER_LABEL.search(rest[:8]) or (
                joined and options.by_text(rest[joined.end() :])
            ):
                raise not_an_option(key)
            return Key(places, _unbracketed(rest.lstrip("-–—:;,. ")))
        return None

    def _check_remark(self, key: str, label: str, rest: str, place: int, options: Options) -> None:
        """The words after a label are not its option's: they explain it, or contradict it."""
        is_bare = label.strip()[-1].isalnum() and not REMARK.match(rest)
        if is_bare or re.search(r"^\w\.|\s\([b-h]\)\s", rest) or ANOTHER_LABEL.search(rest):
            raise not_an_option(key)
        words = _loosely(rest.strip("-–—:() "))
        likeness = [SequenceMatcher(None, _loosely(t), words[:300]).ratio() for t in options.texts]
        if max(likeness) > max(0.6, likeness[place]):
            message = _("The letter and the words of its answer “%(key)s” name different options.")
            raise UnusableQuestion(message, key=key)
        if likeness[place] < 0.6 and len(words.split()) < 4:
            message = _("Its answer “%(key)s” was read by its letter, though the words differ.")
            self._reading.note(message, key=key)


def truth(key: str) -> tuple[Sequence[str], int] | None:
    """If a key says true or false: both words in its language, and which of them it is."""
    # Falso is false in three languages, of which the importer's is the likeliest.
    for pair in [(_("True"), _("False")), *truths.PAIRS]:
        for place, word in enumerate(pair):
            if _loosely(key) == word.casefold():
                return pair, place
    return None


def _position(key: str, options: Options) -> list[int]:
    """A number that may count options which have letters, or no labels."""
    is_number = re.fullmatch("[1-9]", key) and int(key) <= len(options.texts)
    return [int(key) - 1] if is_number and key not in options.labels else []


def _texts(key: str, options: Options) -> Key | None:
    """`Whale and Bat`, `Iron (it rusts)`, or T for True."""
    if key.upper() in ("T", "F") and (found := options.by_text("True" if key in "Tt" else "False")):
        return Key(found)
    longest_first = sorted(enumerate(options.texts), key=lambda option: -len(option[1]))
    places: list[int] = []
    rest = key
    while True:
        matches = ((at, _after(text, rest)) for at, text in longest_first if at not in places)
        place, after = next(((at, r) for at, r in matches if r is not None), (None, None))
        if place is None or after is None:
            return None
        places.append(place)
        if not (joined := JOIN.match(after)):
            is_remark = re.match(r"\.?$|\s+[-–—(]|\.\s|\s+because\b", after)
            return Key(places, after.lstrip("-–—. ")) if is_remark else None
        rest = after[joined.end() :]


def _after(text: str, key: str) -> str | None:
    """What follows an option's text at the start of a key, if it is there as whole words."""
    text = text.strip().removesuffix(".")
    rest = key[len(text) :]
    is_there = text and key[: len(text)].casefold() == text.casefold()
    return rest if is_there and not re.match(r"\w|[.,/]\d", rest) else None


def _unbracketed(remark: str) -> str:
    return found[1] if (found := re.fullmatch(r"\(([^()]*)\)\.?", remark)) else remark


@lru_cache(1024)
def _loosely(text: str) -> str:
    return " ".join(text.strip().removesuffix(".").strip("\"“”'‘’").casefold().split())
