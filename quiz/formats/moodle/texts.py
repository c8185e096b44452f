"""Moodle's texts: their formats, their languages, and the names of categories."""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from .. import rich
from ..doubts import Alternative
from ..reading import Reading

FORMATS: dict[str, Callable[[str], rich.Text]] = {
    "html": rich.from_html,
    "markdown": rich.from_markdown,
    "plain": rich.from_literal,
    "plain_text": rich.from_tex,
}
# The old filter's spans, which may hold one level of other spans, and the newer filter's braces.
TRANSLATION = re.compile(
    r"<span(?=[^<>]*multilang)[^<>]*\blang=[\"'](?P<code>[\w-]+)[^<>]*>"
    r"(?P<words>(?>(?:<span\b[^<]*</span>|(?!</?span).)*))</span>"
    r"|\{mlang +(?P<codes>[\w, -]+)\}(?P<braced>(?>(?:(?!\{mlang).)*))\{mlang\}",
    re.DOTALL | re.IGNORECASE,
)
TRANSLATIONS = re.compile(
    rf"(?:(?:{TRANSLATION.pattern})(?:\s*(?=<span|\{{mlang))?)+", TRANSLATION.flags
)
LANGUAGE = re.compile(r"\{mlang +([\w-]+)|<span(?=[^<>]*multilang)[^<>]*\blang\\?=[\"']([\w-]+)")


class Texts:
    """The texts of one file, all in the same one of its languages."""

    def __init__(self, source: str, reading: Reading) -> None:
        self._language = ""
        if "multilang" in source or "{mlang" in source:
            found = LANGUAGE.findall(html.unescape(source))
            self._choose(Counter("".join(codes).lower() for codes in found), reading)

    def read(self, text: str, format_: str) -> rich.Text:
        return FORMATS.get(format_, rich.from_unmarked)(self.translated(text))

    def translated(self, text: str) -> str:
        return TRANSLATIONS.sub(self._pick, text) if self._language else text

    def round_title(self, category: str) -> str:
        """The last step of a path like `$course$/top/Rivers`, in which `//` is a slash."""
        path = self.translated(category).strip()
        name = re.split("(?<!/)/(?!/)", path)[-1].replace("//", "/").strip()
        return "" if re.fullmatch(r"top|\$\w+\$", name) else name.replace("&&058;", ":")

    def _choose(self, counts: Counter[str], reading: Reading) -> None:
        codes = [code for code, _count in counts.most_common(20)]
        self._language = codes[0] if codes else ""
        if len(codes) > 1:
            question = _("The file is in several languages. Which one do you want?")
            alternatives = [Alternative(code, code) for code in codes]
            self._language = reading.ask("language", question, alternatives, required=False)
            message = _("The file is in several languages. Only “%(code)s” was kept.")
            reading.note(message, code=self._language)

    def _pick(self, group: re.Match[str]) -> str:
        return "".join(
            next((words[code] for code in (self._language, "other") if code in words), first)
            for words in _sets(group[0])
            for first in list(words.values())[:1]
        )


def _sets(group: str) -> Iterator[dict[str, str]]:
    """The translations of each phrase. A language that comes again begins the next phrase."""
    words: dict[str, str] = {}
    for found in TRANSLATION.finditer(group):
        codes = re.findall(r"[\w-]+", (found["code"] or found["codes"]).lower())
        if words.keys() & codes:
            yield from (words, {"": " "})
            words = {}
        words |= dict.fromkeys(codes, found["words"] or found["braced"] or "")
    yield words
