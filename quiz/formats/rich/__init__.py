"""Other people's formatted text, as our markup.

A reader builds each question from markup, and `settled` makes it literal if it has no formatting.
"""

from .html import from_html, from_unmarked, has_html
from .markdown import from_markdown
from .runs import Link, Text, from_literal, from_tex
from .settling import GAP, literal, settled

__all__ = [
    "GAP",
    "Link",
    "Text",
    "from_html",
    "from_literal",
    "from_markdown",
    "from_tex",
    "from_unmarked",
    "has_html",
    "literal",
    "settled",
]
