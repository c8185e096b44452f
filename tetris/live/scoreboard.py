"""The live standings, each player's own rank, and the feed of knock-outs."""

from collections import Counter, deque
from functools import partial
from itertools import islice
from math import ceil

from msgspec import UNSET
from msgspec.structs import replace

from rooms import limits
from rooms.core.names import name_key
from rooms.core.room import Room
from rooms.core.seats import Viewer
from tetris.live import events
from tetris.live.cards import card_of
from tetris.live.events import Cut, FeedEntry, Found, Member, Rank, Standings, TeamStanding
from tetris.live.lineup import team_name
from tetris.rules.championship import Championship
from tetris.rules.contest import Knockout, OneHeat
from tetris.rules.heat import Heat
from tetris.rules.modes import LastManStanding

TOP = 10
FEED_LENGTH = 5
SHORTEST_REST = 500
# While everyone is listed, the list slows as it grows, so its bytes per second stay the same.
REST_PER_MEMBER = 20
CROWD_RANK_REST = 1000
MOST_FOUND = 20
# A search reads every name, so only the last of a burst of keystrokes is answered.
TYPING_REST = 150


def _as_scores(now: Standings, before: Standings) -> events.Scores | None:
    """The short form of the standings, if it says all that has changed."""
    if replace(before, members=now.members, alive=now.alive, teams=now.teams) != now:
        return None
    listed = {member.seat: member for member in before.members}
    scores = []
    for member in now.members:
        seat, score, lines = member.seat, member.score, member.lines
        if was := listed.get(seat):
            scores.append(events.Score(seat, score, lines))
            implied = replace(was, rank=member.rank, score=score, lines=lines)
        else:
            card = member.name, member.picture
            scores.append(events.NamedScore(seat, score, lines, *card))
            implied = Member(seat, *card, member.rank, score, lines, "playing")
        if implied != member:
            return None
    return events.Scores(scores, now.alive, now.teams)


class Scoreboard:
    def __init__(self, room: Room, contest: OneHeat | Championship) -> None:
        self.room, self.contest = room, contest
        self.feed: deque[FeedEntry] = deque(maxlen=FEED_LENGTH)
        self.unannounced = 0
        self.ranks: dict[int, Rank] = {}
        self.ranked_at = self.told_at = -float("inf")
        self.standings = self._standings(order := self.order())
        self._rank(order)

    def order(self) -> list[int]:
        seats = self.room.seats
        return [seat for seat in self.contest.order() if seat in seats]

    def knocked_out(self, knockout: Knockout) -> None:
        if seat := self.room.seats.get(knockout.seat):
            by = card_of(self.room, knockout.by).name if knockout.by else None
            self.feed.append(FeedEntry(seat.number, seat.name, knockout.reason, by))
            self.unannounced += 1

    def find(self, viewer: Viewer, name: str) -> None:
        self.room.at(
            ("find", viewer), self.room.now + TYPING_REST, partial(self._find, viewer, name)
        )

    def _find(self, viewer: Viewer, name: str) -> None:
        part, contest = name_key(name), self.contest
        matching = {
            seat.number: seat for key, seat in self.room.seats_by_name.items() if part in key
        }
        players = []
        for seat in islice(filter(None, map(matching.get, self.ranks)), MOST_FOUND):
            match = root = None
            if isinstance(contest, Championship):
                pairing = contest.pairing_of[seat.number]
                match, root = pairing.id, contest.bracket.root_for(pairing)
            players.append(Found(seat.number, seat.name, seat.picture, match, root))
        self.room.send(viewer, events.FOUND_PLAYERS, events.FoundPlayers(name, players))

    def tell(self, *, at_once: bool = False) -> None:
        room = self.room
        small = room.small
        rest = max(SHORTEST_REST, REST_PER_MEMBER * len(room.seats) if small else 0)
        if not at_once and room.now < self.told_at + rest:
            return
        self.told_at = room.now
        order = self.order()
        before, self.standings = self.standings, self._standings(order)
        if at_once or self.standings != before:
            if not at_once and (scores := _as_scores(self.standings, before)):
                room.broadcast(events.SCORES, scores)
            else:
                room.broadcast(events.STANDINGS, self.standings)
        if at_once or small or room.now >= self.ranked_at + CROWD_RANK_REST:
            changed = self._rank(order)
            for seat in order if at_once else changed:
                room.send(room.seats[seat], events.RANK, self.ranks[seat])
        if self.unannounced:
            entries = list(self.feed)[-self.unannounced :]
            room.broadcast(events.FEED, events.Feed(entries, self.unannounced - len(entries)))
            self.unannounced = 0

    def _standings(self, order: list[int]) -> Standings:
        contest, now = self.contest, int(self.room.now)
        members = []
        for rank, number in enumerate(order if len(order) <= limits.SMALL_ROOM else order[:TOP], 1):
            seat, tally = self.room.seats[number], contest.tally(number, now)
            line = (rank, tally.score, tally.lines, contest.state(number))
            member = Member(number, seat.name, seat.picture, *line)
            if isinstance(contest, OneHeat):
                member.team = contest.heat.wells[number].team or UNSET
            else:
                member.matches_won = contest.matches_won[number]
                member.games_won = contest.games_won[number]
            members.append(member)
        alive = sum(contest.state(seat) != "out" for seat in order)
        if isinstance(contest, Championship):
            return Standings(members, len(order), alive, contest.starts, None, None)
        heat, cut = contest.heat, None
        if isinstance(heat, LastManStanding) and heat.alarm is not None:
            cut = Cut(heat.on_clock(heat.alarm), heat.cut_size)
        return Standings(members, len(order), alive, heat.starts, heat.ends, cut, self.teams(heat))

    def teams(self, heat: Heat) -> list[TeamStanding]:
        """Best first, without any whose players have all been removed."""
        if not heat.teams.sizes:
            return []
        wells = [heat.wells[seat] for seat in self.room.seats]
        sizes = Counter(well.team for well in wells)
        alive = Counter(well.team for well in wells if not well.fell_among)
        scores = [(team, score) for team, score in heat.team_scores().items() if sizes[team]]
        return [
            TeamStanding(team, team_name(team), sizes[team], ceil(score), rank, alive[team])
            for rank, (team, score) in enumerate(scores, 1)
        ]

    def _rank(self, order: list[int]) -> list[int]:
        """Bring `ranks` up to date, and return the seats whose own has changed."""
        self.ranked_at = self.room.now
        alive, cut = self.standings.alive, self.standings.cut
        safe = alive - cut.count if cut else alive
        before = self.ranks
        self.ranks = {seat: Rank(n, safe < n <= alive) for n, seat in enumerate(order, 1)}
        return [seat for seat, rank in self.ranks.items() if rank != before.get(seat)]
