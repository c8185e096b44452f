"""A rush of handshakes leaves the loop free for heartbeats, and loses none."""

import asyncio
import signal
from contextlib import ExitStack
from socket import create_connection

from config.serving.turnstile import EACH_TURN, Turnstile

HANDSHAKE = (
    b"GET /ws/quiz/ HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def test_no_turn_of_the_loop_takes_more_than_its_share_and_the_order_is_kept():
    async def rush():
        turnstile, begun, each_turn = Turnstile(), [], []
        for number in range(1000):
            turnstile.queue(lambda number=number: begun.append(number))
        while len(begun) < 1000:
            await asyncio.sleep(0)
            each_turn.append(len(begun) - sum(each_turn))
        return begun, max(each_turn)

    assert asyncio.run(rush()) == (list(range(1000)), EACH_TURN)


def test_all_who_come_at_once_get_in_though_others_give_up_as_they_wait(start_server):
    server = start_server()
    with ExitStack() as stack:
        server.process.send_signal(signal.SIGSTOP)
        address = server.host, server.port
        phones = [stack.enter_context(create_connection(address, 60)) for _ in range(120)]
        for phone in phones:
            phone.sendall(HANDSHAKE)
        for phone in phones[::2]:
            phone.close()
        server.process.send_signal(signal.SIGCONT)
        assert {phone.recv(12) for phone in phones[1::2]} == {b"HTTP/1.1 101"}
    server.stop()
    assert server.errors() == []
