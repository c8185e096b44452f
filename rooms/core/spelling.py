"""Text without its case, accents and spacing: for search, sorting and headings."""

import re
import unicodedata

# Spacing, invisible marks, accents, and the optional vowel points of Hebrew and Arabic. Other
# combining marks stay: in Japanese, Hindi or Thai they make a different word.
IGNORED = re.compile(
    "[\\s\u00ad\u200b-\u200f\ufe0f\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u0655\u0670]"
)
# Accented letters that Unicode does not decompose, and the punctuation that phones substitute.
PLAIN = str.maketrans(
    dict(zip("øłđħı’‘“”‐–—−", "oldhi''\"\"----", strict=True)) | {"æ": "ae", "œ": "oe"}
)

# As Latin, Chinese and Arabic keyboards type them.
COMMAS, SEMICOLONS, COLONS, EQUALS = ",，、،", ";；؛", ":：", "=＝"


def fold(text: str) -> str:
    """The form in which two spellings of one word are equal."""
    return IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(PLAIN)
