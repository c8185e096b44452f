from . import bank, content, play

__all__ = ["bank", "content", "play"]
