"""What the machines share: a clean database for each run, a night, and the stored results."""

import os
import sys
from itertools import count

from django.db import transaction
from django.test import Client
from hypothesis import Phase, settings
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

from night.series import POLL_MS
from rooms.models import Game
from tests.support.table import Table

LONGER = int(os.environ.get("LONGER", "1"))


class Machine(RuleBasedStateMachine):
    def __init__(self, owner):
        super().__init__()
        self.owner, self.browser = owner, Client()
        self.savepoint = transaction.savepoint()
        self.browser.force_login(owner)

    def teardown(self):
        try:
            if sys.exception() is None:
                self.finish()
        finally:
            transaction.savepoint_rollback(self.savepoint)

    def finish(self):
        """The last checks of a run that has gone well so far."""

    @classmethod
    def run(cls, owner, *, games, steps):
        # Shrinking a failure would take many minutes, and a game is short enough to read whole.
        limits = settings(
            max_examples=games * LONGER,
            stateful_step_count=steps,
            phases=[Phase.generate],
            report_multiple_bugs=False,
        )
        run_state_machine_as_test(lambda: cls(owner), settings=limits)

    def stored_winners(self, code):
        """By the API, having checked that the results page says the same."""
        winners = self.browser.get(f"/api/games/{code}/results/").json()["winners"]
        podium = self.browser.get(f"/games/{code}/").context["podium"] or {"lines": []}
        assert first(podium["lines"]) == set(winners)
        return set(winners)


class Night:
    def __init__(self, owner, guests):
        self.table = Table.create(owner, "night")
        self.host, self.guests, self.numbers = self.table.host(), {}, count(1)
        for _guest in range(guests):
            self.join()

    def join(self):
        name = f"P{next(self.numbers)}"
        self.guests[name] = self.table.join(name)

    def open(self, kind, **settings):
        """A table for the next game, and each guest's pass to it."""
        self.host.send("ADD_GAME", game=kind, settings=settings)
        self.host.send("PLAY_GAME", id=self.host.last("GAME_ADDED")["id"])
        game = Table(Game.objects.get(code=self.host.last("FORWARD")["code"]))
        forwards = {name: guest.last("FORWARD") for name, guest in self.guests.items()}
        return game, {name: forward["token"] for name, forward in forwards.items()}

    def restart(self):
        self.table.restart()
        for guest in (self.host, *self.guests.values()):
            guest.connect()

    def leaders(self):
        """As the host finds them on coming back from a game."""
        self.host.reload()
        self.table.advance(POLL_MS)
        return self.table.watch().welcome["state"]["board"]["leaders"]

    def latest_winners(self):
        return {line["name"] for line in self.leaders() if line["gain"] == 10}


def first(lines):
    """Whom a podium crowns: those in first place, if anyone has scored."""
    scored = any(line["score"] > 0 for line in lines)
    return {line["name"] for line in lines if line["rank"] == 1 and scored}
