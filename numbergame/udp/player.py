"""The terminal client: joins our `Client` to a socket and to the person playing."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from numbergame.udp import phrases, wire
from numbergame.udp.client import Client
from numbergame.udp.consoles import Console, say
from numbergame.udp.signals import on_interrupt

# Ten polls in a row have gone unanswered.
_WORRYING_SILENCE_MS = 5_000


def clock() -> float:
    return time.perf_counter() * 1000


async def ask_name(console: Console) -> str:
    while True:
        try:
            return wire.read_name(await console.read(lambda: _("Your name: ")))
        except ValueError as error:
            say(str(error))


class Player(asyncio.DatagramProtocol):
    def __init__(self, console: Console) -> None:
        self._console = console
        self._client: Client
        self._submitted = 0
        self._worried = False

    async def play(self, address: wire.Address, name: str) -> bool:
        """Play one game. Returns whether the server kept answering."""
        loop = asyncio.get_running_loop()
        transport, _protocol = await loop.create_datagram_endpoint(
            lambda: self, remote_addr=address
        )
        self._client = client = Client(transport.sendto, secrets.token_hex(8), name, clock())
        typing = asyncio.create_task(self._take_lines())
        with on_interrupt(lambda: client.leave(clock())):
            while not client.closed:
                await asyncio.sleep(wire.RETRY_MS / 1000)
                client.tick(clock())
                self._watch_silence()
        typing.cancel()
        with suppress(asyncio.CancelledError):
            await typing
        transport.close()
        return not client.unanswered

    def datagram_received(self, data: bytes, addr: Any) -> None:
        for line in self._client.receive(data, clock()):
            accepted = _("OK: your number %(number)d is accepted.") % {"number": self._submitted}
            say(accepted if line == phrases.OK else line)

    async def _take_lines(self) -> None:
        client = self._client
        try:
            while not wire.is_exit(line := await self._console.read(self._prompt)):
                if line.strip():
                    await self._submit(wire.read_number(line))
        except EOFError:
            # A script that has run out of numbers stays to hear how its last round went.
            await self._when_scripted(lambda: client.asking is not None)
        await self._when_scripted(lambda: not client.busy)
        client.leave(clock())

    async def _submit(self, number: int | None) -> None:
        if number is None:
            say(_("Invalid number, not sent. Type a whole number from 1 to 100, or EXIT."))
            return
        await self._when_scripted(lambda: self._client.asking is not None)
        if self._client.asking is None:
            say(_("Not sent: wait for the next round."))
        else:
            self._submitted = number
            self._client.submit(number, clock())

    async def _when_scripted(self, ready: Callable[[], bool]) -> None:
        """Hold a script back until the game is ready for it. A person is never held."""
        while self._console.types_ahead and not ready():  # noqa: ASYNC110
            await asyncio.sleep(wire.RETRY_MS / 10_000)

    def _prompt(self) -> str:
        if self._client.asking is None:
            return _("Waiting (EXIT leaves) > ")
        seconds = max(0, math.ceil((self._client.deadline - clock()) / 1000))
        return _("Round %(round)d, %(seconds)2d s left. Your number > ") % {
            "round": self._client.asking,
            "seconds": seconds,
        }

    def _watch_silence(self) -> None:
        worried = self._client.connected and self._client.silence(clock()) > _WORRYING_SILENCE_MS
        if worried and not self._worried:
            say(_("No answer from the server. Still trying…"))
        elif self._worried and not worried:
            say(_("The server is back."))
        self._worried = worried
