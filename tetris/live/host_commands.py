"""Arranging a game: bots, teams, handicaps and seeds in the lobby, and deciding a match."""

from django.utils.translation import gettext_lazy as _

from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.protocol import Nothing
from rooms.core.seats import Viewer
from rooms.core.wording import filled
from tetris import limits
from tetris.live.base import MatchBase
from tetris.live.commands import AddBots, ChooseTeam, Decide, SetHandicap, SetSeeds, SetTeam


class HostCommands(MatchBase):
    @command("ADD_BOTS", Who.IN_CHARGE)
    def add_bots(self, viewer: Viewer, message: AddBots) -> None:
        self._check_lobby()
        self._check_space(message.count)
        if len(self.lineup.choices.bots) + message.count > limits.BOTS:
            text = filled(_("A game can have %(count)d bots."), count=limits.BOTS)
            raise Refusal("too_many_bots", text)
        for _bot in range(message.count):
            seat = self.lineup.add_bot(message.strength)
            if message.knowledge is not None:
                self.lineup.choices.knowledge[seat.number] = message.knowledge

    @command("CHOOSE_TEAM", Who.PLAYER)
    def choose_team(self, viewer: Viewer, message: ChooseTeam) -> None:
        self._check_team(message.team)
        if not self.settings.choose_teams:
            raise Refusal("teams_fixed", _("The host chooses the teams in this game."))
        self.lineup.choices.teams[viewer.player.number] = message.team
        self.lineup.changed()

    @command("SET_TEAM", Who.IN_CHARGE)
    def set_team(self, viewer: Viewer, message: SetTeam) -> None:
        self._check_team(message.team)
        seat = self.room.seat(message.seat)
        self.lineup.choices.teams[seat.number] = message.team
        self.lineup.changed()

    @command("BALANCE_TEAMS", Who.IN_CHARGE)
    def balance_teams(self, viewer: Viewer, message: Nothing) -> None:
        self._check_team(1)
        self.lineup.choices.teams.clear()
        self.lineup.changed()

    # A stand-in is a player, who could favour themselves.

    @command("SET_HANDICAP", Who.HOST)
    def set_handicap(self, viewer: Viewer, message: SetHandicap) -> None:
        self._check_lobby()
        seat, handicaps = self.room.seat(message.seat), self.lineup.choices.handicaps
        if message.handicap is None:
            handicaps.pop(seat.number, None)
        else:
            handicaps[seat.number] = message.handicap
        self.lineup.changed()

    @command("SET_SEEDS", Who.HOST)
    def set_seeds(self, viewer: Viewer, message: SetSeeds) -> None:
        self._check_lobby()
        if self.settings.mode != "championship" or self.settings.seeding != "manual":
            raise Refusal("not_seeded_by_hand", _("This game is not seeded by hand."))
        seats = [self.room.seat(seat).number for seat in message.seats]
        self.lineup.choices.seeds = list(dict.fromkeys(seats))
        self.lineup.changed()

    @command("DECIDE_MATCH", Who.IN_CHARGE)
    def decide(self, viewer: Viewer, message: Decide) -> None:
        play, championship = self._playing(), self._brackets().championship
        pairing = championship.bracket.pairings.get(message.match)
        if pairing is None or pairing.how or len(pairing.seats) < 2 or self.room.over:
            raise Refusal("out_of_turn", _("That match is not waiting for a result."))
        if message.winner not in pairing.seats:
            raise Refusal("no_such_seat", _("That player is not in that match."))
        if not viewer.is_host and viewer.seat and viewer.seat.number in pairing.seats:
            raise Refusal("forbidden", _("You cannot decide your own match."))
        championship.decide(pairing, message.winner, "decided", play.now)
        play.relay()
        self.room.commit()

    def _check_team(self, team: int) -> None:
        self._check_lobby()
        if team > self.settings.teams:
            raise Refusal("no_such_team", _("This game has no such team."))
