from .bank import Flagged, Had
from .content import Option, Question, Quiz, Round
from .homework import Attempt, AttemptAnswer
from .media import Media, Upload
from .play import Answer, Ballot, PlayerSetup, Turn

__all__ = [
    "Answer",
    "Attempt",
    "AttemptAnswer",
    "Ballot",
    "Flagged",
    "Had",
    "Media",
    "Option",
    "PlayerSetup",
    "Question",
    "Quiz",
    "Round",
    "Turn",
    "Upload",
]
