"""Whether a projector is there to play the quiz's clips, so that phones need not fetch them."""

from quiz.live import events
from quiz.rules.deck import Deck
from rooms.core.room import Room
from rooms.core.seats import Viewer

# A projector that is only reloading must not set every phone downloading.
AWAY_MS = 5000


class Speaker:
    def __init__(self, room: Room, deck: Deck) -> None:
        self.room = room
        self.present = False
        self._has_clips = any(question.audio for question in deck.questions)
        self._projectors: set[Viewer] = set()

    def entered(self, viewer: Viewer) -> None:
        if viewer.projector and self._has_clips:
            self._projectors.add(viewer)
            self._tell()

    def left(self, viewer: Viewer) -> None:
        if viewer in self._projectors:
            self._projectors.remove(viewer)
            self.room.at("speaker", self.room.now + AWAY_MS, self._tell)

    def _tell(self) -> None:
        if self.present != bool(self._projectors):
            self.present = not self.present
            self.room.broadcast(events.SPEAKER, self.present)
