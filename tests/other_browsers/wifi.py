"""A SOCKS proxy that is a browser's whole network: one server, under a made-up name."""

import socket
import struct
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

from benchmarks.server import HOST_NAME

BY_NAME = 3
NO_PASSWORD = b"\5\0"
GRANTED, REFUSED = (b"\5" + code + b"\0\1" + bytes(6) for code in (b"\0", b"\2"))


class Wifi(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Connection)
        self.site = site
        self.open = set()
        self.is_up = True
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    @property
    def address(self):
        return "{}:{}".format(*self.server_address)

    def go_down(self):
        self.is_up = False
        for each in list(self.open):
            hang_up(each)

    def come_back(self):
        self.is_up = True

    def __exit__(self, *exception):
        self.shutdown()
        self.go_down()
        self.server_close()


class Connection(StreamRequestHandler):
    rbufsize = 0
    disable_nagle_algorithm = True

    def handle(self):
        wifi = self.server
        wifi.open.add(self.request)
        with suppress(OSError, ValueError, struct.error):
            if self.destination() == (HOST_NAME, wifi.site.port) and wifi.is_up:
                self.relay()
            else:
                self.request.sendall(REFUSED)
        wifi.open.remove(self.request)

    def read(self, size):
        return self.request.recv(size, socket.MSG_WAITALL)

    def destination(self):
        _, methods = self.read(2)
        self.read(methods)
        self.request.sendall(NO_PASSWORD)
        *_, kind, length = struct.unpack("5B", self.read(5))
        if kind != BY_NAME:
            return None
        return self.read(length).decode(), int.from_bytes(self.read(2))

    def relay(self):
        site = self.server.site
        with socket.create_connection((site.host, site.port)) as upstream:
            self.request.sendall(GRANTED)
            replies = Thread(target=pour, args=[upstream, self.request], daemon=True)
            replies.start()
            pour(self.request, upstream)
            replies.join()


def pour(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    hang_up(target)


def hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
