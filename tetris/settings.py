"""What the host of a game chooses, and the contest that it describes."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rooms.core import draws
from rooms.core.draws import gettext_noop
from tetris import limits
from tetris.rules.championship import Championship, Format, Game
from tetris.rules.contest import OneHeat
from tetris.rules.knockout import LastStanding
from tetris.rules.modes import LastManStanding, ScoreRace, TimeTrial

Mode = Literal["straight", "last_man_standing", "championship"]
MODES: dict[Mode, str] = {
    "straight": gettext_noop("Everyone at once"),
    "last_man_standing": gettext_noop("Survival: the lowest scores are cut"),
    "championship": gettext_noop("One against one: a duel or a tournament"),
}
RACES = ["straight", "championship"]
TOGETHER = ["straight", "last_man_standing"]
IN_BRACKETS = {"mode": ["championship"]}
A_DUEL = {"max_players": [2]}
# The API counts a match's games as it always has, and people read how many they must win.
LENGTHS = {
    1: gettext_noop("One game"),
    3: gettext_noop("First to 2"),
    5: gettext_noop("First to 3"),
    7: gettext_noop("First to 4"),
    9: gettext_noop("First to 5"),
    11: gettext_noop("First to 6"),
    13: gettext_noop("First to 7"),
}


class Settings(Struct, frozen=True):
    mode: Annotated[Mode, Meta(title=gettext_noop("Mode"), extra={"labels": MODES})] = "straight"
    goal: Annotated[
        Literal["score", "time", "knockout"],
        Meta(
            title=gettext_noop("The winner is"),
            extra={
                "when": {"mode": RACES},
                "labels": {
                    "score": gettext_noop("First to the target score"),
                    "time": gettext_noop("Highest score when time is up"),
                    "knockout": gettext_noop("The last one standing, with attacks"),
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
            extra={"when": {"mode": RACES, "goal": ["score", "time"]}},
        ),
    ] = 180
    margin_seconds: Annotated[
        int,
        Meta(
            ge=1,
            le=600,
            title=gettext_noop("Seconds before garbage grows"),
            description=gettext_noop("From then on it grows until somebody falls."),
            extra={"when": {"mode": RACES, "goal": ["knockout"]}},
        ),
    ] = 90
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
    bracket: Annotated[
        Format,
        Meta(
            title=gettext_noop("Bracket"),
            extra={
                "when": IN_BRACKETS,
                "unless": A_DUEL,
                "upfront": True,
                "labels": {
                    "single": gettext_noop("Single elimination: lose once and you are out"),
                    "double": gettext_noop("Double elimination: lose twice and you are out"),
                    "round_robin": gettext_noop("Round robin: everyone plays everyone"),
                },
            },
        ),
    ] = "single"
    best_of: Annotated[
        Literal[1, 3, 5, 7, 9, 11, 13],
        Meta(
            title=gettext_noop("Each match"),
            extra={"when": IN_BRACKETS, "upfront": True, "labels": LENGTHS},
        ),
    ] = 1
    final_best_of: Annotated[
        Literal[0, 1, 3, 5, 7, 9, 11, 13],
        Meta(
            title=gettext_noop("The final"),
            description=gettext_noop("It is never shorter than the other matches."),
            extra={
                "when": {**IN_BRACKETS, "bracket": ["single", "double"]},
                "unless": A_DUEL,
                "labels": {0: gettext_noop("Like the other matches"), **LENGTHS},
            },
        ),
    ] = 0
    seeding: Annotated[
        Literal["random", "rating", "manual"],
        Meta(
            title=gettext_noop("Seeding"),
            description=gettext_noop("The best seeds meet last. Ratings come from a group."),
            extra={
                "when": IN_BRACKETS,
                "unless": A_DUEL,
                "labels": {
                    "random": gettext_noop("Random"),
                    "rating": gettext_noop("By rating"),
                    "manual": gettext_noop("By hand, in the lobby"),
                },
            },
        ),
    ] = "random"
    ready_seconds: Annotated[
        int,
        Meta(
            ge=0,
            le=600,
            title=gettext_noop("Seconds to get ready for a match"),
            description=gettext_noop(
                "It starts sooner if both are ready. With 0, nobody is asked."
            ),
            extra={"when": IN_BRACKETS},
        ),
    ] = 0
    teams: Annotated[
        Literal[0, 2, 3, 4],
        Meta(
            title=gettext_noop("Teams"),
            extra={"when": {"mode": TOGETHER}, "labels": {0: gettext_noop("No teams")}},
        ),
    ] = 0
    choose_teams: Annotated[
        bool,
        Meta(
            title=gettext_noop("Players may choose their team"),
            description=gettext_noop("Everyone else is placed so that the teams are even."),
            extra={"when": {"mode": TOGETHER, "teams": [2, 3, 4]}},
        ),
    ] = True
    auto_handicaps: Annotated[
        bool,
        Meta(
            title=gettext_noop("Automatic handicaps"),
            description=gettext_noop(
                "By a group's ratings, so that beginners have a chance. "
                "You can also set anyone's handicap in the lobby."
            ),
        ),
    ] = False
    attacks: Annotated[
        bool,
        Meta(
            title=gettext_noop("Attacks"),
            description=gettext_noop(
                "Clearing lines sends garbage to an opponent. "
                "When the last one standing wins, it always does."
            ),
        ),
    ] = False
    max_players: Annotated[
        int,
        Meta(
            ge=2,
            le=limits.PLAYERS,
            title=gettext_noop("Most players"),
            description=gettext_noop(
                "Survival starts by itself when this many have joined. "
                "A tournament takes 1,024 at most, and a round robin 64."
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
            extra={"when": IN_BRACKETS, "advanced": True},
        ),
    ] = 30
    quiz: Annotated[
        int,
        Meta(
            ge=draws.DRAWN,
            le=2**53,
            title=gettext_noop("Questions from"),
            description=gettext_noop("With a quiz, each well stops every few pieces to ask."),
            extra={"upfront": True},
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
            description=gettext_noop("With a quiz. After a wrong answer, the next comes sooner."),
            extra={"advanced": True},
        ),
    ] = 5

    @property
    def capacity(self) -> int:
        if self.mode != "championship":
            return self.max_players
        most = limits.ROUND_ROBIN if self.bracket == "round_robin" else limits.BRACKET
        return min(self.max_players, most)

    @property
    def is_knockout(self) -> bool:
        return self.goal == "knockout" and self.mode != "last_man_standing"

    def contest(self, seed: int, starts: int) -> OneHeat | Championship:
        if self.mode == "last_man_standing":
            interval = self.cut_seconds * 1000
            return OneHeat(LastManStanding(1, seed, starts, interval=interval, **self._wells()))
        if self.mode == "straight":
            return OneHeat(self._game(seed, starts))
        return Championship(
            self._game(seed, starts),
            self.best_of,
            self.grace_seconds * 1000,
            self.bracket,
            self.final_best_of,
            self.ready_seconds * 1000,
        )

    def _game(self, seed: int, starts: int) -> Game:
        wells, duration = self._wells(), self.seconds * 1000
        if self.goal == "knockout":
            margin = self.margin_seconds * 1000
            return LastStanding(1, seed, starts, margin=margin, **wells)
        if self.goal == "time":
            return TimeTrial(1, seed, starts, duration, **wells)
        return ScoreRace(1, seed, starts, duration, target=self.target_score, **wells)

    def _wells(self) -> dict[str, Any]:
        return {
            "level": self.level,
            "attacks": self.attacks or self.is_knockout,
            "quiz_pieces": self.quiz_pieces if self.quiz else 0,
        }
