"""What each viewer of a pub quiz may see."""

from msgspec.structs import replace

from quiz.live import events
from quiz.live import pub_events as pub
from quiz.live.screens import Screens
from quiz.rules import sealing
from quiz.rules.phases import ANSWERING, Phase
from quiz.rules.pub import marking, rounds
from quiz.rules.pub.play import SheetPlay
from quiz.rules.scoreboard import Player
from quiz.rules.statistics import Recap
from quiz.rules.tiebreak import Tiebreak
from quiz.rules.turn import Turn
from rooms.core.ranks import ranks_of, unlisted_ties
from rooms.core.seats import Viewer

# Every phone gets the list, and a projector cannot show more.
LISTED_TEAMS = 120
WITH_QUESTIONS = ANSWERING | {Phase.MARKING, Phase.REVEAL}


class SheetScreens(Screens):
    play: SheetPlay

    def snapshot(self, viewer: Viewer) -> events.State:
        return replace(
            super().snapshot(viewer),
            sheet=self.sheet(),
            written=self.written(viewer.seat.number) if viewer.seat else None,
            jokers=self.jokers(),
            desk=self.desk() if viewer.is_host else None,
        )

    # For anyone

    def in_hand(self) -> list[int]:
        return sorted({turn.index for turn in self._asked()}.union(super().in_hand()))

    def sheet(self) -> pub.Sheet:
        play = self.play
        keys = ((turn, sealing.key_for(self._seed, turn.index)) for turn in self._asked())
        return pub.Sheet(
            phase=play.phase,
            round=play.round,
            asked=[pub.Asked(turn.number, turn.index, key.code, key.secret) for turn, key in keys],
            showing=play.pub.showing,
            unread=play.unread,
            unrevealed=len(play.unrevealed),
            point=play.settings.point,
            joker_rounds=play.joker_rounds,
            veiled=play.pub.veiled,
            break_ends=play.pub.break_ends,
            tiebreak=self._playoff(play.pub.tiebreak) if play.pub.tiebreak else None,
        )

    def jokers(self) -> pub.Jokers:
        """The seats that have played theirs on the round that is under way, or summed up."""
        play = self.play
        round_ = play.position.summarised if play.phase is Phase.SUMMARY else play.round
        seats = [seat for seat, each in play.board.players.items() if each.setup.joker == round_]
        return pub.Jokers(seats[:LISTED_TEAMS])

    def reveal(self) -> events.Reveal:
        return replace(super().reveal(), average_ms=None)

    def summary(self) -> events.Summary:
        """Nothing is timed, and a paper team's rank moves by the round, not by the question."""
        return replace(super().summary(), average_ms=None, fastest=[], climbers=[], ranks=[])

    def progress(self, *, for_host: bool) -> events.Progress:
        turn = self.play.turn
        phones = sum(player.setup.paper is None for player in self.play.board.players.values())
        return events.Progress(turn.number, len(turn.answers), phones)

    # For one table

    def written(self, seat: int) -> pub.Written:
        play, tiebreak = self.play, self.play.pub.tiebreak
        return pub.Written(
            {t.number: t.answers[seat].value for t in self._asked() if seat in t.answers},
            play.board.players[seat].setup.joker,
            play.ledger.joker_is_spent(seat),
            tiebreak.guesses.get(seat) if tiebreak else None,
        )

    def _recap(self, seat: int) -> Recap:
        return replace(super()._recap(seat), average_ms=None, ranks=[])

    # For the host

    def desk(self) -> pub.Desk:
        play, waiting = self.play, self.play.unrevealed
        setups = [player.setup for player in play.board.players.values()]
        to_mark = play.to_mark(play.round) if play.phase is Phase.MARKING else []
        return pub.Desk(
            tables=[
                pub.Table(s.seat, sum(s.seat not in t.answers for t in waiting), s.joker, s.paper)
                for s in setups
            ],
            played={each: rounds.most_in(play.ledger, each) for each in rounds.played(play.ledger)},
            ties=[pub.Tie(rank, seats) for rank, seats in play.ties.items()],
            reserve=len(play.reserve),
            near=sum(pile.near for turn in to_mark for pile in marking.piles(turn)),
        )

    def marks(self, round_: int) -> pub.Marks:
        """Only for the one screen that asks."""
        questions = [
            pub.Marked(turn.index, turn.question.shown(), turn.question.key(), marking.piles(turn))
            for turn in self.play.to_mark(round_)
        ]
        return pub.Marks(round_, questions)

    def _asked(self) -> list[Turn]:
        return self.play.sheet if self.play.phase in WITH_QUESTIONS else []

    def _phase(self, *, for_host: bool) -> Phase:
        return self.play.phase

    def _playoff(self, tiebreak: Tiebreak) -> pub.Playoff:
        board, guesses, decided = self.play.board, tiebreak.guesses, tiebreak.decided
        teams = [
            pub.Contender(
                **self._card(seat),
                guessed=seat in guesses,
                guess=guesses.get(seat) if decided else None,
                rank=board.rank(board.players[seat]),
            )
            for seat in tiebreak.seats[:LISTED_TEAMS]
        ]
        question = replace(tiebreak.question, seconds=0, points=0, nearest=True)
        return pub.Playoff(question.shown(), teams, question.answer if decided else None)

    def _standings(self) -> events.Standings | None:
        """Every team, with what it won in the latest round and how far that moved it."""
        play, board = self.play, self.play.board
        if not play.shows_ranks:
            return None
        ranked, won = board.ranked(), rounds.points_in(play.ledger, play.position.summarised)
        before = ranks_of(player.score - won[player.setup.seat] for player in ranked)
        is_first = len(rounds.played(play.ledger)) == 1

        def leader(player: Player) -> events.Leader:
            gained = won[player.setup.seat]
            moved = 0 if is_first else before[player.score - gained] - board.rank(player)
            return replace(self._leader(player), gained=gained, moved=moved)

        tied = unlisted_ties(map(board.rank, ranked), LISTED_TEAMS)
        return events.Standings([leader(player) for player in ranked[:LISTED_TEAMS]], [], tied)
