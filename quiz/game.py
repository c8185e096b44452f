from django.utils.translation import gettext_lazy as _

from quiz import media, party, quota
from quiz.live import creation, events, lending, missed, report, storage
from quiz.live.homework.match import HomeworkMatch
from quiz.live.homework.storage import marks_so_far
from quiz.live.match import QuizMatch
from quiz.presets import PRESETS
from quiz.rules.paces import PACES
from quiz.rules.settings import Settings
from rooms.registry import YOUR_NAME, GameType, Lender, Marking, register


def tidy() -> None:
    storage.forget_abandoned_voters()
    media.tidy()


register(
    GameType(
        name="quiz",
        title=_("Quiz"),
        blurb=_("Questions on every phone, points for speed, and a podium at the end."),
        settings=Settings,
        presets=PRESETS,
        match=QuizMatch,
        variants={HomeworkMatch: lambda settings: settings.is_homework},
        waits_for_members=lambda settings: settings.is_homework,
        other_title=lambda options: _("Homework") if options.get("pace") == "self" else "",
        member_template="quiz/homework/member.html",
        host_plays=lambda settings: not settings.is_homework and PACES[settings.pace].runs_alone,
        nameless=lambda settings: settings.nameless,
        is_scored=report.is_scored,
        point=lambda settings: settings.point,
        won_by_scoring=True,
        script="quiz/play/main.js",
        stylesheets=["quiz/play/main.css"],
        screen_stylesheets=["quiz/play/board/main.css"],
        more_stylesheets=lambda settings: ["quiz/play/pub/pub.css"] if settings.has_sheets else [],
        name_label=lambda settings: _("Team name") if settings.teams == "shared" else YOUR_NAME,
        bot_label=_("On paper"),
        party_rounds=party.ROUNDS,
        bots_are_people=True,
        events=events,
        urls="quiz.urls",
        prepare=creation.prepare,
        created=media.hold,
        warnings=creation.warnings,
        choices=creation.choices,
        data_channel=True,
        shows_standings=lambda settings: settings.standings != "never",
        results_template="quiz/report/links.html",
        result_columns="quiz/report/columns.html",
        marking=Marking("quiz:report", "quiz:answers", missed.make_quiz, marks_so_far),
        links=[(_("My quizzes"), "quiz:library"), (_("Question bank"), "quiz:bank")],
        stored=quota.stored,
        lends=Lender(
            choices=creation.choices,
            warnings=creation.warnings,
            prepare=lending.prepare,
            created=media.hold,
            open=lending.LentQuestions,
            store=storage.save,
            script="quiz/play/main.js",
            stylesheet="quiz/play/alone/lent.css",
        ),
        tidy=tidy,
    )
)
