"""What waits for what, what is refused unread, and running out of open files."""

import asyncio
import resource
from contextlib import ExitStack, suppress
from socket import create_connection

import psutil
import pytest
from django.core.management import CommandError
from django.urls import get_resolver

from config.management.commands import doctor
from config.serving import request_limits
from config.serving.asgi import reply
from config.serving.request_limits import RequestLimits
from rooms import limits
from rooms.machine import disk
from rooms.machine.network import Listener
from tests.support.server import until

SLOW = [
    "GET /api/quizzes/1/export/",
    "GET /quizzes/1/export/",
    "GET /admin/quiz/quiz/1/export/",
    "GET /games/ABCDEF/report/",
    "GET /games/ABCDEF/report.xlsx",
    "GET /api/quizzes/1/",
    "POST /api/quizzes/import/",
    "POST /api/quizzes/media/",
]
QUICK = ["GET /healthz", "GET /play/ABCDEF/", "POST /api/games/ABCDEF/picture/", "GET /nowhere"]


async def ask(application, line, body=b""):
    method, path = line.split()
    sent = []

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    await application({"method": method, "path": path, "headers": []}, receive, send)
    return sent[0]["status"], sent[1]["body"]


async def site(scope, receive, send):
    await receive()
    if f"{scope['method']} {scope['path']}" in SLOW:
        await asyncio.Event().wait()
    await reply(send, 200, [])


@pytest.mark.parametrize("slow", SLOW)
def test_twelve_slow_requests_hold_up_nothing_that_a_guest_needs(slow):
    async def rush():
        application = RequestLimits(site)
        waiting = [asyncio.create_task(ask(application, slow)) for _ in range(12)]
        quick = [asyncio.create_task(ask(application, line)) for line in QUICK]
        await asyncio.sleep(0)
        return [task.done() for task in (*quick, *waiting)]

    assert asyncio.run(rush()) == [True] * len(QUICK) + [False] * 12


@pytest.mark.parametrize("view", request_limits.SLOW_VIEWS)
def test_each_slow_view_exists(view):
    namespace, _colon, name = view.rpartition(":")
    resolver = get_resolver().namespace_dict[namespace][1] if namespace else get_resolver()
    assert name in resolver.reverse_dict


def test_a_large_body_is_not_spooled_into_the_reserve(monkeypatch):
    monkeypatch.setattr(disk, "spare", lambda folder: 0)
    status, body = asyncio.run(ask(RequestLimits(site), "POST /any", bytes(3 * limits.MB)))
    assert (status, b"disk is almost full" in body) == (413, True)
    assert asyncio.run(ask(RequestLimits(site), "POST /any", b"small"))[0] == 200


def test_running_out_of_open_files_is_logged_once(start_server):
    server = start_server()
    process = psutil.Process(server.process.pid)
    most = process.num_fds() + 20
    process.rlimit(resource.RLIMIT_NOFILE, (most, most))
    with ExitStack() as phones:
        for _ in range(40):
            with suppress(ConnectionError):
                phones.enter_context(create_connection((server.host, server.port)))
        until(server.errors)
    until(lambda: process.num_fds() < most - 10)
    server.stop()
    [line] = server.errors()
    assert "run out of open files" in line


def test_the_doctor_goes_by_the_running_servers_limit_and_seven_files_a_phone():
    with pytest.raises(CommandError, match="4096 allowed, enough for about 585 guests"):
        doctor.file_limit(Listener("127.0.0.1", 8000, file_limit=4096))
