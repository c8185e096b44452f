"""A game's host and guests on real sockets, by the documented names alone."""

import time
from io import BytesIO

from PIL import Image

TETRIS = {
    "HOST_GAME": "NEW_TETRIS_GAME_SESSION",
    "JOIN_GAME": "JOIN_TETRIS_GAME_SESSION",
    "WELCOME": "TETRIS_GAME_SESSION_DATA",
}


class Party:
    def __init__(self, account, game, code):
        self.account, self.game, self.code = account, game, code
        self.host = self.enter("HOST_GAME", account, playing=False)
        self.guests = {}
        self.banned = self.passes = None

    @classmethod
    def create(cls, account, game, **settings):
        return cls(account, game, account.create_game(game, **settings))

    def event(self, name):
        return TETRIS.get(name, name) if self.game == "tetris" else name

    def knock(self, event="JOIN_GAME", account=None, **entry):
        socket = self.account.server.socket(self.game, account)
        socket.send(self.event(event), roomName=self.code, **entry)
        return socket

    def enter(self, *how, **entry):
        socket = self.knock(*how, **entry)
        socket.welcome = socket.expect(self.event("WELCOME"))
        return socket

    def join(self, *names):
        for name in names:
            self.guests[name] = self.enter(userName=name, about="<b>Hi</b>", device=f"{name}’s")
        return self

    def rejoin(self, tokens):
        self.guests = {name: self.enter(token=token) for name, token in tokens.items()}
        return self

    def tokens(self):
        return {name: guest.welcome["token"] for name, guest in self.guests.items()}

    def follow(self, game):
        """The party of the game to which this one is being forwarded."""
        party = Party(self.account, game, self.host.expect("FORWARD")["code"])
        party.passes = {
            name: guest.expect("FORWARD")["token"] for name, guest in self.guests.items()
        }
        return party.rejoin(party.passes)

    def come_back(self):
        self.host = self.enter("HOST_GAME", self.account, playing=False)
        return self.rejoin(self.tokens())

    def show_picture(self, name):
        guest = self.guests[name]
        uploaded = self.account.server.request(
            "POST",
            f"/api/games/{self.code}/picture/",
            headers={"X-Seat-Token": guest.welcome["token"]},
            files={"file": picture("teal")},
        )
        guest.send("SET_PICTURE", uploaded.json())
        guest.expect("SEAT")
        return self

    def ban(self, name):
        nuisance = self.enter(userName=name, device=f"{name}’s")
        self.host.send("REMOVE_PLAYER", seat=nuisance.welcome["seat"]["seat"], ban=True)
        nuisance.close_code()
        self.banned = {"name": name, "device": f"{name}’s", "token": nuisance.welcome["token"]}
        return self

    def status(self):
        return self.account.request("GET", f"/api/games/{self.code}/").json()["status"]


def wait_until(socket, moment):
    """Sleep until the room's clock shows `moment`."""
    while True:
        socket.send("PING", sent=0)
        if (left := moment - socket.expect("PONG")["now"]) <= 0:
            return
        time.sleep(left / 1000)


def picture(colour):
    encoded = BytesIO()
    Image.new("RGB", (40, 30), colour).save(encoded, "PNG")
    return encoded.getvalue()
