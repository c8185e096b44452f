"""A pace decides when questions open, close and are revealed. Marks and scores know none."""

from .auto import AutoPace
from .host import Pace
from .sheet import SheetPace

__all__ = ["PACES", "Pace"]

# By the value of the setting `pace`. Under `self` nothing opens for everyone: see `homework`.
PACES: dict[str, type[Pace]] = {"host": Pace, "auto": AutoPace, "sheet": SheetPace}
