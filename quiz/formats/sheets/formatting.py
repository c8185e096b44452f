"""Formatting within a cell: H₂O, a bold NOT, a Markdown table's code."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from quiz.rules import markup, tex
from quiz.rules.questions import Question
from quiz.rules.questions.gaps import Gaps

WRAPPERS = {"underline": ("<u>", "</u>"), "italic": ("*", "*"), "bold": ("**", "**")}


class Run(NamedTuple):
    text: str
    # ^ if it is raised, _ if it is lowered.
    script: str = ""
    looks: frozenset[str] = frozenset()


def of_runs(runs: Iterable[Run]) -> tuple[str, str, frozenset[str]]:
    """A cell's literal text, its markup if that shows more, and the looks of all of it."""
    runs = list(runs)
    shared = frozenset.intersection(*[r.looks for r in runs if r.text.strip()] or [frozenset()])
    literal = "".join(tex.script(run.script, run.text) if run.script else run.text for run in runs)
    marked = "".join(_marked(run, run.looks - shared) for run in runs)
    # Markdown cannot stress every stretch of text, and would show its stars instead.
    usable = marked != markup.escape(literal) and markup.plain(marked) == literal.strip()
    return literal, marked.strip() * usable, shared


def _marked(run: Run, looks: frozenset[str]) -> str:
    if not (core := run.text.strip()):
        return run.text
    text = markup.escape(core)
    if run.script:
        tag = "sup" if run.script == "^" else "sub"
        small = tex.script(run.script, core)
        # Unicode's own small characters need no markup, and can be typed or searched for.
        text = small if len(small) == len(core) else f"<{tag}>{text}</{tag}>"
    for look, (before, after) in WRAPPERS.items():
        if look in looks:
            text = before + text + after
    return run.text.replace(core, text, 1)


def formatted(question: Question, rich: Mapping[str, str]) -> Question:
    """The question with markup, if it uses a literal text for which `rich` has some."""
    if question.markup or isinstance(question, Gaps):
        return question
    used = []

    def convert(text: str) -> str:
        used.append(text in rich)
        return rich.get(text) or markup.escape(text)

    changed = question.reworded(convert)
    return replace(changed, markup=True) if any(used) else question
