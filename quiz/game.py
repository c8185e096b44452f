from django.utils.translation import gettext_lazy as _

from quiz import media, missing, quota
from quiz.live import creation, events
from quiz.live.match import QuizMatch
from quiz.rules.settings import Settings
from rooms.registry import GameType, register

register(
    GameType(
        name="quiz",
        title=_("Quiz"),
        blurb=_("Questions on every phone, points for speed, and a podium at the end."),
        settings=Settings,
        match=QuizMatch,
        won_by_scoring=True,
        script="quiz/play/main.js",
        stylesheets=["quiz/play/main.css"],
        screen_stylesheets=["quiz/play/board/main.css"],
        events=events,
        urls="quiz.urls",
        prepare=creation.prepare,
        created=media.hold,
        warnings=missing.in_game,
        choices=creation.choices,
        data_channel=True,
        shows_standings=lambda settings: settings.standings != "never",
        results_template="quiz/report/links.html",
        result_columns="quiz/report/columns.html",
        links=[(_("My quizzes"), "quiz:library")],
        stored=quota.stored,
        tidy=media.tidy,
    )
)
