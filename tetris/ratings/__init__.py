"""A group's ratings. None is stored: they follow from its games, so they cannot fall behind."""

from tetris.ratings.bouts import ratings_of
from tetris.ratings.ladder import START

__all__ = ["START", "ratings_of"]
