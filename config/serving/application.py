"""The site as one ASGI application, and the worker that runs its rooms. Django must be set up."""

from channels.routing import ProtocolTypeRouter

from config.serving.asgi import Application, Receive, Scope, Send
from config.serving.handler import Handler
from config.serving.request_limits import RequestLimits
from config.serving.static import StaticFiles
from rooms.machine import reach
from rooms.running.worker import Worker
from rooms.sockets.routing import router

worker = Worker()
_routes: Application = ProtocolTypeRouter(
    {"http": StaticFiles(RequestLimits(Handler())), "websocket": router(worker)}
)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope.get("client") and scope.get("server"):
        reach.note(scope["client"][0], scope["server"][0])
    await _routes(scope, receive, send)
