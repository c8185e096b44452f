"""A new quiz, made of the questions that players missed."""

from collections.abc import Iterable, Iterator

import msgspec
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import library, media
from quiz.live import report, totals
from quiz.live.played import Played
from quiz.live.report import Source
from quiz.rules import document, limits
from quiz.rules.questions import Question
from quiz.rules.statistics import accuracy
from rooms.core.percentages import SECURE, band
from rooms.models import Game
from rooms.registry import Made


def make_quiz(games: Iterable[Game], name: str, owner: User, key: str) -> Made:
    """`games` come latest first, and a question is judged by the last time that it was asked."""
    latest: dict[bytes, tuple[Question, float]] = {}
    for played in filter(None, map(Played.of, games)):
        for written, mended, share in _asked(played):
            latest.setdefault(msgspec.json.encode(written), (mended, share))
    missed = [question for question, share in latest.values() if band(share) != "high"]
    if not missed:
        message = _("Nothing was missed: every question was at least %(least)d%% right.")
        raise ValidationError({"detail": message % {"least": SECURE}})
    title = (_("Second try: %(name)s") % {"name": name})[: limits.MAX_TITLE]
    questions = msgspec.to_builtins(missed[: limits.MAX_QUESTIONS])
    try:
        file = document.parse_quiz({"title": title, "rounds": [{"questions": questions}]})
        # The games hold these, but the quiz that they came from may be gone, or someone else's.
        media.lend(file.media_ids(), owner)
        quiz = library.save_document(file, owner, key=key)
    except document.Invalid as invalid:
        raise ValidationError({"detail": invalid.problems[0].sentence(_)}) from invalid
    return Made(quiz.pk, quiz.get_absolute_url(), quiz.question_count)


def _asked(played: Played) -> Iterator[tuple[Question, Question, float]]:
    """Each question as it was written and with the host's correction, and the share right."""
    ledger = Source.read(played, [], anonymous=False).restore()
    turns = [turn for turn in report.revealed(ledger) if turn.counts]
    totals.fill(played, turns)
    for turn in turns:
        mended = written = ledger.deck.questions[turn.index]
        if turn.corrected:
            dealt = written.arranged(ledger.deck.layout(turn.index))
            mended = dealt.rekeyed(turn.question.key()).authored()
        if (share := accuracy(turn)) is not None:
            yield written, mended, share
