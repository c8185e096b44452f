"""Which acknowledged answers must count, by the manual. It shares no code with the server."""


class Answers:
    def __init__(self):
        # Each is {index: {seat: value}}. Unrevealed questions are in the order that they opened.
        self.unrevealed, self.revealed, self.set_aside = {}, {}, {}
        self.void = set()

    def opened(self, index):
        self.unrevealed.setdefault(index, {})

    def acknowledged(self, index, seat, value):
        self.unrevealed[index][seat] = value

    def shown(self, index):
        if index in self.unrevealed:
            self.revealed[index] = self.unrevealed.pop(index)
            self.set_aside.pop(index, None)

    def replayed(self, index):
        self.unrevealed.pop(index, None)
        if index in self.revealed:
            earlier = self.revealed.pop(index)
            if index not in self.void:
                self.set_aside[index] = earlier
        self.void.discard(index)

    def skipped(self):
        """The open question or else the one that waits, if there is either."""
        if self.unrevealed:
            index, _answers = self.unrevealed.popitem()
            if index in self.set_aside:
                self.revealed[index] = self.set_aside.pop(index)

    def ended(self):
        while self.unrevealed:
            self.skipped()

    def removed(self, seat):
        for questions in (self.unrevealed, self.revealed, self.set_aside):
            for answers in questions.values():
                answers.pop(seat, None)
