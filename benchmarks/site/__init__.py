"""Times every page, API route and command, on a small database and on a large one."""

from .timing import run

__all__ = ["run"]
