"""Large responses, from both real servers, and what is shared between them."""

import gzip
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from random import Random

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from benchmarks.media import noise
from config.serving import downloads
from config.serving.downloads import Downloads
from rooms import limits
from rooms.limits import KB, MB
from tests.support.server import LiveServer, until

CLIP = noise(8 * MB)
LARGE = Random(1).randbytes(100 * KB)
IMPATIENT = """
from rooms import limits
limits.STALL_SECONDS = 5
from config.cli import main
main()
"""


class Site(LiveServer):
    """Has a quiz with one clip, and soon gives up on a stalled client."""

    def command(self, *arguments):
        if arguments[0] == "serve":
            return [sys.executable, "-c", IMPATIENT, *arguments]
        return super().command(*arguments)

    def fill(self):
        self.owner = owner = self.account()
        id_ = owner.request("POST", "/api/quizzes/media/", files={"file": CLIP}).json()["id"]
        question = {"type": "typed", "accepted": ["Rain"], "audio": id_}
        document = {"title": "Sounds", "rounds": [{"questions": [question]}]}
        quiz = self.api("POST", "/api/quizzes/", owner.token, document)["id"]
        phone = self.socket("quiz")
        phone.send("JOIN_GAME", roomName=owner.create_game("quiz", quiz=quiz), userName="Ada")
        [sealed] = phone.expect("WELCOME")["state"]["sealed"]
        self.close_sockets()
        self.paths = {
            "sealed": sealed["media"],
            "plain": f"/api/quizzes/media/{id_}/",
            "export": f"/api/quizzes/{quiz}/export/",
        }

    def connection(self):
        """Takes little at a time, as a phone on a slow link does."""
        connection = HTTPConnection(self.host, self.port)
        connection.sock = socket.socket()
        connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16 * KB)
        connection.sock.connect((self.host, self.port))
        return connection

    def begin(self, connection, kind, method="GET", **headers):
        headers["Authorization"] = f"Token {self.owner.token}"
        connection.request(method, self.paths[kind], headers=headers)
        return connection.getresponse()

    def is_connected_to(self, connection):
        peers = [each.raddr for each in self.processes()[0].net_connections()]
        return connection.sock.getsockname() in peers


@pytest.fixture(scope="module", params=["daphne", "uvicorn"])
def site(request, tmp_path_factory, new_database):
    data = tmp_path_factory.mktemp("data")
    with Site(data, ["--server", request.param], new_database("sqlite", data)) as site:
        site.fill()
        yield site
        assert site.errors() == []


@pytest.fixture
def connect(site):
    with ExitStack() as stack:

        def connect():
            stack.callback((connection := site.connection()).close)
            return connection

        yield connect


@pytest.mark.parametrize("kind", ["sealed", "plain", "export"])
def test_a_download_that_is_cut_resumes_where_it_stopped(site, connect, kind):
    zipped = {"Accept-Encoding": "gzip"}
    first = site.begin(connect(), kind, **zipped)
    start = first.read(MB + 1)
    first.close()
    resume = {"Range": f"bytes={len(start)}-", "If-Range": first.headers["ETag"], **zipped}
    rest = site.begin(connection := connect(), kind, **resume)
    assert rest.status == 206
    whole = start + rest.read()
    assert whole == site.begin(connection, kind, **zipped).read()
    if kind == "export":
        assert b'"Sounds"' in gzip.decompress(whole)
    assert (whole == CLIP) == (kind == "plain")


def test_head_gives_the_length_and_leaves_the_connection_usable(site, connect):
    head = site.begin(connection := connect(), "plain", "HEAD")
    assert (head.read(), int(head.headers["Content-Length"])) == (b"", len(CLIP))
    assert site.begin(connection, "plain", Range="bytes=0-3").read() == b"RIFF"


@pytest.mark.parametrize("kind", ["sealed", "plain"])
def test_slow_clients_hold_neither_a_copy_each_nor_a_thread(site, connect, kind):
    server = site.processes()[0]
    site.begin(connect(), kind).read()
    memory, threads = server.memory_info().rss, server.num_threads()
    waiting = [site.begin(connect(), kind) for _ in range(30)]
    assert {response.status for response in waiting} == {200}
    assert server.memory_info().rss - memory < 4 * len(CLIP)
    assert server.num_threads() - threads < 10


def test_a_client_that_stops_reading_is_dropped_and_an_older_slow_one_is_not(site, connect):
    slow, arrived = site.begin(connect(), "plain"), b""
    site.begin(stalled := connect(), "plain").read(1)

    def sip():
        nonlocal arrived
        arrived += slow.read(16 * KB)
        return not site.is_connected_to(stalled)

    until(sip)
    assert arrived + slow.read() == CLIP


def split(rf, response, server=None, **headers):
    return (server or Downloads()).split(rf.get("/", headers=headers), response)


def sent(download):
    download.body.file.seek(download.part.start)
    return download.body.file.read(len(download.part))


@pytest.mark.django_db
class TestSplitting:
    @pytest.mark.parametrize(
        ("asked", "status", "span", "body"),
        [
            ("bytes=2-4", 206, "bytes 2-4/10", b"234"),
            ("bytes=0-0", 206, "bytes 0-0/10", b"0"),
            ("bytes=7-", 206, "bytes 7-9/10", b"789"),
            ("bytes=7-99", 206, "bytes 7-9/10", b"789"),
            ("bytes=-2", 206, "bytes 8-9/10", b"89"),
            ("bytes=-99", 206, "bytes 0-9/10", b"0123456789"),
            ("bytes=10-", 416, "bytes */10", b""),
            ("bytes=-0", 416, "bytes */10", b""),
            *(
                (ignored, 200, None, b"0123456789")
                for ignored in (
                    "bytes=4-2",
                    "bytes=-",
                    "bytes=0-1,4-5",
                    f"bytes={'9' * 5000}-",
                    "x",
                )
            ),
        ],
        ids=lambda value: str(value)[:16],
    )
    def test_ranges(self, rf, asked, status, span, body):
        response = HttpResponse(b"0123456789", headers={"ETag": '"a"'})
        head, download = split(rf, response, Range=asked)
        assert (head.status_code, head.get("Content-Range"), sent(download)) == (status, span, body)
        assert head["Content-Length"] == str(len(body))

    def test_a_body_that_has_changed_is_sent_whole(self, rf):
        earlier, _download = split(rf, HttpResponse(LARGE[::-1]))
        resume = {"Range": "bytes=5-", "If-Range": earlier["ETag"]}
        head, download = split(rf, HttpResponse(LARGE), **resume)
        assert (head.status_code, sent(download)) == (200, LARGE)

    def test_a_large_error_keeps_its_status_and_cookies_and_has_no_parts(self, rf):
        response = StreamingHttpResponse([LARGE, LARGE], status=400)
        response.set_cookie("seat", "1")
        head, download = split(rf, response, Range="bytes=5-")
        assert (head.status_code, head.cookies["seat"].value) == (400, "1")
        assert sent(download) == 2 * LARGE

    def test_equal_bodies_share_a_file_which_goes_with_the_last_download(self, rf):
        server = Downloads()
        both = [split(rf, HttpResponse(LARGE), server)[1] for _ in range(2)]
        file = both[0].body.file
        assert both.pop().body.file is file
        assert not file.closed
        both.pop()
        assert file.closed

    def test_waiting_exports_are_bounded_and_keep_no_game_from_its_media(self, rf, monkeypatch):
        monkeypatch.setattr(limits, "WAITING_BYTES", len(LARGE))
        server = Downloads()
        _head, waiting = split(rf, HttpResponse(LARGE), server)
        assert split(rf, HttpResponse(LARGE[::-1]), server)[0].status_code == 503
        media = HttpResponse(LARGE[::-1], headers={"ETag": '"a"'})
        assert sent(split(rf, media, server)[1]) == LARGE[::-1]
        written = HttpResponse(LARGE[::-1], status=201)
        assert server.split(rf.post("/"), written)[0].status_code == 201
        del waiting
        assert split(rf, HttpResponse(LARGE[::-1]), server)[0].status_code == 200

    def test_a_full_disk_stops_no_download(self, rf, monkeypatch):
        def full(source, _file):
            source.read(10)
            raise OSError(28, "No space left on device")

        monkeypatch.setattr(downloads.shutil, "copyfileobj", full)
        assert sent(split(rf, HttpResponse(LARGE))[1]) == LARGE
