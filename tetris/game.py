from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from rooms.registry import GameType, Prepared, register
from tetris import party, quizzes
from tetris.live import events
from tetris.live.bots import NAMES, NUMBERED
from tetris.live.lineup import TEAM_NAMES
from tetris.live.match import TetrisMatch
from tetris.live.practice import PracticeConsumer
from tetris.presets import MODE_TITLES, PRESETS, TETRIS, title_of
from tetris.ranking import explain
from tetris.settings import Settings


def prepare(settings: Settings, user: User) -> Prepared:
    if settings.teams and settings.mode == "championship":
        raise ValidationError({"teams": [_("A duel or a tournament has no teams.")]})
    if settings.quiz:
        return quizzes.prepare(settings, user)
    return Prepared(title_of(settings))


register(
    GameType(
        name="tetris",
        title=TETRIS,
        own_words=[TETRIS, *MODE_TITLES, quizzes.TITLE, *TEAM_NAMES, *NAMES.values(), *NUMBERED],
        blurb=_("Race, outlast or knock out your friends, on keyboards and phones."),
        settings=Settings,
        match=TetrisMatch,
        won_by_scoring=True,
        script="tetris/main.js",
        stylesheets=["tetris/main.css"],
        presets=PRESETS,
        presets_question=_("How do you want to play?"),
        results_template="tetris/results.html",
        result_columns="tetris/columns.html",
        links=[(_("Practise alone"), "tetris:practice")],
        group_tabs=[(_("Tetris ratings"), "tetris:ratings")],
        member_tabs=[(_("Tetris rating"), "tetris:own-rating")],
        party_rounds=party.ROUNDS,
        streams=True,
        events=events,
        urls="tetris.urls",
        explain_ranks=explain,
        prepare=prepare,
        more_stylesheets=quizzes.stylesheets,
        created=quizzes.created,
        choices=quizzes.choices,
        warnings=quizzes.warnings,
        event_names={
            "HOST_GAME": "NEW_TETRIS_GAME_SESSION",
            "JOIN_GAME": "JOIN_TETRIS_GAME_SESSION",
            "DELETE_GAME": "DELETE_TETRIS_GAME_SESSION",
            "WELCOME": "TETRIS_GAME_SESSION_DATA",
            "PLAYER_JOINED": "PLAYER_JOIN_GAME_ROOM",
            "GAME_DELETED": "ALL_GAME_OVER",
            "NO_SUCH_ROOM": "INVALID_TETRIS_GAME_ROOM",
            "NAME_TAKEN": "USERNAME_TAKEN_ERROR",
            "TOO_LATE": "GAME_SESSION_STARTED",
        },
        host_plays=lambda settings: True,
        stand_in=True,
        sockets={"practice": PracticeConsumer.as_asgi()},
    )
)
