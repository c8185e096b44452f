"""Ready-made quizzes. Each is an exported quiz file in this folder."""

from functools import cache
from pathlib import Path

from accounts.models import User
from quiz import library
from quiz.models import Quiz
from quiz.rules import document


@cache
def all_samples() -> dict[str, document.Quiz]:
    paths = sorted(Path(__file__).parent.glob("*.json"))
    return {path.stem: document.read_quiz(path.read_bytes()) for path in paths}


def copy_to_play(sample: document.Quiz, user: User, key: str = "") -> Quiz:
    """The user's unchanged copy, so that playing a sample again does not fill their library."""
    kept = user.quizzes.filter(title=sample.title, revision=0).first()
    if kept and library.to_document(kept).rounds == sample.rounds:
        return kept
    return library.save_document(sample, user, key=key)
