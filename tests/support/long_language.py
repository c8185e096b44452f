"""A language for tests alone: English, 40% longer, with long words. It takes German's place."""

import re
from itertools import cycle, islice
from math import ceil

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from distribution.messages import DOMAINS, catalogue

CODE = "de"
GROWTH = 0.4
LONGEST_WORD = 20
# Places, tags and entities come first, so that the words in them are passed over.
PIECE = re.compile(r"%(?:\(\w+\))?[\d.]*[a-zA-Z%]|\{\w*\}|<[^>]*>|&\w+;|(?P<word>[A-Za-z]+)")


def lengthen(text):
    """The longest words grow first, as compounds do."""
    words = [piece for piece in PIECE.finditer(text) if piece["word"]]
    wanted = ceil(GROWTH * sum(len(word[0]) + 1 for word in words))
    endings = {}
    for word in sorted(words, key=lambda word: -len(word[0])):
        more = max(0, min(wanted, len(word[0]) + 1, LONGEST_WORD - len(word[0])))
        endings[word.start()] = "".join(islice(cycle("ünstäre"), more))
        wanted -= more
    return PIECE.sub(lambda piece: piece[0] + endings.get(piece.start(), ""), text)


def environment(folder):
    """Writes its catalogues into `folder`, and gives what makes a server read them."""
    compiled = folder / CODE / "LC_MESSAGES"
    compiled.mkdir(parents=True)
    for domain in DOMAINS:
        with catalogue(CODE, domain).open("rb") as file:
            texts = read_po(file)
        for text in texts:
            if text.id:
                text.string = (*map(lengthen, text.id),) if text.pluralizable else lengthen(text.id)
        with (compiled / f"{domain}.mo").open("wb") as file:
            write_mo(file, texts)
    return {"DJANGO_SETTINGS_MODULE": "tests.support.long_settings", "TEST_CATALOGUES": str(folder)}
