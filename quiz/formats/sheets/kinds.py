"""Makes a question of a row's answers, as its type asks."""

import re
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from quiz.rules import truths
from quiz.rules.articles import languages_of
from quiz.rules.questions import Option, Question
from quiz.rules.questions.choice import Choice
from quiz.rules.questions.gaps import Gaps
from quiz.rules.questions.matching import Matching
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.opentext import OpenText
from quiz.rules.questions.order import Order
from quiz.rules.questions.poll import Poll
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.truefalse import TrueFalse
from quiz.rules.questions.typed import Typed

from ..doubts import Alternative
from ..reading import Reading, choice, keeps_order, right_and_wrong, true_or_false
from ..report import UnusableQuestion
from .columns import Block
from .headings import Role
from .keys import Keyed, Keys
from .opinions import read_cloud, read_scale
from .parts import read_gap, read_pair
from .words import in_english

# Our types, under the names that sheets give them, without spacing or punctuation.
TYPE_NAMES = {
    "choice": "(multiple|multi|single)?choice|mcq?|quiz|single(answer|select)?|multiple|radio",
    "multi": "checkbox(es)?|multi|msq|multi(ple)?(select|answers?|response)",
    "truefalse": "true(or)?false|tf|boolean|yesno",
    "typed": "fill(in)?(the)?(blanks?)?|fib|typed?(answer)?|short(answer)?|text",
    "exacttext": "exact(text|answer)",
    "number": "(nearest)?number",
    "exactnumber": "exactnumber|numeric(al)?|slider",
    "order": "(re)?order(ing)?|puzzle|jumble|sequence",
    "matching": "match(ing)?|pairs",
    "gaps": "(fill(in)?(the)?)?gaps?|gapfill|cloze",
    "poll": "poll|survey",
    "wordcloud": "(word)?cloud",
    "opentext": "open(ended|text)|essay|paragraph|longanswer|freetext",
    "scale": "(rating|linear|likert)?scale|rating|likert",
    "slide": "slide|content|info",
}
NUMBERS = ("number", "exactnumber")
CHOICES = ("", "choice", "multi", "truefalse")
SHORT_TRUTHS = {"t": True, "v": True, "w": True, "yes": True, "f": False, "no": False}
ORDER_HAS_NO_KEY = gettext_noop(
    "List the options in their right order, and leave the right answer empty."
)


class Answers(Struct):
    """A row's cells by what they hold. Empty options are kept, since they take a place."""

    options: list[str]
    keys: list[str]
    wrong: list[str]
    # The positions of the options that are marked as right.
    marked: list[int] = []


@lru_cache(maxsize=64)
def kind_of(written: str) -> str | None:
    """Empty for no type, and `None` for one that we do not have."""
    name = re.sub(r"[\W_]|question", "", in_english(written).casefold())
    kinds = (kind for kind, names in TYPE_NAMES.items() if re.fullmatch(names, name))
    return next(kinds, None) if written else ""


class Kinds:
    def __init__(self, block: Block, keys: Keys, bare_keys: list[str], reading: Reading) -> None:
        """`bare_keys` are those of the rows that have no other answers."""
        self._block, self._keys, self._reading = block, keys, reading
        self._has_options = Role.OPTION in block.columns
        self._all_truths = all(truths.meaning(key) is not None for key in bare_keys)

    def question(self, kind: str, answers: Answers, fields: dict[str, Any]) -> Question:
        options, keys, wrong = answers.options, answers.keys, answers.wrong
        filled = list(filter(None, options))
        match kind:
            case "slide":
                self.note_spare(options + keys + wrong)
                return Slide(**fields)
            case "poll":
                self.note_spare(keys + wrong)
                return Poll(options=list(map(Option, filled)), **fields)
            case "opentext":
                self.note_spare(options + keys + wrong)
                return OpenText(**fields)
            case "wordcloud" | "scale":
                self.note_spare(keys + wrong)
                return (read_scale if kind == "scale" else read_cloud)(filled, fields)
            case "order":
                if keys:
                    raise UnusableQuestion(_(ORDER_HAS_NO_KEY))
                self.note_spare(wrong)
                return Order(options=list(map(Option, filled)), **fields)
            case "matching":
                self.note_spare(keys)
                pairs = list(map(read_pair, filled))
                extra = [pair.right for pair in pairs if not pair.left] + wrong
                return Matching(pairs=[p for p in pairs if p.left], extra=extra, **fields)
            case "gaps":
                self.note_spare(keys * bool(filled) + wrong)
                return Gaps(gaps=list(map(read_gap, filled or keys)), **fields)
            case "typed" | "exacttext":
                self.note_spare(wrong)
                fields.setdefault("match", "loose" if kind == "typed" else "exact")
                keys = [key for key in keys if not self._keys.is_spare(key, options)]
                return Typed(accepted=keys + filled, **fields)
        return self._choice(kind, answers, fields)

    def _choice(self, kind: str, answers: Answers, fields: dict[str, Any]) -> Question:
        options, keys, wrong = answers.options, answers.keys, answers.wrong
        filled = list(filter(None, options))
        if wrong:
            self.note_spare([text for text in options if text not in keys + wrong])
            return _written_out(kind, keys, wrong, fields)
        if not filled:
            return self._without_options(kind, keys, fields)
        if self._keys.stand_apart:
            return _written_out(kind, keys, [text for text in filled if text not in keys], fields)
        named = (self._keys.positions(Keyed(fields["text"], key, options)) for key in keys)
        positions = sorted(set(answers.marked).union(*named))
        # Empty options close up, and the key must follow.
        correct = [sum(map(bool, options[:position])) for position in positions]
        return self._pick(kind, list(map(Option, filled)), correct, fields)

    def note_spare(self, answers: list[str]) -> None:
        if spare := ", ".join(filter(None, answers)):
            message = _("“%(text)s” has no place in this type of question, and was left out.")
            self._reading.note(message, text=spare)

    def _pick(self, kind: str, options: list[Option], correct: list[int], fields: Any) -> Question:
        if kind == "multi":
            fields.setdefault("shuffle", not keeps_order(options))
            return Multi(options=options, correct=correct, **fields)
        if len(correct) > 1 and not (kind or self._block.layout.maker):
            question = _("Some questions have several right answers. What must players do?")
            start = fields["text"][:60]
            right = [options[position].text for position in correct]
            alternatives = [
                Alternative("any", _("Pick any one of them"), f"{start} → {' / '.join(right)}"),
                Alternative("all", _("Tick them all"), f"{start} → {' + '.join(right)}"),
            ]
            if self._reading.ask("several", question, alternatives) == "all":
                return self._pick("multi", options, correct, fields)
        if kind == "truefalse" and len(options) == 2:
            return TrueFalse(options=options, correct=correct, **fields)
        if "shuffle" in fields:
            return Choice(options=options, correct=correct, **fields)
        return choice(options, correct, **fields)

    def _without_options(self, kind: str, keys: list[str], fields: Any) -> Question:
        if not keys:
            raise UnusableQuestion(_("It has no answers."))
        truth = truths.meaning(keys[0])
        if truth is None and kind == "truefalse":
            truth = SHORT_TRUTHS.get(in_english(keys[0]).casefold())
        # Faux may be the answer to an English question about French.
        text = fields["text"]
        in_its_language = languages_of(text) if keys[0].isascii() else not text.isascii()
        native = in_its_language or keys[0].casefold() in ("true", "false")
        if truth is not None and (
            kind == "truefalse" or self._all_truths or (native and self._has_options)
        ):
            return true_or_false(truth, **fields)
        # A key like B is no answer to type, if its options are merely missing.
        if kind or (self._has_options and (self._block.layout.maker or self._keys.points(keys[0]))):
            raise UnusableQuestion(_("It has no options to choose from."))
        fields.pop("shuffle", None)
        return Typed(accepted=keys, **fields)


def _written_out(kind: str, right: list[str], wrong: list[str], fields: Any) -> Question:
    if kind != "multi":
        return right_and_wrong(right, wrong, **fields)
    options = [Option(text) for text in right + wrong]
    return Multi(options=options, correct=list(range(len(right))), **fields)
