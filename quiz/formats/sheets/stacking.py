"""Options that each have a cell to say whether they are right: below one another, or in a row."""

import re

from quiz.rules.truths import MEANINGS

from .columns import Layout
from .headings import Column, Role, name_of
from .tables import Row

FLAGS = dict.fromkeys(["true", "yes", "y", "1", "x", "✓", "correct", "right"], True)
FLAGS |= dict.fromkeys(["false", "no", "n", "0", "", "incorrect", "wrong"], False) | MEANINGS
FLAG_HEADING = re.compile(r"(?:is ?)?(?:correct|right)(?: ?[1-9a-h])?")


def unstacked(layout: Layout) -> Layout:
    """The same questions, one to a row, with a column for each right and each wrong answer."""
    flags = [
        at
        for at, heading in enumerate(layout.header)
        if FLAG_HEADING.fullmatch(name_of(heading))
        and all(row.at(at).casefold() in FLAGS for row in layout.rows)
    ]
    roles = [column.role for column in layout.columns]
    answers = [at - 1 for at in flags if at and roles[at - 1] in (Role.KEY, Role.OPTION)]
    others = [at for at in range(len(roles)) if at not in flags + answers]
    if not flags or len(answers) < len(flags) or any(roles[at] is Role.OPTION for at in others):
        return layout
    question = roles.index(Role.QUESTION)
    groups: list[list[Row]] = []
    for row in layout.rows:
        if len(flags) == 1 and groups and row.at(question) in ("", groups[-1][0].at(question)):
            groups[-1].append(row)
        else:
            groups.append([row])
    width = len(flags) * max(map(len, groups), default=0)
    if width < 2:
        return layout
    rows = []
    for group in groups:
        listed = [(row.at(at), FLAGS[row.at(at + 1).casefold()]) for row in group for at in answers]
        key = ",".join(f"Option {n}" for n, (_text, right) in enumerate(listed, 1) if right)
        texts = [text for text, _right in listed] + [""] * (width - len(listed))
        rows.append(Row(group[0].number, [*map(group[0].at, others), key, *texts]))
    labels = [str(n) for n in range(1, width + 1)]
    return Layout(
        [*(layout.header[at] for at in others), layout.header[flags[0]], *labels],
        rows,
        [
            *(layout.columns[at] for at in others),
            Column(Role.KEY),
            *(Column(Role.OPTION, label) for label in labels),
        ],
    )
