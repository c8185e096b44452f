"""What a player sends while a game is under way."""

from django.utils.translation import gettext_lazy as _

from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.seats import Viewer
from tetris.live.base import MatchBase
from tetris.live.commands import Aim, Answer, Falling, GiveUp, Played, Ready
from tetris.rules.messages import Placement


class PlayerCommands(MatchBase):
    @command("READY", Who.PLAYER)
    def ready(self, viewer: Viewer, message: Ready) -> None:
        play, championship = self._playing(), self._brackets().championship
        seat = viewer.player.number
        if message.match in (None, championship.pairing_of[seat].id):
            championship.confirm(seat, play.now)
            play.relay()

    @command("PLACE", Who.PLAYER)
    def place(self, viewer: Viewer, message: Placement) -> None:
        if not self.room.over:
            self._playing().place(viewer.player.number, message)

    @command("PLAYED", Who.PLAYER)
    def played(self, viewer: Viewer, message: Played) -> None:
        if not self.room.over:
            self._playing().hear(viewer.player.number, message.time)

    @command("USER_GAME_OVER", Who.PLAYER)
    def give_up(self, viewer: Viewer, message: GiveUp) -> None:
        if self.room.over:
            return
        play, seat = self._playing(), viewer.player.number
        heat = play.contest.heat_of.get(seat)
        if heat and not heat.over:
            if heat.issued(message.epoch):
                if message.time is not None:
                    play.hear(seat, message.time)
                # Hearing the time can end this game, and begin the match's next.
                if not heat.over:
                    play.give_up(seat, topped_out=message.topped_out)
        elif message.epoch is None:
            play.withdraw(seat)

    @command("ANSWER", Who.PLAYER)
    def answer(self, viewer: Viewer, message: Answer) -> None:
        quiz = self._playing().quiz
        if quiz is None:
            raise Refusal("no_question", _("This game has no questions."))
        quiz.answer(viewer.player.number, message.id, message.value)

    @command("TARGET", Who.PLAYER)
    def aim(self, viewer: Viewer, message: Aim) -> None:
        if heat := self._playing().contest.heat_of.get(seat := viewer.player.number):
            heat.wells[seat].inbox.strategy = message.strategy
            self.room.changed()

    @command("FALLING", Who.PLAYER)
    def fall(self, viewer: Viewer, message: Falling) -> None:
        play, seat = self._playing(), viewer.player.number
        if (heat := play.contest.heat_of.get(seat)) and not heat.wells[seat].out:
            play.audience.fall(seat, message.piece, message.state, message.x, message.y)
