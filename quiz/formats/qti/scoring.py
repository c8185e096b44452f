"""What an item's rules for scoring say about its answers."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _
from msgspec import Struct

from ..numbers import number
from ..report import UnusableQuestion

TESTS = ("varequal", "vargte", "vargt", "varlte", "varlt")


class Test(Struct):
    kind: str
    response: str
    value: str
    case_counts: bool


class Rule(Struct):
    """Points, and what an answer must be to earn them."""

    points: float
    tests: list[Test]

    def values(self, *kinds: str) -> list[str]:
        return [test.value for test in self.tests if test.kind in kinds]


def rules(item: Element) -> list[Rule]:
    found = []
    for condition in item.iterfind("resprocessing/respcondition"):
        score, tests = condition.find("setvar"), condition.find("conditionvar")
        if score is not None and tests is not None and score.get("action") != "Subtract":
            points = number((score.text or "").strip() or "0")
            if points > 0:
                found.append(Rule(points, list(_tests(tests))))
    return found


def earned(rules: list[Rule], response: str | None = None) -> dict[str, float]:
    """The points for each answer that earns any, in the order in which the rules name them."""
    points: dict[str, float] = {}
    for rule in rules:
        for test in rule.tests:
            if test.kind == "varequal" and response in (None, test.response):
                points[test.value] = max(rule.points, points.get(test.value, 0))
    return points


def _tests(parent: Element) -> Iterator[Test]:
    for child in parent:
        if child.tag in TESTS:
            value, case_counts = (child.text or "").strip(), child.get("case") == "Yes"
            yield Test(child.tag, child.get("respident", ""), value, case_counts)
        elif child.tag in ("and", "or"):
            yield from _tests(child)
        elif child.tag not in ("not", "other"):
            message = _("It is marked by a rule, “%(rule)s”, that Game Night does not have.")
            raise UnusableQuestion(message, rule=child.tag)
