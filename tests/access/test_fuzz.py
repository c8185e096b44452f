"""FUZZ_SEEDS=100-500 runs other seeds, and more of them."""

import asyncio
import json
import os
import secrets
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import Raw

from rooms.core.protocol import Envelope
from rooms.games import lobby
from rooms.machine import clock
from rooms.registry import GAME_TYPES
from tests.access import values
from tests.access.fuzz import Fuzz
from tests.access.parties import PARTIES, Homework
from tetris.live import practice

SEEDS = range(*map(int, os.environ.get("FUZZ_SEEDS", "0-4").split("-")))


@pytest.fixture(params=SEEDS)
def random(request, monkeypatch, settings):
    """Also the source of all that the server draws, so that a seed's run can be repeated."""
    random = Random(request.param)
    settings.SECRET_KEY = "the same for every run"
    monkeypatch.setattr(secrets, "randbits", random.getrandbits)
    monkeypatch.setattr(secrets, "choice", random.choice)
    return random


@pytest.mark.parametrize("kind", GAME_TYPES)
def test_no_run_of_messages_breaks_a_room_or_what_it_saves(kind, random, owner, client):
    game = lobby.create_game(owner, kind, PARTIES[kind](random).settings(owner))
    fuzz = Fuzz(game, random)
    fuzz.run(400)
    fuzz.finish()
    fuzz.check_results()
    fuzz.run(80)
    fuzz.check_results()
    fuzz.check_restores()
    assert len(fuzz.taken) >= 4, "Too few messages got past the first checks."

    client.force_login(owner)
    pages = {"quiz": ["report/", "report.csv", "report.xlsx"], "tetris": ["replay/"]}
    for page in ["", *pages.get(kind, [])]:
        assert client.get(f"/games/{game.code}/{page}", follow=True).status_code == 200
    fuzz.host.reload().send(game.type.event("DELETE_GAME"))
    assert not owner.games.filter(pk=game.pk).exists()


def test_no_run_of_messages_breaks_homework_or_what_it_saves(random, owner, client, monkeypatch):
    fuzz = None
    monkeypatch.setattr(clock, "wall_ms", lambda: fuzz.table.now if fuzz else 0)
    game = lobby.create_game(owner, "quiz", Homework(random).settings(owner))
    fuzz = Fuzz(game, random)
    fuzz.party = Homework(random)
    # Housekeeping never abandons homework.
    fuzz.abandon = lambda: None
    # Some work first, since an odd message may close it at once.
    for _ in range(80):
        fuzz.player_move()
    fuzz.run(400)
    fuzz.finish()
    fuzz.check_results()
    fuzz.check_restores()
    assert game.quiz_attempt_answers.exists()
    client.force_login(owner)
    for page in ("", "report/", "report.csv"):
        assert client.get(f"/games/{game.code}/{page}").status_code == 200


def test_no_run_of_messages_breaks_a_practice_well(random):
    events = {"PRACTISE": practice.PRACTISE, "USER_GAME_OVER": practice.GIVE_UP}
    events |= {"PLACE": practice.PLACE, "PLAYED": practice.PLAYED}
    frames, time = [], SimpleNamespace(now=0)
    consumer = practice.PracticeConsumer()
    consumer.open, consumer.caller = True, SimpleNamespace(language="en")
    consumer.write, consumer.origin, consumer.lost = frames.append, 0, 0
    consumer.awake = SimpleNamespace(now=lambda: time.now, lost=0)

    async def abuse():
        for event in random.choices(list(events), [2, 1, 40, 2], k=500):
            time.now += random.choice([0, 50, 400, 5000])
            known = {"path": random.choice(["H", "LLLH", "CRRRH"])}
            if (heat := consumer.heat) and not heat.over:
                well = heat.wells[practice.SEAT]
                known |= {"epoch": well.epoch, "n": well.n, "garbage": 0}
                consumer._tick(heat)
            data = values.payload(random, events[event].type, **known)
            consumer.take(Envelope(event, Raw(data)))
        consumer.take(Envelope("PRACTISE", Raw(b'{"goal": "lines"}')))
        consumer.ended()

    asyncio.run(abuse())
    assert json.loads(frames[-2])["event"] == "PRACTICE_STARTED"
    assert any(b'"lock"' in frame for frame in frames)
