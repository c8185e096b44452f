"""Reads QTI 1.2, as Canvas exports its quizzes: a zip of XML files and pictures."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from .. import limits, rich, xml_trees
from ..archives import Archive
from ..reading import Reading
from ..report import numbered, refusal
from .items import Item

ROOT = "questestinterop"


def matches(archive: Archive) -> bool:
    return any(name.endswith("imsmanifest.xml") for name in archive.names) or any(_parts(archive))


def read_archive(archive: Archive, reading: Reading) -> None:
    parts = list(_parts(archive))
    if sum(part.count(b"<") for part in parts) > 2 * limits.MAX_ELEMENTS:
        raise limits.too_many_elements()
    if not parts:
        raise refusal(_("This package has no QTI 1.2 quiz. Export it as QTI 1.2, as Canvas does."))
    read(list(map(xml_trees.parse, parts)), reading, archive)


def read(roots: list[Element], reading: Reading, archive: Archive | None = None) -> None:
    reading.source = "QTI"
    quizzes = _quizzes(roots)
    count = 0
    for quiz in quizzes:
        title = quiz.get("title") or Item.metadata(quiz).get("bank_title", "")
        if len(quizzes) > 1:
            reading.enter_round(title)
        else:
            reading.name(title)
        if quiz.find(".//sourcebank_ref") is not None:
            reading.note(_("Some questions are drawn from a bank, and are here only if it is."))
        for element in quiz.iter("item"):
            count += 1
            with reading.at(numbered(count)):
                reading.add(rich.settled(Item(element, reading, archive).question()))


def _parts(archive: Archive) -> Iterator[bytes]:
    # A course has each quiz twice. The copy that ends in .qti has the types that the other lacks.
    for name in sorted(archive.names, key=lambda name: not name.endswith(".qti")):
        if name.endswith((".xml", ".qti")) and ROOT.encode() in (part := archive.read(name))[:2000]:
            yield part


def _quizzes(roots: list[Element]) -> list[Element]:
    found: dict[object, Element] = {}
    for root in roots:
        for quiz in [each for each in root if each.tag in ("assessment", "objectbank")] or [root]:
            if quiz.find(".//item") is not None or quiz.find(".//sourcebank_ref") is not None:
                found.setdefault((quiz.get("ident") or id(quiz), quiz.get("title")), quiz)
    return list(found.values())
