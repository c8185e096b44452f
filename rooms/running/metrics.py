"""This process's Prometheus metrics."""

from prometheus_client import Gauge, Histogram

ROOMS = Gauge("gamenight_rooms", "Rooms that are running", multiprocess_mode="livesum")
SOCKETS = Gauge("gamenight_sockets", "Open WebSockets", multiprocess_mode="livesum")
LOOP_LAG_SECONDS = Histogram("gamenight_loop_lag_seconds", "How late the event loop wakes")
WRITE_SECONDS = Histogram("gamenight_write_lag_seconds", "From taking a batch to its commit")
