import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_asgi_application()

from config.serving.gate import Gate  # noqa: E402
from config.serving.static import StaticFiles  # noqa: E402
from rooms.running.worker import Worker  # noqa: E402
from rooms.sockets.routing import router  # noqa: E402

worker = Worker()
application = ProtocolTypeRouter(
    {"http": StaticFiles(Gate(django_application)), "websocket": router(worker)}
)
