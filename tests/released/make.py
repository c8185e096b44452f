"""Records what this checkout stores and answers: `python -m tests.released.make VERSION`."""

import json
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released import evening, quizzes
from tests.released.stored import HERE, StoredAccount, read
from tests.support.server import PASSWORD, LiveServer, until

NEW_ACCOUNT = """
from django.test import Client
from rest_framework.authtoken.models import Token
from accounts.models import User
user = User.objects.create_user(
    {name!r}, password={password!r}, is_staff={staff}, is_superuser={staff}
)
client = Client()
client.force_login(user)
result = Token.objects.create(user=user).key, client.cookies["sessionid"].value
"""
# The parts of a snapshot that neither the clock nor a restart changes.
LASTING = {
    "quiz": {"me": None, "open": ["turn", "index", "code", "secret"], "phase": None, "teams": None},
    "tetris": {"phase": None, "well": ["n", "board", "hold", "queue", "score", "lines", "level"]},
    "numbergame": {"you": None, "board": ["phase", "round", "playersLeft", "numbersLeft"]},
    "night": {"you": ["rank", "score"], "board": ["games", "over"]},
}


def new_account(server, name, staff):
    script = NEW_ACCOUNT.format(name=name, password=PASSWORD, staff=staff)
    return StoredAccount(server, name, *server.run(script))


def paths_of(party):
    api = f"/api/games/{party.code}/"
    yield from (api, f"{api}results/")
    if party.game == "quiz":
        yield from (f"/games/{party.code}/report.{kind}" for kind in ("csv", "xlsx"))
    if party.game == "tetris":
        yield from (f"{api}tetris.csv", f"{api}replays/")
        for heat in read(party.account, f"{api}replays/")["results"]:
            yield from (f"{api}replays/{heat['heat']}/{part}" for part in ("", "players/"))


def lasting(party, guest):
    welcome = guest.welcome
    state = {
        part: {key: whole[key] for key in keys} if keys and whole else whole
        for part, keys in LASTING[party.game].items()
        for whole in [welcome["state"][part]]
    }
    return {key: welcome[key] for key in ("title", "parent", "seat", "count")} | {"state": state}


def describe(party):
    return {"game": party.game, "code": party.code, "tokens": party.tokens()}


def record(server, folder):
    host, friend = new_account(server, "max", staff=True), new_account(server, "li", staff=False)
    long_quiz, short = host.import_quiz(quizzes.every_type()), friend.import_quiz(quizzes.short())
    friend.request("POST", f"/api/quizzes/{short}/shares/", json={"username": "max"})
    exported = host.request("GET", f"/api/quizzes/{long_quiz}/export/")
    (folder / "quiz.json").write_bytes(exported.content)
    paths = ["/api/quizzes/", f"/api/quizzes/{long_quiz}/", f"/api/quizzes/{short}/"]
    paths += [f"/api/quizzes/media/{media}/" for media in exported.json()["media"]]

    evening.numbers_over_udp(server)
    paths += ["/api/numbergame/games/", "/api/numbergame/leaderboard/"]
    paths += [f"/api/numbergame/games/{read(host, paths[-2])['results'][0]['id']}/"]
    finished = dict(evening.finished_games(host, long_quiz, short))
    for party in finished.values():
        until(lambda party=party: party.status() == "finished")
        paths += paths_of(party)
    answers = {path: read(host, path) for path in paths}

    in_play = {}
    for name, party in dict(evening.games_in_play(host, short)).items():
        guests = party.come_back().guests
        in_play[name] = describe(party) | {
            "passes": party.passes,
            "banned": party.banned,
            "welcomes": {name: lasting(party, guest) for name, guest in guests.items()},
        }
        if picture := guests["Ada"].welcome["seat"]["picture"]:
            answers[picture] = read(host, picture)
    # Moves in Tetris are written within a second.
    time.sleep(1.5)
    server.manage("backup", str(folder / "backup.zip")).check_returncode()
    assert server.errors() == []
    return {
        "made": datetime.now(UTC).isoformat(),
        "password": PASSWORD,
        "accounts": [[account.name, account.token, account.session] for account in (host, friend)],
        "exported": f"/api/quizzes/{long_quiz}/",
        "finished": {name: describe(party) for name, party in finished.items()},
        "in play": in_play,
        "answers": answers,
    }


def as_lines(value, depth=2):
    """JSON with a line for each game and each answer."""
    if not depth or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    lines = [f"{as_lines(key)}: {as_lines(part, depth - 1)}" for key, part in value.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


if __name__ == "__main__":
    [version] = sys.argv[1:]
    (folder := HERE / version).mkdir()
    with TemporaryDirectory() as data, LiveServer(Path(data)) as server:
        (folder / "expected.json").write_text(as_lines(record(server, folder)) + "\n", "utf-8")
