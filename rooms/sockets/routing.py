from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from rooms.registry import GAME_TYPES
from rooms.running.worker import Worker
from rooms.sockets.consumer import RoomConsumer
from rooms.sockets.datachannel import DataChannels


class NotFound(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


def router(worker: Worker) -> URLRouter:
    data_channels = DataChannels(worker)
    routes: list[Any] = []
    for name, game in GAME_TYPES.items():
        consumer: Any = RoomConsumer.as_asgi(worker=worker, data_channels=data_channels, game=game)
        routes.append(path(f"ws/{name}/", consumer))
        routes += [path(f"ws/{name}/{key}/", app) for key, app in game.sockets.items()]
    not_found: Any = NotFound.as_asgi()
    routes.append(re_path("", not_found))
    return URLRouter(routes)
