"""What a watcher needs, beyond the steps, to see a well as its player did.

Replays store these, so fields are only ever added, at the end.
"""

from tetris.rules.messages import Step


class Moved(Step, tag="path"):
    """How piece `n` got from its spawn to where it locked."""

    n: int
    path: str


class Sides(Step, tag="sides"):
    """What stands beside a well."""

    queue: str
    """The current piece, then those after it."""
    waiting: int
    rising: int
    level: int
    pressure: int


MOTION = frozenset(kind.__struct_config__.tag for kind in (Moved, Sides))
