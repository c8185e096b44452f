"""The quiz plays itself, from the host's first NEXT to the end."""

from ..phases import ANSWERING, Phase
from ..questions import Question
from ..timing import time_to_read
from .host import Pace

# The drum roll, the bars, and a moment to cheer.
REVEAL_MS = 6000
SUMMARY_MS = 10_000
SLIDE_MS = 5000
# The rules do not know how long a clip is, unless it has an end point.
WHOLE_CLIP_SECONDS = 30
# One phone left in a pocket must not stop the game for good.
UNTIMED_MS = 60_000


class AutoPace(Pace):
    runs_alone = True

    @property
    def closes_questions(self) -> bool:
        return True

    def length(self, phase: Phase, question: Question) -> float | None:
        if phase in ANSWERING:
            return None if question.seconds else UNTIMED_MS
        if phase is Phase.SLIDE:
            start, end = question.audio_start, question.audio_end
            seconds = WHOLE_CLIP_SECONDS if end is None else end - start
            listening = seconds * 1000 if question.audio else 0
            return SLIDE_MS + max(time_to_read(question.text + question.explanation), listening)
        if phase is Phase.REVEAL:
            return REVEAL_MS + time_to_read(question.explanation)
        return SUMMARY_MS if phase is Phase.SUMMARY else None
