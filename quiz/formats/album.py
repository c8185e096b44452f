"""The pictures and clips of a file that is being read, as they will be stored."""

import base64
from collections.abc import Iterable
from contextlib import suppress

from django.utils.translation import gettext as _

from quiz import files
from quiz.rules.document import Media
from quiz.rules.problems import Invalid
from rooms.files import images

from . import limits
from .report import UnusableQuestion, refusal


class Album:
    def __init__(self) -> None:
        self.files: dict[str, Media] = {}
        self._ids: dict[str, str] = {}
        self._faults: dict[str, str] = {}
        self._counted: set[int] = set()
        self._pixels = 0

    def expect(self, embedded: Iterable[str]) -> None:
        """Refuse too many pixels from the headers alone, before any picture is decoded."""
        for encoded in embedded:
            self._count_pixels(_decoded(encoded))

    def add(self, encoded: str) -> tuple[str, str]:
        """Take a file in base64, and return its kind, "image" or "audio", and its id."""
        if encoded not in self._ids and encoded not in self._faults:
            self._clean(encoded)
        if encoded in self._faults:
            raise UnusableQuestion("%(reason)s", reason=self._faults[encoded])
        id_ = self._ids[encoded]
        return self.files[id_].type.partition("/")[0], id_

    def _clean(self, encoded: str) -> None:
        if not (data := _decoded(encoded)):
            self._faults[encoded] = _("The picture or clip is missing from the file.")
            return
        self._count_pixels(data)
        try:
            file = files.clean(data)
        except Invalid as error:
            self._faults[encoded] = error.problems[0].message(_)
        else:
            self._ids[encoded] = files.id_of(file)
            self.files[self._ids[encoded]] = file

    def _count_pixels(self, data: bytes) -> None:
        if hash(data) in self._counted:
            return
        self._counted.add(hash(data))
        with suppress(images.BadImage):
            image = images.open_image(data)
            self._pixels += image.width * image.height
        if self._pixels > limits.MAX_PIXELS:
            message = _("The file's pictures have over %(limit)d megapixels in all.")
            raise refusal(message, limit=limits.MAX_PIXELS // 1_000_000)


def _decoded(encoded: str) -> bytes:
    try:
        # Spare padding is ignored, and missing padding is not.
        return base64.b64decode(f"{encoded}==")
    except ValueError:
        return b""
