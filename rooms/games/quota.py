"""All that an account stores. A full one can start nothing new, and finishes what it has begun."""

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from rest_framework.exceptions import ValidationError

from accounts.models import User
from rooms import limits
from rooms.games import sizes
from rooms.models import Content, Game, Look, Picture
from rooms.registry import GAME_TYPES, Stored

FULL = gettext_noop(
    "An account can store %(limit)s. Delete a quiz or a game first: Account shows what takes "
    "the space."
)
# A night goes on to its next game in a full account, but is no way to store without end.
NIGHT_OVERDRAFT = 2


def parts(user: User) -> list[Stored]:
    games = user.games.aggregate(total=Sum(sizes.size(), default=0))
    content = Content.objects.filter(owner=user).aggregate(total=Sum(Length("json"), default=0))
    pictures = Picture.objects.filter(game__owner=user).aggregate(
        total=Sum(Length("image"), default=0)
    )
    total = int(games["total"] + content["total"] + pictures["total"])
    advice = _("With their questions, answers, replays and guests’ pictures. Delete old ones.")
    own = (part for kind in GAME_TYPES.values() if kind.stored for part in kind.stored(user))
    logos = Look.objects.filter(owner=user).aggregate(
        total=Sum(Length("logo") + Length("small_logo"), default=0)
    )
    logo = Stored(_("Logo"), logos["total"], _("It is on your screens."), "look")
    return [Stored(_("Games"), total, advice, "games"), *own, logo]


def used_bytes(user: User) -> int:
    return sum(part.bytes for part in parts(user))


def largest_games(user: User) -> QuerySet[Game]:
    """Those that are over and worth deleting, with the `bytes` of their own rows."""
    over = user.games.exclude(finished=None).annotate(bytes=sizes.size())
    return over.filter(bytes__gte=limits.MB).order_by("-bytes")


def check_new(game: Game) -> None:
    """Call this in the transaction that has made the game, which a refusal rolls back."""
    allowed = limits.BYTES_PER_ACCOUNT * (NIGHT_OVERDRAFT if game.parent_id else 1)
    if used_bytes(game.owner) > allowed:
        message = _(FULL) % {"limit": filesizeformat(limits.BYTES_PER_ACCOUNT)}
        raise ValidationError({"game": [message]}, "too_many_games")
