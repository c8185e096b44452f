from . import content, play

__all__ = ["content", "play"]
