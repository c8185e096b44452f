"""What the host of a game chooses, and the contest that it describes."""

from typing import Annotated, Literal

from django.utils.translation import gettext_noop
from msgspec import Meta, Struct

from rooms.core import draws
from tetris import limits
from tetris.rules.championship import Championship
from tetris.rules.contest import OneHeat
from tetris.rules.modes import LastManStanding, ScoreRace, TimeTrial

Mode = Literal["straight", "last_man_standing", "championship"]
MODES: dict[Mode, str] = {
    "straight": gettext_noop("Straight"),
    "last_man_standing": gettext_noop("Last man standing"),
    "championship": gettext_noop("Championship"),
}
RACES = ["straight", "championship"]


class Settings(Struct, frozen=True):
    mode: Annotated[Mode, Meta(title=gettext_noop("Mode"), extra={"labels": MODES})] = "straight"
    goal: Annotated[
        Literal["score", "time"],
        Meta(
            title=gettext_noop("The winner is"),
            extra={
                "when": {"mode": RACES},
                "labels": {
                    "score": gettext_noop("First to the target score"),
                    "time": gettext_noop("Highest score when time is up"),
                },
            },
        ),
    ] = "score"
    target_score: Annotated[
        int,
        Meta(
            ge=10,
            le=10_000_000,
            title=gettext_noop("Target score"),
            extra={"when": {"mode": RACES, "goal": ["score"]}},
        ),
    ] = 10_000
    seconds: Annotated[
        int,
        Meta(
            ge=1,
            le=3600,
            title=gettext_noop("Time limit in seconds"),
            extra={"when": {"mode": RACES}},
        ),
    ] = 180
    cut_seconds: Annotated[
        int,
        Meta(
            ge=1,
            le=600,
            title=gettext_noop("Seconds between cuts"),
            description=gettext_noop("At each cut, the lowest scores are out."),
            extra={"when": {"mode": ["last_man_standing"]}},
        ),
    ] = 30
    best_of: Annotated[
        Literal[1, 3, 5],
        Meta(title=gettext_noop("Best of"), extra={"when": {"mode": ["championship"]}}),
    ] = 1
    attacks: Annotated[
        bool,
        Meta(
            title=gettext_noop("Attacks"),
            description=gettext_noop("Clearing lines sends garbage to an opponent."),
        ),
    ] = False
    max_players: Annotated[
        int,
        Meta(
            ge=2,
            le=limits.PLAYERS,
            title=gettext_noop("Most players"),
            description=gettext_noop(
                "Last man standing starts by itself when this many have joined. "
                "A championship takes 1,024 at most."
            ),
            extra={"suggest": {"mode": {"last_man_standing": 20}}},
        ),
    ] = limits.PLAYERS
    level: Annotated[
        int,
        Meta(
            ge=1,
            le=limits.START_LEVEL,
            title=gettext_noop("Starting speed"),
            extra={"advanced": True},
        ),
    ] = 1
    grace_seconds: Annotated[
        int,
        Meta(
            ge=1,
            le=600,
            title=gettext_noop("Seconds of absence that forfeit a match"),
            extra={"when": {"mode": ["championship"]}, "advanced": True},
        ),
    ] = 30
    quiz: Annotated[
        int,
        Meta(
            ge=draws.DRAWN,
            le=2**53,
            title=gettext_noop("Questions from"),
            description=gettext_noop("With a quiz, each well stops every few pieces to ask."),
            extra={"basic": True},
        ),
    ] = 0
    draw_topics: draws.DrawTopics = ""
    draw_level: draws.DrawLevel = "mixed"
    draw_questions: draws.DrawQuestions = draws.USUAL_QUESTIONS
    draw_language: draws.DrawLanguage = ""
    quiz_pieces: Annotated[
        int,
        Meta(
            ge=2,
            le=30,
            title=gettext_noop("Pieces between questions"),
            description=gettext_noop("After a wrong answer, the next comes twice as soon."),
            extra={"unless": {"quiz": [0]}, "advanced": True},
        ),
    ] = 6

    @property
    def capacity(self) -> int:
        most = limits.BRACKET if self.mode == "championship" else limits.PLAYERS
        return min(self.max_players, most)

    def contest(self, seed: int, starts: int) -> OneHeat | Championship:
        level, attacks = self.level, self.attacks
        if self.mode == "last_man_standing":
            interval = self.cut_seconds * 1000
            return OneHeat(
                LastManStanding(1, seed, starts, level=level, attacks=attacks, interval=interval)
            )
        duration, target = self.seconds * 1000, self.target_score
        heat = (
            ScoreRace(1, seed, starts, duration, level=level, attacks=attacks, target=target)
            if self.goal == "score"
            else TimeTrial(1, seed, starts, duration, level=level, attacks=attacks)
        )
        if self.mode == "straight":
            return OneHeat(heat)
        return Championship(heat, self.best_of, self.grace_seconds * 1000)
