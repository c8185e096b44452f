from .content import Option, Question, Quiz, Round
from .media import Media, Upload

__all__ = ["Media", "Option", "Question", "Quiz", "Round", "Upload"]
