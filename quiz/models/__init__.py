from .content import Option, Question, Quiz, Round
from .media import Media, Upload
from .play import Answer, Terms, Turn

__all__ = ["Answer", "Media", "Option", "Question", "Quiz", "Round", "Terms", "Turn", "Upload"]
