"""What every room sends. docs/protocol.md describes it."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from rooms.core.lag import Transport
from rooms.core.party import RoundInfo
from rooms.core.protocol import Event, Refused
from rooms.core.seats import Profile
from rooms.core.status import Status


class RoomInfo(Struct, rename="camel"):
    status: Status
    locked: bool
    name_filter: bool
    stand_in: int | None


class SeatRequest(Struct):
    guest: int
    name: str
    number: str
    # Whether someone is using the seat just now.
    online: bool


class NamedGuest(Struct):
    guest: int
    name: str


class DoorList(Struct):
    requests: list[SeatRequest]
    bans: list[NamedGuest]


class Waiting(Struct):
    count: int
    guests: list[NamedGuest]


class AtStake(Struct):
    players: int
    points: int


class Left(Struct, rename="camel"):
    # Whether the seat is still theirs to come back to.
    kept: bool
    watch_token: str


class Welcome(Struct, rename="camel"):
    code: str
    game: str
    title: str
    parent: str | None
    seat: Profile | None
    token: str | None
    watch_token: str | None
    owner: bool
    now: float
    room: RoomInfo
    door: DoorList | None
    count: int
    players: list[Profile] | None
    # The game's snapshot.
    state: Any
    party_round: RoundInfo | UnsetType = UNSET
    # For a member who came with their PIN. It stands in for that in all of the group's games.
    member_token: str | UnsetType = UNSET
    words: dict[str, dict[str, str]] | UnsetType = UNSET


class RosterNews(Struct):
    """With `players`, the whole roster is replaced."""

    count: int
    joined: list[Profile] = []
    changed: list[Profile] = []
    left: list[int] = []
    players: list[Profile] | UnsetType = UNSET


class Forward(Struct, rename="camel"):
    code: str
    token: str | None
    key: str
    watch_token: str | UnsetType = UNSET


class Sidelined(Struct):
    out: bool


class HostLanguage(Struct):
    language: str


class Words(Struct):
    words: dict[str, dict[str, str]]


class Storage(Struct):
    ok: bool


class Placing(Struct):
    seat: int
    name: str
    rank: int
    score: int


class Deleted(Struct):
    standings: list[Placing]
    deleted: bool = True


class Pong(Struct, gc=False):
    sent: float
    now: float
    rest: int


class ConnectionRow(Struct, rename="camel"):
    seat: int
    name: str
    online: bool
    path: Transport
    round_trip: float | None
    clock_error: float | None
    loss: float | None


class Connections(Struct):
    online: int
    worst: list[ConnectionRow]


class DataChannelReady(Struct, rename="camel"):
    ice_servers: list[Any]


class DataChannelAnswer(Struct):
    sdp: str


WELCOME = Event("WELCOME", Welcome)
ROOM = Event("ROOM", RoomInfo)
DOOR = Event("DOOR", DoorList)
WAITING = Event("WAITING", Waiting)
AT_STAKE = Event("AT_STAKE", AtStake)
LEFT = Event("LEFT", Left)
SEAT = Event("SEAT", Profile)
PLAYER_JOINED = Event("PLAYER_JOINED", RosterNews)
ROSTER = Event("ROSTER", RosterNews)
FORWARD = Event("FORWARD", Forward)
PARTY_ROUND = Event("PARTY_ROUND", RoundInfo)
SIDELINED = Event("SIDELINED", Sidelined)
HOST_LANGUAGE = Event("HOST_LANGUAGE", HostLanguage)
WORDS = Event("WORDS", Words)
STORAGE = Event("STORAGE", Storage)
GAME_DELETED = Event("GAME_DELETED", Deleted)
PONG = Event("PONG", Pong)
CONNECTIONS = Event("CONNECTIONS", Connections)
LANE_READY = Event("LANE_READY", DataChannelReady)
LANE_ANSWER = Event("LANE_ANSWER", DataChannelAnswer)
ERROR = Event("ERROR", Refused)
