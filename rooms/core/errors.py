"""The peer's mistakes. Any other exception in a room is our own."""

from django.utils.translation import gettext_lazy as _


class Refusal(Exception):
    """Raised before anything has changed. The sender gets `ERROR {code, message}`.

    `message` is a lazy translation, `filled` if it has places.
    With `event`, that event is sent in place of `ERROR`.
    """

    def __init__(self, code: str, message: object, *, event: str = "ERROR") -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.event = event

    def __str__(self) -> str:
        return str(self.message)


def too_late() -> Refusal:
    return Refusal("too_late", _("This game has already started."), event="TOO_LATE")
