"""Turns what happens in one UDP game into rows for the recorder. It never touches the database."""

from itertools import count

from django.utils import timezone

from numbergame.models import HEARTBEAT, Game, Player, Round, Submission
from numbergame.recorder import Recorder
from numbergame.rules import events
from numbergame.rules.events import Event, Fate
from numbergame.rules.game import NumberGame


class Ledger:
    """A game gets its row when its first player joins."""

    def __init__(self, rules: NumberGame, recorder: Recorder) -> None:
        self._rules = rules
        self._recorder = recorder
        self._game: Game | None = None
        self._players: dict[int, Player] = {}
        self._round = Round()
        self._positions = count(1)
        self._next_heartbeat = 0.0

    def joined(self, seat: int, name: str, address: tuple[str, int]) -> None:
        if self._game is None:
            seconds = self._rules.round_ms / 1000
            self._game = Game(round_seconds=seconds, lenient=self._rules.lenient)
            self._recorder.save(self._game)
        host, port = address
        newcomer = Player(game_id=self._game.pk, seat=seat, name=name, host=host, port=port)
        self._players.setdefault(seat, newcomer)
        self._save_player(seat)

    def submitted(self, judged: events.Judged, text: str) -> None:
        # With its parents, a row can be written even if they were deleted behind our back.
        self._recorder.save(self._round)
        self._save_player(judged.player)
        self._recorder.save(
            Submission(
                round_id=self._round.pk,
                player_id=self._players[judged.player].pk,
                position=next(self._positions),
                text=text,
                number=judged.number,
                verdict=judged.verdict,
            )
        )

    def enter(self, event: Event) -> None:
        if (game := self._game) is None:
            return
        match event:
            case events.Started():
                game.started_at = timezone.now()
            case events.RoundOpened():
                game.round = event.round
                self._round = Round(game_id=game.pk, number=event.round)
                self._recorder.save(self._round)
            case events.RoundClosed():
                self._round.ended_at = timezone.now()
                self._round.players_left = event.players_left
                self._round.numbers_left = game.numbers_left = event.numbers_left
                self._recorder.save(self._round)
            case events.Fell(seat, Fate.LEFT) if game.started_at is None:
                self._recorder.delete(self._players.pop(seat))
            case events.Fell(seat):
                self._save_player(seat)
            case events.Ended():
                game.ended_at, game.ending = timezone.now(), event.ending
                for seat in event.winners:
                    self._save_player(seat)
        self._save_game(game)

    def keep_alive(self, now: float) -> None:
        """Let the site tell a quiet game from one whose server was killed."""
        if self._game and now >= self._next_heartbeat:
            self._next_heartbeat = now + HEARTBEAT.total_seconds() * 1000
            self._save_game(self._game)

    def _save_game(self, game: Game) -> None:
        game.seen_at = timezone.now()
        self._recorder.save(game)

    def _save_player(self, seat: int) -> None:
        row, player = self._players[seat], self._rules.players[seat]
        row.score, row.fate = player.score, player.fate or ""
        self._recorder.save(row)
