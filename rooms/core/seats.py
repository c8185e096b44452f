"""Who is in a room. A seat outlives its socket; a viewer is one socket."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from rooms.core.lag import Lag

# The worker that holds a socket, and the socket's number there.
Address = tuple[str, int]


class Card(Struct, gc=False):
    """Enough to show a seat to someone who does not have the roster."""

    seat: int
    name: str
    picture: str


class Profile(Card):
    """A row of the roster."""

    about: str
    bot: bool
    online: bool


class Identity(Struct):
    """A member of the game's group, as the database has just vouched for them."""

    member: int
    stamp: str
    name: str
    extra_time: float
    # For their phone to keep, if they came with their PIN.
    token: str | None = None


@dataclass(slots=True, eq=False)
class Seat:
    number: int
    name: str
    about: str = ""
    # The picture's URL, or "" for a generated avatar.
    picture: str = ""
    bot: bool = False
    user_id: int | None = None
    # The id of the member of the game's group who sits here, and their stamp when they signed in.
    member: int | None = None
    stamp: str = ""
    # The member's multiple of each time limit.
    extra_time: float = 1
    # The seat that the guest was forwarded from, in the night or in the game before a rematch.
    origin: int | None = None
    # The hash of a secret that the guest's browser keeps.
    device: str = ""
    # The device of someone who has asked the host for this seat.
    claimant: str = ""
    # Rises when the seat changes hands, which voids its earlier tokens.
    token_version: int = 0
    # The seat of the host, who plays as well as hosting.
    hosts: bool = False
    picture_barred: bool = False
    removed: bool = False
    banned: bool = False
    viewer: "Viewer | None" = None
    lag: Lag = field(default_factory=Lag)

    @property
    def online(self) -> bool:
        return self.viewer is not None or self.bot

    @property
    def claim_number(self) -> str:
        """Shown on the phone that asks and to the host, who can so tell whose phone it is."""
        return str(100 + int(self.claimant, 16) % 900)

    def belong_to(self, who: Identity | None) -> None:
        if who:
            self.member, self.stamp, self.extra_time = who.member, who.stamp, who.extra_time

    def update(self, changes: Mapping[str, object]) -> None:
        for name, value in changes.items():
            setattr(self, name, value)

    @property
    def card(self) -> Card:
        return Card(self.number, self.name, self.picture)

    @property
    def profile(self) -> Profile:
        return Profile(self.number, self.name, self.picture, self.about, self.bot, self.online)


@dataclass(slots=True, eq=False)
class Viewer:
    """A player has a seat. A spectator has nothing. The host may have a seat as well."""

    worker: str
    socket: int
    language: str = "en"
    user_id: int | None = None
    identity: Identity | None = None
    seat: Seat | None = None
    is_host: bool = False
    # The host, or the player who stands in while the host is away.
    in_charge: bool = False
    # Anyone with the code can be a projector, so it may see no more than a spectator may.
    projector: bool = False
    last_pong: float | None = None

    @property
    def player(self) -> Seat:
        """For a command that only a player may send."""
        assert self.seat
        return self.seat

    @property
    def address(self) -> Address:
        return self.worker, self.socket
