"""A class, and games for it: really played, or as the rows that a game leaves."""

from datetime import UTC, datetime, timedelta

from django.test import Client

from groups import matching
from rooms.games import lobby
from rooms.models import Game, Group, Member, Participant, Result
from tests.quiz.playing import rows_of

FIRST_DAY = datetime(2026, 9, 1, 9, tzinfo=UTC)


class School:
    def __init__(self, owner, names=("Ada", "Bob", "Cy", "Di")):
        self.owner, self.group = owner, Group.objects.create(name="7B")
        self.group.hosts.add(owner)
        self.members = {name: self.group.members.create(name=name) for name in names}
        self.teacher = Client()
        self.teacher.force_login(owner)
        self.pages, self.api = f"/groups/{self.group.pk}/", f"/api/groups/{self.group.pk}/"

    def pupil(self, name):
        client = Client()
        client.cookies[f"member-{self.group.pk}"] = self.members[name].token
        return client

    def adopt(self, party):
        """End a quiz if need be, and match its players to the members with their names."""
        game = Game.objects.get(pk=party.game.pk)
        if game.is_open:
            party.move("END")
            game.refresh_from_db()
        seats = list(matching.players(game))
        matching.match(game, self.group, matching.suggest(seats, list(Member.objects.all())))
        return game

    def stored(self, kind="tetris", *, marks=None, scores=None, details=None, **fields):
        """A finished game, a day after the last. A name that is no member's is a visitor."""
        day = FIRST_DAY + timedelta(days=self.group.games.count())
        game = lobby.create_game(self.owner, "tetris", {}, group=self.group)
        options = {"quiz": 1} if kind == "quiz" else {}
        fields = {"status": "finished", "started": day, "options": options} | fields
        Game.objects.filter(pk=game.pk).update(kind=kind, **fields)
        scores = scores or {name: round(100 * (mark or 0)) for name, mark in (marks or {}).items()}
        for seat, (name, score) in enumerate(scores.items(), 1):
            Result.objects.create(
                game=game,
                participant=Participant.objects.create(
                    game=game, seat=seat, name=name, member=self.members.get(name)
                ),
                rank=1 + sum(other > score for other in scores.values()),
                score=score,
                mark=(marks or {}).get(name),
                details=(details or {}).get(name, {}),
            )
        return Game.objects.get(pk=game.pk)

    def quiz(self, **marks):
        return self.stored("quiz", marks=marks)

    def sheet(self, query=""):
        """The CSV, as each name's other cells."""
        rows = rows_of(self.teacher.get(f"{self.api}gradebook.csv{query}"))
        return {row.pop("Name"): list(row.values()) for row in rows}

    def send(self, method, path, **data):
        return getattr(self.teacher, method)(self.api + path, data, "application/json")
