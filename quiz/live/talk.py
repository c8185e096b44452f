"""What the room has said, as each screen gets it: growing, to be moderated, and summed up."""

from collections import Counter

from quiz.live import commands, events
from quiz.rules.opinions import Entries
from quiz.rules.phases import ANSWERING, Phase
from quiz.rules.play import Play
from quiz.rules.questions.written import Written
from quiz.rules.turn import Status, Turn

# Twenty screens of cards. The report has the rest.
WALL_CARDS = 240
# Every phone is sent the summary. The results page has the rest.
SUMMED_UP = 24


def is_live(play: Play) -> bool:
    return play.phase in (*ANSWERING, Phase.REVEAL) and not play.turn.question.scored


def live(play: Play) -> events.Live | None:
    """For hosts and projectors, and so with nothing that the room may not see."""
    if not is_live(play):
        return None
    turn, opinions = play.turn, play.turn.opinions
    if play.phase is not Phase.REVEAL:
        if not play.shows_live:
            return events.Live(turn.number, 0, None)
        return events.Live(turn.number, opinions.answered, opinions.so_far())
    if isinstance(opinions, Entries) and opinions.question.in_turn:
        return events.Live(turn.number, opinions.answered, opinions.leading(WALL_CARDS))
    return events.Live(turn.number, opinions.answered, opinions.spread())


def entries(turn: Turn, asked: commands.ListEntries) -> events.Entries:
    """Only for the one screen that asks: the host's other page may be on the projector."""
    opinions = turn.opinions
    assert isinstance(opinions, Entries)
    ranked, sought = opinions.ranked(), asked.search.strip().casefold()
    found = [
        entry
        for entry in ranked
        if entry.standing == asked.standing and (not sought or sought in entry.text.casefold())
    ]
    totals = Counter(entry.standing for entry in ranked)
    return events.Entries(
        index=turn.index,
        standing=asked.standing,
        entries=[events.Remark(e.id, e.text, e.count, e.rude) for e in found[: asked.most]],
        found=len(found),
        shown=totals["shown"],
        waiting=totals["waiting"],
        hidden=totals["hidden"],
    )


def summed_up(play: Play) -> list[events.Said]:
    """What stands on the last screen of a game that has no podium."""
    closed = (turn for turn in play.ledger.turns if turn.status is Status.CLOSED and turn.revealed)
    turns = [turn for turn in closed if not turn.question.scored and turn.opinions.answered]
    return [_said(turn) for turn in sorted(turns, key=lambda turn: turn.index)[:SUMMED_UP]]


def _said(turn: Turn) -> events.Said:
    question = turn.question
    most = question.in_summary if isinstance(question, Written) else None
    return events.Said(
        turn.index, question.shown(), turn.opinions.answered, turn.full_spread[:most]
    )
