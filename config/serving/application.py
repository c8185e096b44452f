"""The site as one ASGI application, and the worker that runs its rooms. Django must be set up."""

from channels.routing import ProtocolTypeRouter

from config.serving.handler import Handler
from config.serving.request_limits import RequestLimits
from config.serving.static import StaticFiles
from rooms.running.worker import Worker
from rooms.sockets.routing import router

worker = Worker()
application = ProtocolTypeRouter(
    {"http": StaticFiles(RequestLimits(Handler())), "websocket": router(worker)}
)
