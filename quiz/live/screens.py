"""What each viewer may see. Everything that the quiz sends is made here.

The projector needs only the code, so it sees no more than a spectator and a count.
"""

from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from quiz.live import events, seals, talk
from quiz.live.speaker import Speaker
from quiz.rules import checking, sealing, show
from quiz.rules.deck import Deck
from quiz.rules.ledger import Ledger
from quiz.rules.phases import ASKING, INTERLUDES, SUMMING_UP, Phase
from quiz.rules.play import Play
from quiz.rules.questions import TYPES
from quiz.rules.scoreboard import Player
from quiz.rules.statistics import Highlight, Recap, Statistics
from quiz.rules.timing import GRACE_MS
from quiz.rules.turn import Status, Turn
from rooms.core.room import Room
from rooms.core.rudeness import is_rude
from rooms.core.seats import Viewer

# Two, so that pictures have a whole question's time to arrive however fast the host is.
SEALED_AHEAD = 2
REVIEW_PAGE = 50
CHARTED_PLAYERS = 5

# Every phone's review asks about the same few answers.
_is_rude = lru_cache(1024)(is_rude)


class Screens:
    def __init__(self, room: Room, play: Play) -> None:
        self.room = room
        self.play = play
        self.speaker = Speaker(room, play.deck)
        self._sealed: dict[int, events.Sealed] = {}
        self._rounds = [events.Round(r.title, len(r.questions)) for r in play.deck.rounds]

    def snapshot(self, viewer: Viewer) -> events.State:
        play, phase = self.play, self.play.phase
        showing = self._showing()
        staff = viewer.is_host or viewer.projector
        return events.State(
            title=play.deck.title,
            settings=play.settings,
            phase=self._phase(for_host=viewer.is_host),
            types=list(TYPES),
            types_used=play.deck.types,
            rounds=self._rounds,
            slides=play.deck.slides,
            markup=play.deck.has_markup,
            scored=play.deck.has_points,
            sealed=[self.sealed(index) for index in self.in_hand()],
            speaker=self.speaker.present,
            open=self.opening() if showing else None,
            timer=self.timer() if showing else None,
            reveal=self.reveal() if phase is Phase.REVEAL else None,
            summary=self.summary() if phase in SUMMING_UP else None,
            interlude=self.interlude() if phase in INTERLUDES else None,
            countdown=play.countdown(),
            teams=self.teams() if play.board.team_names else None,
            me=self.me(viewer.seat.number) if viewer.seat else None,
            progress=self.progress(for_host=viewer.is_host) if staff and phase in ASKING else None,
            live=talk.live(play) if staff else None,
            host=self.host() if viewer.is_host else None,
            scores=self.scores() if viewer.is_host else None,
        )

    # For anyone

    def in_hand(self) -> list[int]:
        """The questions that every screen should hold, sealed."""
        position = self.play.position
        ahead = range(position.upcoming, min(position.upcoming + SEALED_AHEAD, len(self.play.deck)))
        current = self.play.turn.index if self._showing() else position.reading
        return list(ahead) if current is None or current in ahead else [current, *ahead]

    def may_fetch(self, index: int) -> bool:
        return index < min(self.play.position.upcoming + SEALED_AHEAD, len(self.play.deck))

    def sealed(self, index: int) -> events.Sealed:
        if index not in self._sealed:
            self._sealed[index] = seals.seal(self.play.deck, self.room.code, index)
        return self._sealed[index]

    def opening(self) -> events.Open:
        turn = self.play.turn
        key = sealing.key_for(self._seed, turn.index)
        at = round(self.play.position.timer.at, 1)
        return events.Open(turn.number, turn.index, at, key.code, key.secret)

    def timer(self) -> events.Timer:
        timer = self.play.position.timer
        return events.Timer(self.play.turn.number, timer.at, timer.added, timer.paused_at)

    def reveal(self) -> events.Reveal:
        turn = self.play.turn
        return events.Reveal(
            **asdict(_solution(turn)),
            right=turn.outcome.right,
            partly=turn.outcome.partly,
            players=turn.asked,
            average_ms=turn.outcome.average_ms,
            standings=self._standings(),
        )

    def summary(self) -> events.Summary:
        play, figures = self.play, self.statistics
        final = play.phase is Phase.FINISHED
        charted = play.board.leaders[:CHARTED_PLAYERS] if play.shows_ranks else []
        return events.Summary(
            turn=len(play.ledger.turns),
            round=len(play.deck.rounds) - 1 if final else play.position.summarised,
            final=final,
            standings=self._standings(),
            questions=len(figures.turns),
            accuracy=figures.accuracy,
            average_ms=figures.average_ms,
            hardest=figures.hardest,
            fastest=self._highlights(figures.fastest),
            streaks=self._highlights(figures.streaks),
            climbers=self._highlights(figures.climbers),
            ranks=[
                events.Course(**self._card(seat), ranks=figures.recap(seat).ranks)
                for seat in (player.setup.seat for player in charted)
            ],
            said=talk.summed_up(play) if final and not play.shows_ranks else [],
        )

    def interlude(self) -> events.Interlude:
        play = self.play
        interlude = events.Interlude(len(play.ledger.turns), play.phase, play.next_index)
        if (index := play.position.reading) is not None:
            question = play.deck.deal(index)
            interlude.prompt = show.prompt(question)
            if show.shows_picture_early(question):
                interlude.media_key = sealing.media_key(sealing.key_for(self._seed, index))
        elif play.phase is not Phase.TITLE:
            interlude.standings = self._standings()
        return interlude

    @cached_property
    def statistics(self) -> Statistics:
        """Of the round that is being summed up, or else of the whole game."""
        play, turns = self.play, self.play.ledger.turns
        if play.phase is Phase.SUMMARY:
            turns = [t for t in turns if play.deck.round_of[t.index] == play.position.summarised]
        return Statistics(turns, play.board)

    def forget(self) -> None:
        """Call when the phase or any score has changed."""
        vars(self).pop("statistics", None)

    def teams(self) -> list[events.Team]:
        board = self.play.board
        return [
            events.Team(team, name, board.team_sizes[team])
            for team, name in enumerate(board.team_names)
        ]

    def progress(self, *, for_host: bool) -> events.Progress:
        """For others the count stops with the common clock, so extra time does not show."""
        turn, timer = self.play.turn, self.play.position.timer
        answered = len(turn.answers)
        limit = turn.question.seconds * 1000
        if not for_host and limit and timer.elapsed(self.room.now) > limit + timer.added + GRACE_MS:
            answered = sum(answer.ms <= limit + timer.added for answer in turn.answers.values())
        return events.Progress(turn.number, answered, len(self.play.board.players))

    # For one player

    def me(self, seat: int) -> events.Me:
        play = self.play
        player, ranked = play.board.players[seat], play.shows_ranks
        return events.Me(
            player.score,
            player.streak,
            play.board.rank(player) if ranked else None,
            self._change(player)[0] if ranked else None,
            play.board.behind(player) if ranked else None,
            player.setup.factor,
            player.setup.team,
            _own_answer(play.turn, seat) if self._showing() else None,
            self._recap(seat) if play.phase in SUMMING_UP else None,
        )

    # For the host

    def host(self) -> events.Host:
        play, index = self.play, self.play.next_index
        upcoming = None
        if index is not None and play.phase not in (Phase.PODIUM, Phase.FINISHED):
            question = play.deck.questions[index]
            upcoming = events.Upcoming(index, question.type, question.text, question.markup)
            if play.pace.runs_alone:
                upcoming = replace(upcoming, type="", text="")
        factors = (player.setup.factor for player in play.board.players.values())
        return events.Host(
            step=play.position.step,
            phase=self._phase(for_host=True),
            can=play.moves(),
            next=play.leads_to(),
            upcoming=upcoming,
            spread=play.turn.full_spread if play.phase is Phase.REVEAL else None,
            longest_factor=max(factors, default=1),
            held=[events.Held(turn.index, len(turn.answers)) for turn in play.held],
            replay=play.phase in ASKING and play.turn.index in play.ledger.replayed(),
        )

    def scores(self) -> events.Scores:
        board = self.play.board
        rows = [
            events.ScoreRow(
                seat, p.score, board.rank(p), p.setup.adjustment, p.setup.factor, p.setup.team
            )
            for seat, p in board.players.items()
        ]
        return events.Scores(rows, board.teams())

    @cached_property
    def _seed(self) -> bytes:
        return seals.seed_of(self.room.code)

    def _showing(self) -> bool:
        return self.play.phase in ASKING or self.play.phase is Phase.REVEAL

    def _phase(self, *, for_host: bool) -> Phase:
        phase = self.play.phase
        return (
            Phase.OPEN if phase in ASKING and not (for_host and phase is Phase.CLOSING) else phase
        )

    def _standings(self) -> events.Standings | None:
        board = self.play.board
        if not (self.play.shows_ranks or self.play.phase is Phase.PODIUM):
            return None
        leaders = [self._leader(each) for each in board.leaders]
        return events.Standings(leaders, board.teams(), board.unlisted_ties)

    def _leader(self, player: Player) -> events.Leader:
        seat = player.setup.seat
        moved, gained = self._change(player)
        return events.Leader(
            **self._card(seat),
            about=self.room.seats[seat].about,
            score=player.score,
            rank=self.play.board.rank(player),
            moved=moved,
            gained=gained,
            streak=player.streak,
            team=player.setup.team,
        )

    def _change(self, player: Player) -> tuple[int, int]:
        """Places risen and points won: in the round that is summed up, or in the latest turn."""
        play = self.play
        if play.phase is Phase.SUMMARY:
            return self.statistics.news(player)
        if play.phase is Phase.REVEAL and not play.turn.counts:
            return 0, 0
        return player.moved, player.gained

    def _card(self, seat: int) -> dict[str, Any]:
        return asdict(self.room.seats[seat].card)

    def _highlights(self, best: list[Highlight]) -> list[events.Award]:
        shown = best if self.play.shows_ranks else []
        return [events.Award(**self._card(seat), value=value, tied=n) for seat, value, n in shown]

    def _recap(self, seat: int) -> Recap:
        recap = self.statistics.recap(seat)
        return recap if self.play.shows_ranks else replace(recap, ranks=[])


def review(ledger: Ledger, viewer: Viewer, offset: int) -> events.Review:
    turns = [turn for turn in ledger.turns if turn.revealed]
    entries = [
        events.Entry(
            **asdict(_solution(turn, full=viewer.is_host)),
            question=turn.question.shown(),
            answer=_own_answer(turn, viewer.seat.number) if viewer.seat else None,
        )
        for turn in turns[offset : offset + REVIEW_PAGE]
    ]
    return events.Review(offset, len(turns), entries)


def check(deck: Deck, turn: Turn) -> events.Check:
    """Only for the one screen that asks: the host's other page may be on the projector."""
    groups = checking.groups(turn, deck.questions[turn.index], _is_rude)
    key, parts = checking.key_of(turn.question)
    return events.Check(turn.index, key, len(turn.answers), groups, parts)


def _solution(turn: Turn, *, full: bool = False) -> events.Solution:
    assert turn.revealed
    return events.Solution(
        turn=turn.number,
        index=turn.index,
        key=turn.question.key(),
        explanation=turn.question.explanation,
        spread=turn.full_spread if full else turn.public_spread(_is_rude),
        void=turn.status is Status.VOID,
        answered=turn.outcome.answered,
    )


def _own_answer(turn: Turn, seat: int) -> events.Answer | None:
    """An answer is marked as soon as it arrives, but its mark is secret until the reveal."""
    if (answer := turn.answers.get(seat)) is None:
        return None
    if not turn.revealed:
        return events.Answer(answer.turn, answer.value, answer.ms)
    mark = answer.right, answer.points, answer.bonus, answer.credit, answer.parts
    return events.Answer(answer.turn, answer.value, answer.ms, *mark)
