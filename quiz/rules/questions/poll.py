from ..problems import gettext_noop
from .options import WithOptions


class Poll(WithOptions, tag="poll", kw_only=True, frozen=True):
    """Pick one option; none is right. Options keep their order, since they are often a scale."""

    title = gettext_noop("Poll")
    scored = False
