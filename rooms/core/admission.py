"""Who gets which seat, and who may watch. Every way into a room passes these checks."""

from hashlib import blake2b
from itertools import count

from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core import tokens
from rooms.core.errors import Refusal
from rooms.core.guests import Guests
from rooms.core.names import clean_about, clean_name, name_key
from rooms.core.protocol import Entry
from rooms.core.roster import Roster
from rooms.core.rudeness import is_rude
from rooms.core.seats import Identity, Seat, Viewer
from rooms.core.state import RoomState
from rooms.core.tokens import Pass, SeatToken
from rooms.core.wording import GUEST, filled, in_english

# The number of a seat that is not yet in the room.
NEW = 0


class Admission:
    def __init__(self, room: RoomState, roster: Roster, guests: Guests) -> None:
        self.room, self.roster, self.guests = room, roster, guests

    def seat(self, viewer: Viewer, entry: Entry) -> Seat:
        """The seat that this entry gets back, or a new one. Raises a Refusal."""
        token = tokens.verify(entry.token, self.room.code)
        device = digest(entry.device)
        if viewer.identity:
            seat = self._as_member(viewer, viewer.identity, token, entry)
        elif isinstance(token, Pass):
            seat = self._by_pass(viewer, token, entry, device)
        else:
            seat = self._held(token) or self._by_name(viewer, entry, device)
        if self._is_removed(seat):
            raise _removed()
        if not viewer.is_host:
            self._check_not_banned(Seat(0, "", device=device))
        if seat.number == NEW:
            return self._add(seat)
        if viewer.identity and seat.stamp != viewer.identity.stamp:
            # They have overtaken the news that their PIN was reset.
            self.guests.edit(seat, stamp=viewer.identity.stamp)
        return seat

    def check_watcher(self, viewer: Viewer, entry: Entry, watchers: int) -> None:
        room = self.room
        if viewer.user_id == room.owner_id:
            return
        if watchers >= limits.WATCHERS:
            raise Refusal("full", _("This game has no room for more spectators."))
        self._check_not_banned(Seat(0, "", user_id=viewer.user_id, device=digest(entry.device)))
        if (room.over or room.rules["locked"]) and not self._has_been_here(viewer, entry):
            self._check_open()
            raise _locked()

    def check_words(self, *texts: str) -> None:
        if self.room.rules["name_filter"] and any(map(is_rude, texts)):
            raise Refusal("invalid_name", _("Choose a friendlier name and description."))

    def _held(self, token: tokens.Token | None) -> Seat | None:
        if not isinstance(token, SeatToken):
            return None
        seat = self.roster.everyone.get(token.seat)
        return seat if seat and token.fits(seat) else None

    def _is_removed(self, seat: Seat) -> bool:
        """A finished game keeps the seat of a guest who has gone, but only for its results."""
        return seat.removed or (self.guests.of(seat) or seat).removed

    def _has_been_here(self, viewer: Viewer, entry: Entry) -> bool:
        if tokens.may_watch(entry.token, self.room.code, over=self.room.over):
            return True
        if seat := self._held(tokens.verify(entry.token, self.room.code)):
            return not self._is_removed(seat)
        seats = self.room.seats.values()
        return viewer.user_id is not None and any(s.user_id == viewer.user_id for s in seats)

    def _as_member(
        self, viewer: Viewer, who: Identity, token: tokens.Token | None, entry: Entry
    ) -> Seat:
        """A member has one seat, on whichever device. Another member's token counts for nothing."""
        owned = isinstance(token, SeatToken | Pass) and token.member
        token = token if owned and owned.member == who.member else None
        device = digest(entry.device)
        if seat := self.roster.by_member.get(who.member) or self._held(token):
            return seat
        if isinstance(token, Pass):
            return self._by_pass(viewer, token, entry, device)
        seat = Seat(NEW, who.name, clean_about(entry.about), user_id=viewer.user_id, device=device)
        seat.hosts = viewer.is_host
        seat.belong_to(who)
        self._check_open()
        if not seat.hosts:
            self._check_own_door()
            self._check_not_banned(seat)
            self._check_rules(seat)
        seat.name = self.roster.free_name(seat.name)
        return seat

    def _by_name(self, viewer: Viewer, entry: Entry, device: str) -> Seat:
        self._check_signed_in(viewer)
        if entry.token and entry.user_name is None:
            raise _lost_seat()
        if self._gives_name(entry):
            # Having no name, a guest is known by their device alone.
            known = self.roster.by_device.get(device) if device else None
            name = known.name if known else self._guest_name()
        else:
            name = clean_name(entry.user_name or "")
        namesake = self.room.seats_by_name.get(name_key(name))
        # The welcome of an earlier try never arrived, or the host has granted this device the seat.
        if namesake and device and (self.guests.of(namesake) or namesake).device == device:
            return namesake
        seat = Seat(NEW, name, clean_about(entry.about), user_id=viewer.user_id, device=device)
        seat.hosts = viewer.is_host
        self._check_open()
        if not seat.hosts:
            self._check_own_door()
            self._check_not_banned(seat)
            self._wait_for_host(namesake, device, asking=entry.reclaim)
            self._check_rules(seat)
        return seat

    def _by_pass(self, viewer: Viewer, ticket: Pass, entry: Entry, device: str) -> Seat:
        """A guest who comes from the parent, or from the game before a rematch."""
        guest = self._guest_with(ticket, viewer) if self.room.parent else None
        if not self.room.parent:
            self._check_signed_in(viewer)
        seat = self.roster.by_origin.get(ticket.origin)
        if (seat is None or seat.removed) and (typed := self._taken_by_name(ticket, device)):
            return typed
        if known := guest or seat:
            if known.removed:
                raise _removed()
            if known.token_version > ticket.version:
                raise _lost_seat()
        if guest and guest.token_version < ticket.version:
            # The pass has overtaken the news that the seat changed hands.
            self.guests.change(guest, token_version=ticket.version)
        if seat:
            return seat
        # In a child game the guest may have changed since the pass was made.
        profile = guest or ticket
        seat = Seat(NEW, profile.name, profile.about, profile.picture, origin=ticket.origin)
        seat.picture_barred, seat.token_version = profile.picture_barred, ticket.version
        seat.user_id, seat.hosts = viewer.user_id, viewer.is_host
        seat.device = ticket.device or device
        seat.belong_to(viewer.identity)
        self._check_open()
        if not (self.room.parent or seat.hosts):
            self._check_for_rematch(seat, viewer.identity, entry)
        seat.name = self.roster.free_name(seat.name)
        return seat

    def _check_for_rematch(self, seat: Seat, who: Identity | None, entry: Entry) -> None:
        """A guest may come under a new name. A member has the one that the group has for them."""
        if who:
            seat.name = who.name
        elif self._gives_name(entry):
            seat.name = self._guest_name()
        self._check_not_banned(seat)
        if entry.user_name is not None and not who:
            seat.name, seat.about = clean_name(entry.user_name), clean_about(entry.about)
        self._check_rules(seat, expected=self.room.flags.lock_inherited)

    def _gives_name(self, entry: Entry) -> bool:
        return not entry.user_name and self.room.type.nameless(self.room.match.settings)

    def _guest_name(self) -> str:
        """A ban holds on to a name, and a rematch inherits it, so no newcomer may get that one."""
        numbers = count(self.roster.next_number())
        names = (in_english(filled(GUEST, number=number)) for number in numbers)
        free = (name for name in names if name_key(name) not in self.room.seats_by_name)
        return next(name for name in free if not self.guests.is_banned(Seat(NEW, name)))

    def _guest_with(self, ticket: Pass, viewer: Viewer) -> Seat:
        """A pass from another worker can arrive before the news of its guest."""
        if ticket.origin not in self.guests.by_number:
            guest = Seat(ticket.origin, ticket.name, ticket.about, ticket.picture)
            guest.picture_barred, guest.token_version = ticket.picture_barred, ticket.version
            guest.user_id, guest.device = viewer.user_id, ticket.device
            guest.belong_to(viewer.identity)
            self.guests.meet(guest)
        return self.guests.by_number[ticket.origin]

    def _taken_by_name(self, ticket: Pass, device: str) -> Seat | None:
        """The seat of a guest who typed a rematch's code, and later followed the old link too."""
        if self.room.parent or ticket.member:
            return None
        seats = (self.roster.by_device.get(each) for each in (ticket.device, device) if each)
        return next(filter(None, seats), None)

    def _wait_for_host(self, namesake: Seat | None, device: str, *, asking: bool) -> None:
        """A guest whose storage is gone asks for their seat, and tries again until they have it."""
        if asking and not (namesake and namesake.claimant == device != ""):
            if namesake is None or namesake.bot or namesake.hosts or not device:
                message = _("Nobody here has that name. Type it as it was.")
                raise Refusal("no_such_seat", message)
            if namesake.claimant:
                message = _("Someone has already asked for that seat. Tell the host.")
                raise Refusal("already_asked", message)
            for other in [g for g in self.guests.claimed.values() if g.claimant == device]:
                self.guests.change(other, claimant="")
            self.guests.change(namesake, claimant=device)
        if namesake and device and namesake.claimant == device:
            message = _("Ask the host to let in request %(number)s.")
            raise Refusal("awaiting_host", filled(message, number=namesake.claim_number))

    def _check_open(self) -> None:
        if self.room.over:
            raise Refusal("too_late", _("This game is over."), event="TOO_LATE")

    def _check_signed_in(self, viewer: Viewer) -> None:
        if self.room.group_id and not (viewer.identity or viewer.is_host):
            self._check_open()
            message = _("This game is for the members of a group. Give your name and PIN.")
            raise Refusal("pin_needed", message)

    def _check_own_door(self) -> None:
        if self.room.parent:
            message = _("This game is part of a night. Join with the code %(code)s.")
            raise Refusal("part_of_night", filled(message, code=self.room.parent))

    def _check_not_banned(self, seat: Seat) -> None:
        if self.guests.is_banned(seat):
            raise Refusal("banned", _("The host has banned you from this game."))

    def _check_rules(self, seat: Seat, *, expected: bool = False) -> None:
        if self.room.rules["locked"] and not expected:
            raise _locked()
        # A member's name has been passed by the group.
        self.check_words("" if seat.member else seat.name, seat.about)

    def _add(self, seat: Seat) -> Seat:
        seat.number = self.roster.next_number()
        if seat.number > limits.SEATS:
            raise Refusal("full", _("This game is full."))
        self.room.match.admit()
        self.roster.check_free(seat.name)
        self.roster.add(seat)
        return seat


def digest(device: str) -> str:
    return blake2b(device.encode(), digest_size=16).hexdigest() if device else ""


def _removed() -> Refusal:
    return Refusal("removed", _("The host has removed you from this game."))


def _lost_seat() -> Refusal:
    return Refusal("invalid_token", _("Your seat could not be found. Join again."))


def _locked() -> Refusal:
    return Refusal("locked", _("The host has locked this game."))
