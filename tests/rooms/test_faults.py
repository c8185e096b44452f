"""A fault of our own in one room, on a real worker in this process."""

import asyncio
import gc

import pytest
from channels.testing import WebsocketCommunicator

from rooms import limits
from rooms.core.protocol import Close
from rooms.games import lobby
from rooms.running.worker import Worker
from rooms.sockets.routing import router
from tests.support.tiny import Taps

pytestmark = pytest.mark.django_db(transaction=True)


async def connect(application):
    socket = WebsocketCommunicator(application, "/ws/taps/", [(b"host", b"localhost")])
    await socket.connect(30)
    return socket


async def ask(socket, event, reply, **data):
    await socket.send_json_to({"event": event, "data": data})
    while True:
        frame = await socket.receive_json_from(30)
        for envelope in frame if isinstance(frame, list) else [frame]:
            if envelope["event"] == reply:
                return envelope["data"]


async def close_code(socket):
    while (message := await socket.receive_output(30))["type"] != "websocket.close":
        pass
    return message["code"]


def on_a_worker(scenario):
    async def run():
        worker = Worker()
        try:
            await scenario(router(worker))
        finally:
            await worker.stop()
            # Their connections end with them, so that the test database can be dropped.
            for threads in (worker.writer, worker.helpers, worker.upkeep.thread):
                threads._pool.shutdown()
            gc.collect()

    asyncio.run(run())


def test_a_fault_reloads_its_own_room_and_leaves_the_others(taps, owner, monkeypatch, caplog):
    broken, sound = (lobby.create_game(owner, "taps", {}).code for _ in range(2))

    async def scenario(application):
        ada, bo, again = [await connect(application) for _ in range(3)]
        seat = await ask(ada, "JOIN_GAME", "WELCOME", roomName=broken, userName="Ada")
        await ask(bo, "JOIN_GAME", "WELCOME", roomName=sound, userName="Bo")
        with monkeypatch.context() as patch:
            patch.setattr(Taps, "seated", lambda match, seat: 1 / 0)
            entry = {"roomName": broken, "userName": "Cy"}
            await again.send_json_to({"event": "JOIN_GAME", "data": entry})
            assert await close_code(ada) == Close.RETRY
        assert await ask(bo, "PING", "PONG", sent=0)
        ada = await connect(application)
        welcome = await ask(ada, "JOIN_GAME", "WELCOME", roomName=broken, token=seat["token"])
        assert [player["name"] for player in welcome["players"]] == ["Ada"]

    on_a_worker(scenario)
    assert "ZeroDivisionError" in caplog.text


def test_a_socket_that_never_enters_is_told_and_closed(taps, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_ENTER", 0.01)

    async def scenario(application):
        socket = await connect(application)
        assert (await socket.receive_json_from(30))["data"]["code"] == "never_entered"
        assert await close_code(socket) == Close.NEVER_ENTERED

    on_a_worker(scenario)
