"""What a room has to say, as deliveries that any worker's fan-out can carry out."""

from collections import Counter, defaultdict
from typing import Any

from rooms.core.seats import Viewer

# A delivery is (verb, target, value). They are plain tuples because there are so many, and
# because they cross Redis as they are.
SEND, SEND_URGENT, PUBLISH, PUBLISH_URGENT, FOLLOW, UNFOLLOW, CLOSE = range(7)
Delivery = tuple[int, Any, Any]
Mail = dict[str, list[Delivery]]

EVERYONE = "everyone"


class Outbox:
    def __init__(self) -> None:
        self.mail: Mail = defaultdict(list)
        # The workers that hold this room's sockets, and how many each holds.
        self.workers: Counter[str] = Counter()

    def __len__(self) -> int:
        return sum(map(len, self.mail.values()))

    def to(self, viewer: Viewer, verb: int, value: object) -> None:
        self.mail[viewer.worker].append((verb, viewer.socket, value))

    def to_topic(self, topic: str, verb: int, event: bytes) -> None:
        for worker in self.workers:
            self.mail[worker].append((verb, topic, event))

    def take(self) -> Mail:
        mail, self.mail = self.mail, defaultdict(list)
        return mail
