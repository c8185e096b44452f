"""An event loop whose clock jumps to the next timer, so that waiting takes no time."""

import asyncio
from selectors import DefaultSelector

from rooms.machine.clock import PULSE_SECONDS, AwakeClock


class Jumping(DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Everything waits, and no timer is set."
        # A hair past, or rounding would leave a timer for ever just short of due.
        self.now += timeout and timeout + 1e-9
        return super().select(0)


class FakeClockLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = Jumping()
        super().__init__(self.clock)

    def time(self):
        return self.clock.now

    def advance(self, milliseconds=0):
        self.run_until_complete(asyncio.sleep(milliseconds / 1000 + 1e-6))

    def close(self):
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.advance()
        super().close()


class Machine:
    """The clocks of a machine that runs a fake loop, and that a test can freeze or put to sleep."""

    def __init__(self, loop):
        self.loop, self.slept, self.cpu = loop, 0, 0
        self.clock = AwakeClock(loop.time, lambda: loop.time() + self.slept, lambda: self.cpu)
        self._beat()

    def _beat(self):
        self.clock.pulse()
        self.loop.call_later(PULSE_SECONDS, self._beat)

    def freeze(self, seconds):
        self.loop.clock.now += seconds

    def sleep(self, seconds):
        """As on Linux and macOS, where the steady clock sleeps too."""
        self.slept += seconds

    def work(self, seconds, share):
        """One long call, during which no other thread runs either."""
        self.freeze(seconds)
        self.cpu += seconds * share
