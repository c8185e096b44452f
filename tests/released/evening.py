"""An evening that leaves every kind of stored thing behind, played over HTTP and sockets."""

import json
import time
from base64 import b64decode
from subprocess import PIPE, Popen

from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from benchmarks.server import free_port
from tests.numbergame.processes import Student
from tests.released.party import Party, wait_until
from tests.support.server import until
from tests.tetris.helpers import Client as Bot

# What Ada, Bo and Zoë answer to each question of `quizzes.every_type`. Options go by their text.
ANSWERS = [
    ["Vienna", "Graz", "Vienna"],
    ["True", "False", None],
    [["2", "3"], ["2"], ["2", "3"]],
    ["sao  paulo", "São-Paulo", "Sampa"],
    None,
    [7.4, 9, 7],
    [["Egg", "Larva", "Moth"], ["Moth", "Larva", "Egg"], ["Egg", "Larva", "Moth"]],
    ["Tea", "Coffee", "Tea"],
    ["C++", "C", "=1+1"],
    [1900, 1950, -1969],
]


def move(party, event, **data):
    """One move of a quiz's host. Returns once it has been made."""
    party.host.send(event, **data)
    party.host.send("PING", sent=0)
    party.host.expect("PONG")
    assert "ERROR" not in dict(party.host.events), party.host.events[-3:]


def unsealed(guest, opened):
    boxes = [data for event, data in guest.events if event == "SEALED"]
    boxes += guest.welcome["state"]["sealed"]
    box = b64decode(next(box for box in boxes if box["index"] == opened["index"])["box"])
    derive = HKDF(SHA256(), 32, opened["code"].encode(), b"gamenight quiz question").derive
    key = derive(b64decode(opened["secret"]))
    return json.loads(ChaCha20Poly1305(key).decrypt(box[:12], box[12:], None))


def answer(party, values):
    for guest, value in zip(party.guests.values(), values, strict=False):
        opened = guest.expect("OPEN")
        shown = [option.get("text") for option in unsealed(guest, opened).get("options", [])]
        if value is None:
            continue
        if shown:
            value = [*map(shown.index, value)] if isinstance(value, list) else shown.index(value)
        time.sleep(0.2)
        guest.send("ANSWER", turn=opened["turn"], value=value)
        guest.expect("ANSWERED")


def ask(party, values, event="NEXT", **data):
    move(party, event, **data)
    answer(party, values or [None] * len(party.guests))
    if values:
        party.host.send("CLOSE")
        party.host.expect("REVEAL")


def whole_quiz(party):
    party.join("Ada", "Bo", "Zoë 🎲")
    move(party, "EXTRA_TIME", seat=2, factor=2)
    for index, values in enumerate(ANSWERS):
        if index == 5:
            move(party, "NEXT")
        ask(party, values)
        if index == 2:
            ask(party, [["2", "3"], ["2", "3"], ["4"]], "REPLAY", index=2)
    move(party, "ACCEPT", index=3, value="Sampa")
    move(party, "VOID", index=6, void=True)
    move(party, "ADJUST", seat=2, points=-150)
    move(party, "NEXT")
    move(party, "REKEY", index=1, key=[1])
    return party


def short_quiz(party):
    ask(party, ["Rome", "Milan"])
    move(party, "END")
    return party


def place_pieces(guest, well, count):
    """Play as a good player would. Returns the last piece's step."""
    bot = Bot()
    bot.hear("WELL", well)
    wait_until(guest, well["starts"])
    for _piece in range(count):
        guest.send(*bot.move())
        event = data = None
        while event != "STEP" or data["step"][:2] != ["lock", well["seat"]]:
            event, data = guest.receive()
            assert event != "ERROR", data
            bot.hear(event, data)
    return data["step"]


def place(party, pieces):
    for guest, count in zip(party.guests.values(), pieces, strict=True):
        guest.well = guest.expect("WELL", lambda well: not well["out"])
        place_pieces(guest, guest.well, count)


def tetris(party, pieces):
    party.host.send("START_TETRIS_GAME")
    place(party, pieces)
    for guest in [*party.guests.values()][::-1]:
        guest.send("USER_GAME_OVER")
        time.sleep(0.1)
    party.host.expect("ALL_GAME_OVER")
    return party


def championship(party):
    party.join("Ada", "Bo").host.send("START_TETRIS_GAME")
    for _game in range(2):
        place(party, [9, 4])
        loser = party.guests["Bo"]
        loser.send("USER_GAME_OVER", epoch=loser.well["epoch"])
    party.host.expect("ALL_GAME_OVER")
    return party


def numbers(party, *rounds):
    party.host.send("START_GAME")
    for round_, picks in enumerate(rounds, 1):
        for guest, number in zip(party.guests.values(), picks, strict=False):
            guest.expect("BOARD", lambda b, n=round_: (b["phase"], b["round"]) == ("round", n))
            guest.send("SUBMIT_NUMBER", round=round_, number=number)
            time.sleep(0.1)
    return party


def numbers_over_udp(server):
    port = free_port()
    command = server.command("run_numbergame", "--host", "127.0.0.1", "--port", str(port))
    with Popen(command, env=server.environment, stdout=PIPE) as process:
        process.stdout.readline()
        ann, ben = Student(port, "Ann"), Student(port, "Ben")
        ann.play(5), ben.play(17), ann.play(42), ben.play(5, "ELIMINATED")
        process.communicate()


def next_game(night, game, **settings):
    night.host.send("ADD_GAME", game=game, settings=settings)
    night.host.send("PLAY_GAME", id=night.host.expect("GAME_ADDED")["id"])
    return night.follow(game)


def back_to(night, party):
    until(lambda: party.status() == "finished")
    party.host.send("MOVE_ON")
    party.host.expect("FORWARD")
    until(lambda: night.come_back().host.welcome["state"]["board"]["games"][-1]["outcome"])
    return party


def finished_games(account, long_quiz, short):
    """Yields (name, party) for each."""

    def new(game, **settings):
        return Party.create(account, game, **settings)

    yield "team quiz", whole_quiz(new("quiz", quiz=long_quiz, teams="own", team_names="Owls, Cats"))
    yield "streak quiz", whole_quiz(new("quiz", quiz=long_quiz, streak_bonus=True))
    hidden = new("quiz", quiz=short, teams="shared", standings="never", scoring="flat")
    yield "hidden quiz", short_quiz(hidden.join("Ada", "Bo"))

    first = tetris(new("tetris", attacks=True).join("Ada", "Bo"), [28, 12])
    first.host.send("MOVE_ON")
    yield "straight", first
    yield "rematch", tetris(first.follow("tetris"), [5, 11])
    yield "timed", tetris(new("tetris", goal="time").join("Ada", "Bo"), [3, 10])
    last = new("tetris", mode="last_man_standing").join("Ada", "Bo")
    last.host.send("ADD_BOTS", strength="easy")
    yield "last man standing", tetris(last, [8, 6])
    yield "championship", championship(new("tetris", mode="championship", best_of=3))
    yield "numbers", numbers(new("numbergame").join("Ada", "Bo", "Cy"), [1, 2, 1], [3, 2])

    night = new("night", title="Friday").join("Ada", "Bo")
    yield "night's quiz", back_to(night, short_quiz(next_game(night, "quiz", quiz=short)))
    yield "night's tetris", back_to(night, tetris(next_game(night, "tetris"), [4, 2]))
    night.host.send("END_NIGHT")
    yield "night", night


def games_in_play(account, short):
    """Yields (name, party) for each. Those whose clocks run out soonest come last."""

    def new(game, **settings):
        party = Party.create(account, game, **settings).join("Ada", "Bo")
        return party.show_picture("Ada").ban("Mallory")

    lobby = new("quiz", quiz=short)
    move(lobby, "SET_ROOM", locked=True, nameFilter=True)
    yield "lobby", lobby

    night = new("night", title="Saturday")
    back_to(night, numbers(next_game(night, "numbergame"), [1, 1]))
    for name, quiz in [
        ("night's quiz", next_game(night, "quiz", quiz=short)),
        ("quiz", new("quiz", quiz=short, teams="own")),
    ]:
        ask(quiz, ["Rome", "Milan"])
        move(quiz, "NEXT")
        answer(quiz, ["Vienna"])
        yield name, quiz
    yield "night", night

    yield "numbers", numbers(new("numbergame", round_seconds=120), [1, 2], [3])
    for mode in ("straight", "last_man_standing", "championship"):
        party = new("tetris", mode=mode, cut_seconds=120)
        party.host.send("START_TETRIS_GAME")
        place(party, [10, 4])
        yield mode, party
