"""The five kinds of people who can reach the site, and requests that leave nothing behind."""

from copy import deepcopy

from django.db import transaction
from django.test import Client

from accounts.models import User
from rooms.core import tokens
from rooms.games import guesses

ROLES = ("stranger", "guest", "other", "owner", "staff")


class Visitor:
    """A guest has seat 1 in the world's games and is a member. The other user has nothing."""

    def __init__(self, world, role):
        client = Client(raise_request_exception=False)
        self.seats = {}
        self.member_token = world.member.token if role == "guest" else ""
        if role == "guest":
            for game in (world.quiz_game, world.tetris, world.championship, world.night):
                self.seats[game.code] = tokens.sign(tokens.SeatToken(game.code, 1))
        elif role == "other":
            client.force_login(User.objects.create_user("other"))
        elif role != "stranger":
            client.force_login(getattr(world, role))
        self.client, self.cookies = client, client.cookies

    def ask(self, method, path, **options):
        self.client.cookies = deepcopy(self.cookies)
        guesses._misses.clear()
        token = next((token for code, token in self.seats.items() if code in path), "")
        headers = {"X-Seat-Token": token, "X-Member-Token": self.member_token}
        with transaction.atomic():
            response = getattr(self.client, method.lower())(path, headers=headers, **options)
            if response.streaming:
                response.getvalue()
            transaction.set_rollback(True)
        return response

    def outcome(self, method, path, **options):
        """The status, "login" for being sent to log in, or "done" for any other redirect."""
        response = self.ask(method, path, **options)
        if response.status_code == 302:
            return "login" if "/login/" in response["Location"] else "done"
        return response.status_code
