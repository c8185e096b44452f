from dataclasses import dataclass


@dataclass(frozen=True)
class Size:
    # Past games, each with 90 answers.
    games: int
    # In the largest quiz, Tetris game and night, and the questions of that quiz.
    players: int
    questions: int
    # Of all else: accounts, quizzes, heats and games over UDP.
    rows: int


SIZES = {
    "small": Size(games=10, players=30, questions=10, rows=5),
    "large": Size(games=10_000, players=5_000, questions=20, rows=300),
}
