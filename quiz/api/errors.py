from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext, gettext_lazy
from rest_framework import status
from rest_framework.exceptions import APIException, ValidationError

from quiz.rules.problems import Invalid, Problem


class Outdated(APIException):
    status_code = status.HTTP_409_CONFLICT
    default_code = "outdated"
    default_detail = {
        "revision": [gettext_lazy("The quiz has changed since that revision. Nothing was saved.")]
    }


@contextmanager
def problems_by_field(otherwise: str = "non_field_errors") -> Iterator[None]:
    """Answer `Invalid` with a 400 keyed by paths such as `rounds[0].questions[2].text`."""
    try:
        yield
    except Invalid as error:
        raise ValidationError(by_field(error.problems, otherwise)) from error


def by_field(problems: Iterable[Problem], otherwise: str = "") -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for problem in problems:
        fields.setdefault(problem.field or otherwise, []).append(problem.message(gettext))
    return fields
