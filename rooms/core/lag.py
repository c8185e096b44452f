"""What the server knows of a seat's connection, and the lag it forgives."""

from dataclasses import dataclass
from typing import Literal

# With a lead of at most 100 ms, this keeps a cheat's whole advantage within 300 ms.
ALLOWANCE_MS = 200.0
# Each tap earns back more than the way up should take, since that varies from packet to packet.
REFILL_SHARE = 0.75
REFILL_MS = 20.0
# A new measurement moves the estimate this far: steady, yet quick to follow a change.
SMOOTHING = 0.3

Transport = Literal["websocket", "webrtc"]


@dataclass(slots=True)
class Lag:
    round_trip: float | None = None
    allowance: float = ALLOWANCE_MS
    # These three are the device's own word. They are shown to the host and never trusted.
    clock_error: float | None = None
    loss: float | None = None
    transport: Transport = "websocket"

    def measured(self, round_trip: float) -> None:
        before = round_trip if self.round_trip is None else self.round_trip
        self.round_trip = before + SMOOTHING * (round_trip - before)

    def tap_time(self, stamp: float, now: float) -> float:
        """When a tap that is stamped `stamp` and arrives `now` counts as having happened."""
        refill = REFILL_MS + REFILL_SHARE * (self.round_trip or 0)
        self.allowance = min(ALLOWANCE_MS, self.allowance + refill)
        refund = min(max(now - stamp, 0.0), self.allowance)
        self.allowance -= refund
        return now - refund
