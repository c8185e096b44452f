"""Finds where each question begins, and which of its lines are options, key and explanation."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from .. import limits
from . import key_lists, loose, matching
from .drafts import Draft, Entry, Outline
from .labels import place
from .lines import SILENT, Kind, Line
from .loose import filled

ANSWERS = (Kind.LETTER, Kind.BOX, Kind.KEY)
ASKING = (Kind.NUMBER, Kind.TEXT)
NAMED = (Kind.KEY, Kind.WHY, Kind.FIELD)
# How far a line's meaning can depend on those below it: the longest question, with its code.
SIGHT = 120
CODE = re.compile(r"\s*(?:[a-z]+ ?=|key:)")
WHOLE_QUIZ = ("quiz title", "quiz description", "shuffle answers", "show correct answers")


def outline(lines: list[Line]) -> Outline:
    return _Splitter(lines).run()


class _Splitter:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.at = 0
        self.outline = Outline()
        self.draft: Draft | None = None
        # Lines whose owner the next label will show.
        self.loose: list[Line] = []
        # The questions since the last list of keys.
        self.waiting: list[Draft] = []
        # The last item of a numbered list inside the question, if it has one.
        self.item: Line | None = None

    def run(self) -> Outline:
        handlers = {
            Kind.NUMBER: self._number,
            Kind.LETTER: self._letter,
            Kind.BOX: self._box,
            Kind.KEY: self._key,
            Kind.WHY: self._why,
            Kind.FIELD: self._field,
        }
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if line.kind in NAMED and self._only_seems_labelled(line):
                line.kind, line.start = Kind.TEXT, 0
            if not self._key_list():
                handlers.get(line.kind, self._keep)(line)
                if line.kind in ASKING:
                    self._pairs(line)
                self.at += 1
        self._close(is_last=True)
        return self.outline

    @property
    def in_stem(self) -> Draft | None:
        """The current question, while its text may still go on."""
        draft = self.draft
        return draft if draft and not (draft.options or draft.is_answered or self.loose) else None

    def _below(self) -> Iterator[Line]:
        for at in range(self.at + 1, min(self.at + SIGHT, len(self.lines))):
            if self.lines[at].kind not in SILENT:
                yield self.lines[at]

    def _next(self, *kinds: Kind) -> Line:
        """The next line that says anything, or the next of these kinds."""
        for line in self._below():
            if not kinds or line.kind in kinds:
                return line
        return Line(0, "", kind=Kind.BLANK)

    def _only_seems_labelled(self, line: Line) -> bool:
        """A question may itself begin with "Key:" or "Why:". Its options then follow it."""
        has_options = bool(self.draft and self.draft.options and not self.draft.key)
        # In a program, `answer = 42` may stand anywhere above them.
        is_code = not has_options and CODE.match(line.text)
        below = self._next(Kind.LETTER, Kind.NUMBER) if is_code else self._next()
        if not line.words or below.kind is not Kind.LETTER or place(below.label):
            return False
        return line.words.endswith("?") or (line.kind is Kind.KEY and not has_options)

    def _pairs(self, line: Line) -> None:
        if found := matching.read(self.lines, self.at):
            draft = self.in_stem or self._open_unnumbered(line)
            self.at, draft.pairs = found
            draft.key = Line(line.number, "")

    def _keep(self, line: Line) -> None:
        draft = self.in_stem
        if draft and (line.kind not in loose.BREAKS or self._next().kind in ANSWERS):
            draft.stem += [] if line.kind is Kind.RULE else [line]
        else:
            self.loose.append(line)

    def _close(self, *, is_last: bool = False) -> None:
        lines, self.loose = self.loose, []
        if self.draft and filled(lines):
            lines = loose.hand_over(lines, self.draft, is_last=is_last)
        self.outline.strays += [(len(self.outline.drafts), line) for line in filled(lines)]
        self.draft = self.item = None

    def _open(self, draft: Draft) -> Draft:
        self._close()
        limits.check_questions(len(self.outline.drafts) + 1)
        self.outline.drafts.append(draft)
        self.waiting.append(draft)
        self.draft = draft
        return draft

    def _open_unnumbered(self, line: Line) -> Draft:
        start, is_sure = loose.stem_start(self.loose, self.draft)
        stem, self.loose = self.loose[start:], self.loose[:start]
        first = next(iter(filled(stem)), line)
        draft = self._open(Draft(Line(first.number, "", level=first.level), stem))
        if not is_sure:
            draft.notes.append(_("It has no number, so check that it begins in the right place."))
        return draft

    def _key_list(self) -> bool:
        if not self.draft or self.draft.key or not key_lists.may_begin(self.lines[self.at]):
            return False
        if not (found := key_lists.read(self.lines, self.at, self.waiting)):
            return False
        # The keys came from below, so what stands between is no explanation.
        key, self.draft.key = self.draft.key, None
        last = self.draft
        self._close()
        last.key = key
        (self.at, self.loose), self.waiting = found, []
        return True

    def _number(self, line: Line) -> None:
        self._find_heading(line)
        if line.shape != "worded" and not line.level and self._is_item(line):
            self.item = line
            return self._keep(line)
        self._open(Draft(line, [line.body()] if line.words else []))
        return None

    def _is_item(self, line: Line) -> bool:
        """Whether a numbered line belongs to a list inside a question or its explanation."""
        number, draft, second = int(line.label), self.draft, self._next()
        if draft and not self.in_stem and (draft.first.level or draft.first.shape == "worded"):
            # Questions here are numbered more grandly, so this needs answers to be one.
            is_unbroken = not any(each.kind in loose.BREAKS for each in self.loose[-SIGHT:])
            if is_unbroken and self._next(*ANSWERS, Kind.NUMBER).kind not in ANSWERS:
                return True
        if self.item and (int(self.item.label), self.item.shape) == (number - 1, line.shape):
            return self._goes_on(line)
        if number == 1 and (second.label, second.shape) == ("2", line.shape):
            return self._begins_list(line, second)
        # A question's wrapped line may happen to begin with "1945." or "3)".
        if not (draft and self.in_stem) or draft.number in (None, number - 1):
            return False
        return line.shape.strip() != draft.first.shape.strip() or self._breaks_in(line, draft)

    def _breaks_in(self, line: Line, draft: Draft) -> bool:
        """Whether it ends an unfinished sentence, and the numbering goes on without it."""
        return (
            self.lines[self.at - 1].text[-1:].islower()
            and line.label not in ("1", draft.first.label)
            and self._next().kind is Kind.LETTER
            and self._next(Kind.NUMBER).label != str(int(line.label) + 1)
        )

    def _goes_on(self, line: Line) -> bool:
        """The next item of a list could also be the next question."""
        number, draft = int(line.label), self.draft
        if not draft or (draft.number, draft.first.shape) != (number - 1, line.shape):
            return True
        if self._next(Kind.NUMBER, Kind.KEY).label == line.label:
            return True
        is_apart = self.lines[self.at - 1].kind is Kind.BLANK and (number > 2 or not self.in_stem)
        has_own_list = (self._next().kind, self._next().label) == (Kind.NUMBER, "1")
        has_answers = not self.in_stem and self._next(*ANSWERS, Kind.NUMBER).kind in ANSWERS
        return not (is_apart or has_own_list or has_answers)

    def _begins_list(self, line: Line, second: Line) -> bool:
        """Lines 1 and 2 could also be the first questions, of the quiz or of a round."""
        draft, above = self.draft, filled(self.loose[-3:])
        is_unbroken = not any(each.kind in loose.BREAKS for each in self.loose[-SIGHT:])
        if draft and is_unbroken and (not above or draft.is_explained):
            # Below "## 1. Geography" come its questions.
            return not (draft.first.level and self.in_stem and "?" in line.text)
        if not above or loose.CHAT.match(above[-1].text) or "?" in line.text + second.text:
            return False
        after = next((each for each in self._below() if each.kind is not Kind.NUMBER), second)
        return bool(loose.ASKS.search(above[-1].text)) and after.kind in ANSWERS

    def _find_heading(self, line: Line) -> None:
        draft = self.draft
        if draft and line.label:
            lines = draft.stem if self.in_stem else self.loose
            restarts = (
                line.label == "1" and (draft.number or 0) > 1 and line.shape == draft.first.shape
            )
            if (at := loose.heading_at_end(lines, restarts=restarts)) is not None:
                lines[at].kind = Kind.HEADING
                if self.in_stem:
                    draft.stem, self.loose = lines[:at], lines[at:]

    def _letter(self, line: Line) -> None:
        draft = self.draft
        is_open = draft is not None and bool(draft.options) and not draft.is_answered
        if place(line.label):
            return self._add_option(line, draft) if draft and is_open else self._keep(line)
        second = self._next(Kind.LETTER, Kind.KEY)
        if second.kind is not Kind.LETTER or not place(second.label):
            # With no B after it, the A of "Q: ... A: ..." stands for Answer.
            follows_q = draft and self.in_stem and draft.first.shape == "worded"
            is_key = line.shape == "A:" or (follows_q and second.kind is not Kind.KEY)
            return self._key(line) if is_key else self._keep(line)
        if draft and is_open and draft.is_numbered and line.shape != draft.options[0].head.shape:
            # Those were statements, for these options to refer to.
            draft.stem += [each for o in draft.options for each in (o.head, *o.more)] + self.loose
            draft.options, self.loose = [], []
        if draft and draft.is_answered and not self._is_new_question(draft):
            return self._keep(line)
        return self._add_option(line, self.in_stem or self._open_unnumbered(line))

    def _is_new_question(self, draft: Draft) -> bool:
        """Options after a key are another question's, unless they are being explained."""
        above = filled(self.loose[-SIGHT:])
        if not above:
            return False
        if "?" in above[-1].text or not (draft.is_numbered or draft.is_explained):
            return True
        for line in self._below():
            if line.kind is Kind.KEY or line.ticked:
                return True
            if line.kind is Kind.NUMBER or (line.kind is Kind.LETTER and not place(line.label)):
                break
        return False

    def _box(self, line: Line) -> None:
        draft = self.draft
        if draft and draft.options and not draft.is_answered:
            prose = [
                e for e in self.loose if e.kind in (Kind.TEXT, Kind.HEADING) and not e.is_indented
            ]
            if not any(e.kind is Kind.HEADING or not draft.is_numbered for e in prose):
                return self._add_option(line, draft)
        return self._add_option(line, self.in_stem or self._open_unnumbered(line))

    def _add_option(self, line: Line, draft: Draft) -> None:
        if draft.options:
            draft.options[-1].more += self.loose
        self.loose = []
        draft.options.append(Entry(line))

    def _key(self, line: Line) -> None:
        draft, above = self.draft, filled(self.loose[-SIGHT:])
        if not line.words and (below := self._next()).kind in (Kind.KEY, Kind.BOX):
            return None
        if not line.words and self.in_stem and self._lists_options(below):
            return None
        if not (draft or above):
            return None
        if draft is None or (above and self._is_another(draft, above)):
            draft = self._open_unnumbered(line)
        elif draft.key is not None:
            return self._second_key(line, draft, draft.key)
        elif draft.is_explained:
            draft.why += self.loose
        elif draft.options and filled(rest := loose.continue_option(self.loose, draft)):
            draft.notes.append(_("The text below its options was added to the question."))
            draft.stem += rest
        self.loose, self.item = [], None
        draft.key = self._whole_key(line, draft)
        return None

    def _lists_options(self, below: Line) -> bool:
        second = next((line for line in self._below() if line is not below), below)
        return below.kind is second.kind is Kind.LETTER

    def _is_another(self, draft: Draft, above: list[Line]) -> bool:
        if draft.key is None and not draft.is_ticked:
            is_apart = self.loose[0].kind is Kind.BLANK and above[0].kind is Kind.TEXT
            return not draft.is_numbered and not draft.is_explained and is_apart
        return not draft.is_numbered or bool(loose.ASKS.search(above[-1].text.rstrip(":")))

    def _second_key(self, line: Line, draft: Draft, key: Line) -> None:
        first, second = (re.match(r"\(?(\w)\b(?! \w)", each.words) for each in (key, line))
        if draft.options and first and second and first[1].lower() != second[1].lower():
            draft.fault = _("It has two answer lines that disagree.")
        elif line.words != key.words:
            self._why(line)

    def _whole_key(self, line: Line, draft: Draft) -> Line:
        """A key may be below its label, and may go on with a line for each further option."""
        key = line.body()
        below = self._next()
        if not key.text and below.kind in (Kind.TEXT, Kind.LETTER, Kind.BULLET):
            self.at = self.lines.index(below, self.at)
            key = below.body() if below.kind is Kind.BULLET else below.cut(0)
        options = {option.head.words for option in draft.options}
        while (more := self.lines[self.at + 1 : self.at + 2]) and more[0].words in options:
            if more[0].kind not in (Kind.LETTER, Kind.BULLET):
                break
            self.at += 1
            words = more[0].words if more[0].kind is Kind.BULLET else more[0].text.strip(" -*")
            key = Line(key.number, f"{key.text.lstrip('-* ')}, {words}")
        return key

    def _why(self, line: Line) -> None:
        draft = self.draft
        if draft is None or (
            self.in_stem and self._next(*ANSWERS, Kind.NUMBER).kind in ANSWERS[:2]
        ):
            return self._keep(line)
        if draft.options and not draft.is_answered:
            self.loose = loose.continue_option(self.loose, draft)
        draft.why += [*self.loose, line.body()]
        draft.is_explained, self.loose, self.item = True, [], None
        return None

    def _field(self, line: Line) -> None:
        draft = self.draft
        if line.label in ("options", "choices") and not line.words:
            return None
        is_first = not (self.outline.drafts or self.outline.fields)
        if line.label in WHOLE_QUIZ or (line.label == "title" and is_first):
            self.outline.fields[line.label] = line.words
        elif self.in_stem or (
            draft and draft.is_explained and line.label in ("source", "reference")
        ):
            return self._keep(line)
        else:
            self.outline.strays.append((len(self.outline.drafts), line))
        return None
