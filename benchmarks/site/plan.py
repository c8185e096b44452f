"""Seeds a server's database, and says what to ask of it. Runs in `manage.py shell`."""

import json
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.test import Client

from accounts.models import User
from rooms.core import tokens

from . import addresses
from .seed import picture, quiz_file, seed
from .sizes import SIZES


def prepare(size: str) -> None:
    """Leaves plan.json, and files to upload, in the data folder."""
    world = seed(SIZES[size])
    connection.close()
    plan = {
        "pages": addresses.everything(world),
        "owner": session(world.owner),
        "staff": session(world.staff),
        "seat": tokens.sign(tokens.SeatToken(world.quiz_game.code, 1)),
        "member": world.member.token,
        "quiz": world.quiz.pk,
        "friend": world.friend.username,
    }
    folder = Path(settings.DATA_DIR)
    (folder / "plan.json").write_text(json.dumps(plan))
    (folder / "quiz.json").write_text(json.dumps(quiz_file(SIZES[size].questions)))
    (folder / "picture.jpg").write_bytes(picture(512))


def session(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
