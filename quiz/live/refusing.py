"""Where the rules' objections become a room's refusals."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy

from quiz.rules.problems import Foul, Invalid
from rooms.core.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")


def refusing(method: Callable[P, T]) -> Callable[P, T]:
    """Pass the rules' objections on to the sender, in the sender's language."""

    @wraps(method)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return method(*args, **kwargs)
        except Foul as foul:
            raise Refusal(foul.code, gettext_lazy(foul.message)) from foul
        except Invalid as invalid:
            raise Refusal(
                "bad_answer", lazy(invalid.problems[0].message, str)(gettext)
            ) from invalid

    return guarded
