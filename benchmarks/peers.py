"""What each data channel costs the server, which is what sets the limit on their number."""

import asyncio
import itertools
import tempfile
from pathlib import Path
from typing import Any

import msgspec
from aiortc import RTCConfiguration, RTCPeerConnection, RTCSessionDescription

from benchmarks import quiz
from benchmarks.measure import Figures, Meter, until
from benchmarks.namespaces import Lan
from benchmarks.server import Server
from benchmarks.sockets import Guest, join, leave

COPIES = 3
IDS = itertools.count()


class Player(quiz.Player):
    channel: Any = None

    def on_lane_ready(self, _ready: object) -> None:
        self.peer = RTCPeerConnection(RTCConfiguration(iceServers=[]))
        self.channel = self.peer.createDataChannel(
            "urgent", negotiated=True, id=0, ordered=False, maxRetransmits=0
        )
        self.signalling = asyncio.create_task(self.offer())

    async def offer(self) -> None:
        await self.peer.setLocalDescription(await self.peer.createOffer())
        self.send("LANE_OFFER", {"sdp": self.peer.localDescription.sdp})

    def on_lane_answer(self, answer: dict[str, str]) -> None:
        description = RTCSessionDescription(answer["sdp"], "answer")
        self.signalling = asyncio.create_task(self.peer.setRemoteDescription(description))

    @property
    def has_channel(self) -> bool:
        return bool(self.channel and self.channel.readyState == "open")

    def send(self, event: str, data: object = None) -> None:
        if event != "ANSWER" or not self.has_channel:
            super().send(event, data)
            return
        frame = msgspec.json.encode({"event": event, "data": data, "id": next(IDS)})
        for _copy in range(COPIES):
            self.channel.send(frame.decode())
        self.write(frame)


async def play(server: Server, count: int, questions: int, *, webrtc: bool) -> Figures:
    token, code = quiz.new_game(server, questions)
    meter, tally = Meter(server.processes()), quiz.Tally()
    host = Guest("quiz", "HOST_GAME", {"roomName": code}, token)
    players = [Player(code, number, tally) for number in range(count)]

    async def seat(some: list[Player]) -> None:
        await join(server.port, some, server.host)
        await until(lambda: not webrtc or all(player.has_channel for player in some), 60)

    await join(server.port, [host], server.host)
    # The first peer also pays for importing aiortc.
    await seat(players[:1])
    cpu, memory = meter.cpu_seconds(), meter.rss_mb()
    await seat(players[1:])
    joining = {
        "channels": sum(player.has_channel for player in players),
        "join_cpu_ms_per_player": (meter.cpu_seconds() - cpu) * 1000 / count,
        "kb_per_player": (meter.rss_mb() - memory) * 1024 / count,
    }
    figures = await quiz.ask([quiz.Room.of(tally, host)], count, questions, meter)
    await asyncio.gather(*(player.peer.close() for player in players if player.channel))
    leave([host, *players])
    return figures | joining


def run(players: int, questions: int, *, webrtc: bool) -> Figures:
    with Lan() as lan, tempfile.TemporaryDirectory() as data, lan.machine(1).inside() as laptop:
        environment = {"GAMENIGHT_WEBRTC": str(webrtc)}
        with Server(Path(data), (), environment, laptop.address) as server:
            return asyncio.run(play(server, players, questions, webrtc=webrtc))
