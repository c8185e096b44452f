"""The pictures and clips of a file that is being read, as they will be stored."""

import base64
from contextlib import suppress

from django.utils.translation import gettext as _

from quiz import files
from quiz.rules.document import Media
from quiz.rules.problems import Invalid
from rooms import images

from . import limits
from .report import UnusableQuestion, refusal


class Album:
    def __init__(self) -> None:
        self.files: dict[str, Media] = {}
        self._ids: dict[str, str] = {}
        self._faults: dict[str, str] = {}
        self._pixels = 0

    def add(self, encoded: str) -> tuple[str, str]:
        """Take a file in base64, and return its kind, "image" or "audio", and its id."""
        if encoded not in self._ids and encoded not in self._faults:
            self._clean(encoded)
        if encoded in self._faults:
            raise UnusableQuestion("%(reason)s", reason=self._faults[encoded])
        id_ = self._ids[encoded]
        return self.files[id_].type.partition("/")[0], id_

    def _clean(self, encoded: str) -> None:
        data = b""
        with suppress(ValueError):
            data = base64.b64decode(encoded)
        if not data:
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
        with suppress(images.BadImage):
            image = images.open_image(data)
            self._pixels += image.width * image.height
        if self._pixels > limits.MAX_PIXELS:
            message = _("The file's pictures have over %(limit)d megapixels in all.")
            raise refusal(message, limit=limits.MAX_PIXELS // 1_000_000)
