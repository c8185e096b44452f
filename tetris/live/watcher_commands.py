"""What anyone may ask to see."""

from django.utils.translation import gettext_lazy as _

from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.seats import Viewer
from rooms.core.wording import filled
from tetris import limits
from tetris.live import events
from tetris.live.base import MatchBase
from tetris.live.commands import Find, ShowBracket, Watch


class WatcherCommands(MatchBase):
    @command("WATCH", Who.ANYONE)
    def watch(self, viewer: Viewer, message: Watch) -> None:
        play = self._playing()
        seats = message.seats and list(dict.fromkeys(message.seats))
        for seat in seats or ():
            self.room.seat(seat)
        if viewer.seat and not self.room.small and len(seats or ()) > limits.WATCHED_IN_A_CROWD:
            text = _("In a room this large, a player can watch %(count)d boards.")
            raise Refusal("too_many_boards", filled(text, count=limits.WATCHED_IN_A_CROWD))
        if message.featured is not None and message.featured not in (seats or ()):
            raise Refusal("no_such_seat", _("The featured seat must be one of those watched."))
        if message.duels_of:
            self.room.seat(message.duels_of)
        play.audience.choose(viewer, seats, message.featured, message.duels_of)

    @command("FIND_PLAYERS", Who.ANYONE)
    def find(self, viewer: Viewer, message: Find) -> None:
        self._playing().scoreboard.find(viewer, message.name)

    @command("SHOW_BRACKET", Who.ANYONE)
    def show_bracket(self, viewer: Viewer, message: ShowBracket) -> None:
        brackets = self._brackets()
        if message.root and message.root not in brackets.championship.bracket.pairings:
            raise Refusal("no_such_match", _("The bracket has no such match."))
        brackets.follow(viewer, message.root)
        if message.root:
            self.room.send(viewer, events.BRACKET, brackets.part(message.root))
