"""How large a file may be. docs/importing.md lists these; a quiz's own limits are in the rules."""

from django.utils.translation import gettext as _

from quiz.rules.document import check_length
from quiz.rules.problems import Invalid
from rooms.limits import MB, REQUEST_BYTES

from .report import UnusableFile, refusal

# Hundreds of photographs in a Moodle export or a quiz file, where base64 adds a third.
MAX_BYTES = REQUEST_BYTES
# The XML inside a workbook. The largest quiz allowed unpacks to about 6 MB.
MAX_UNPACKED_BYTES = 32 * MB
# Rows of all sheets together, or lines of text, empty ones included: 20 for each question allowed.
MAX_LINES = 200_000
# The widest template has 26 columns, most of them padding.
MAX_COLUMNS = 64
# A workbook's rows are as wide as their last cell, even if it holds nothing but a colour.
MAX_CELLS = MAX_LINES * MAX_COLUMNS
# Real JSON and XML files nest fewer than ten levels deep.
MAX_NESTING = 50
# All pictures together: 250 phone photos, or 1,500 pictures of the size that we store.
MAX_PIXELS = 3_000_000_000
# Moodle writes about 50 XML elements for a question.
MAX_ELEMENTS = 1_000_000


def too_long() -> UnusableFile:
    message = _("The file has over %(limit)d rows or lines, counting empty ones.")
    return refusal(message, limit=MAX_LINES)


def too_deep() -> UnusableFile:
    return refusal(_("The file nests over %(limit)d levels deep."), limit=MAX_NESTING)


def too_large() -> UnusableFile:
    return refusal(_("The file is larger than %(limit)d MB."), limit=MAX_BYTES // MB)


def too_many_elements() -> UnusableFile:
    return refusal(_("The file has over %(limit)d XML elements."), limit=MAX_ELEMENTS)


def unpacks_too_far() -> UnusableFile:
    message = _("The file unpacks to more than %(limit)d MB.")
    return refusal(message, limit=MAX_UNPACKED_BYTES // MB)


def check_questions(count: int) -> None:
    """For readers that gather questions before they read any."""
    try:
        check_length(questions=count)
    except Invalid as error:
        raise UnusableFile(error.problems[0].message(_)) from error
