from .content import Option, Question, Quiz, Round
from .media import Media, Upload
from .play import Answer, PlayerSetup, Turn

__all__ = [
    "Answer",
    "Media",
    "Option",
    "PlayerSetup",
    "Question",
    "Quiz",
    "Round",
    "Turn",
    "Upload",
]
