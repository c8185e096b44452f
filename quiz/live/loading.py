"""How many screens have the next question's media, so that the host can wait for the rest."""

from collections import Counter

from quiz.live import events
from quiz.rules.phases import Phase
from quiz.rules.play import Play
from rooms.core.seats import Viewer


class Tally:
    """What each of some screens says that it has loaded, with a running count by question."""

    def __init__(self) -> None:
        self.screens: dict[Viewer, frozenset[int]] = {}
        self.ready: Counter[int] = Counter()

    def put(self, viewer: Viewer, indexes: frozenset[int]) -> None:
        self.remove(viewer)
        self.screens[viewer] = indexes
        self.ready.update(indexes)

    def remove(self, viewer: Viewer) -> None:
        self.ready.subtract(self.screens.pop(viewer, ()))


class Loading:
    def __init__(self, play: Play) -> None:
        self.play = play
        self._phones, self._projectors = Tally(), Tally()

    def put(self, viewer: Viewer, indexes: frozenset[int]) -> None:
        known = frozenset(index for index in indexes if index < len(self.play.deck))
        if viewer.seat:
            self._phones.put(viewer, known)
        elif viewer.projector:
            self._projectors.put(viewer, known)

    def remove(self, viewer: Viewer) -> None:
        self._phones.remove(viewer)
        self._projectors.remove(viewer)

    def count(self) -> events.Loading | None:
        """None unless the next question has media."""
        play, index = self.play, self.play.next_index
        if index is None or play.phase is Phase.FINISHED:
            return None
        if not play.deck.questions[index].media_ids():
            return None
        phones, projectors = self._phones, self._projectors
        return events.Loading(
            index,
            ready=phones.ready[index],
            phones=len(phones.screens),
            projector_ready=projectors.ready[index] == len(projectors.screens),
        )
