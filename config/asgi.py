import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.serving.handler import Handler  # noqa: E402
from config.serving.request_limits import RequestLimits  # noqa: E402
from config.serving.static import StaticFiles  # noqa: E402
from rooms.running.worker import Worker  # noqa: E402
from rooms.sockets.routing import router  # noqa: E402

worker = Worker()
application = ProtocolTypeRouter(
    {"http": StaticFiles(RequestLimits(Handler())), "websocket": router(worker)}
)
