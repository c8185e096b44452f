"""Which member is at the door. Sockets and pages ask the same way. All of it blocks.

A PIN is too short for a slow hash to protect. Its hash is keyed with the site's secret, which the
database does not hold, and guesses are counted in the member's row, which every worker sees.
"""

import unicodedata
from datetime import timedelta
from math import ceil

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, override

from accounts.names import resembles
from rooms import limits
from rooms.core import tokens
from rooms.core.admission import digest
from rooms.core.errors import Refusal
from rooms.core.names import clean_name, name_key
from rooms.core.protocol import Entry
from rooms.core.rudeness import is_rude
from rooms.core.seats import Identity
from rooms.models import Game, Group, Member


class Entrance:
    """A group, as reached by its own link or by the code of one of its games."""

    def __init__(self, group: Group, game: Game | None = None) -> None:
        self.group, self.game = group, game
        # An old code, or that of someone who has left the group's hosts, starts nothing.
        self.is_open = game is None or (game.is_open and group.hosts.contains(game.owner))

    @property
    def lists_names(self) -> bool:
        """A public game's code is no secret."""
        return self.is_open and self.group.lists_names and not (self.game and self.game.public)

    @property
    def takes_newcomers(self) -> bool:
        return self.is_open and self.group.newcomers and not self._rule("locked")

    def find(self, name: str) -> Member | None:
        return self.group.members.filter(key=name_key(clean_member_name(name))).first()

    def sign_in(self, name: str, pin: str, device: str = "") -> Member:
        """A member's first PIN sets it. Raises a Refusal."""
        pin = clean_pin(pin)
        with transaction.atomic():
            found = self.find(name) or self._add(name)
            member = Member.objects.select_for_update().filter(pk=found.pk).first()
            if member is None:
                raise not_a_member()
            if not member.pin:
                self.check_open()
                member.pin = _hash(member, pin)
            right = _try(member, pin, device)
        if not right:
            raise Refusal("wrong_pin", _("That is not the PIN. The host can reset it."))
        return member

    def check_open(self) -> None:
        if not self.is_open:
            raise Refusal("too_late", _("This game is over."), event="TOO_LATE")

    def check_newcomer(self, name: str) -> None:
        self.check_open()
        if not self.takes_newcomers:
            raise not_a_member()
        if (self.game is None or self._rule("name_filter")) and is_rude(name):
            raise Refusal("invalid_name", _("Choose a friendlier name, or ask the host to add it."))
        names = list(self.group.members.values_list("name", flat=True))
        if len(names) >= limits.MEMBERS:
            raise Refusal("full", _("This group is full."))
        if resembles(name, names):
            raise Refusal(
                "invalid_name", _("That name looks just like a member’s. Choose another.")
            )

    def _add(self, name: str) -> Member:
        lock(self.group)
        if member := self.find(name):
            return member
        self.check_newcomer(name)
        return self.group.members.create(name=clean_member_name(name))

    def _rule(self, name: str) -> bool:
        occasion = self.game and (self.game.parent or self.game)
        return bool(occasion and getattr(occasion.saved, name))


def lock(group: Group) -> None:
    """Until the transaction ends, nobody else adds or renames a member."""
    list(Group.objects.select_for_update(no_key=True).filter(pk=group.pk).values_list("pk"))


def claims_membership(code: str, entry: Entry) -> bool:
    """Other guests come in without touching a table."""
    return entry.pin is not None or entry.member_token is not None or bool(_proof(code, entry))


def identify(code: str, entry: Entry, language: str) -> Identity | None:
    """None if the game has no group. Raises a Refusal."""
    game = Game.objects.select_related("group", "owner").filter(code=code).first()
    if game is None or game.group is None:
        return None
    held = holder(game.group.pk, _proof(code, entry))
    with override(language):
        name = entry.user_name or ""
        # A phone that holds a member's token is theirs, whoever is guessing at their PIN.
        if held and (
            entry.pin is None or not name or name_key(clean_member_name(name)) == held.key
        ):
            return held.identity()
        if entry.pin is None:
            raise Refusal("signed_out", _("You have been signed out. Give your name and PIN."))
        member = Entrance(game.group, game).sign_in(name, entry.pin, digest(entry.device))
    return member.identity(with_token=True)


def holder(group_id: int, token: tokens.MemberToken | None) -> Member | None:
    if token is None:
        return None
    return Member.objects.filter(group=group_id, pk=token.member, stamp=token.stamp).first()


def clean_member_name(typed: str) -> str:
    return clean_name(typed, limits.MEMBER_NAME_LENGTH)


def clean_pin(typed: str) -> str:
    """The same digits from any keyboard."""
    pin, (least, most) = typed.strip(), limits.PIN_DIGITS
    if not (pin.isdecimal() and least <= len(pin) <= most):
        message = _("A PIN has %(least)d to %(most)d digits.") % {"least": least, "most": most}
        raise Refusal("invalid_pin", message)
    return "".join(str(unicodedata.decimal(digit)) for digit in pin)


def not_a_member() -> Refusal:
    message = _("That name is not in this group. Check the spelling, or ask the host to add you.")
    return Refusal("not_a_member", message)


def _proof(code: str, entry: Entry) -> tokens.MemberToken | None:
    if entry.member_token is not None:
        return tokens.verify_member(entry.member_token)
    token = tokens.verify(entry.token, code)
    return token.member if isinstance(token, tokens.SeatToken | tokens.Pass) else None


def _hash(member: Member, pin: str) -> str:
    salted = f"{member.pk}:{member.stamp}:{pin}"
    return salted_hmac("rooms.pins", salted, algorithm="sha256").hexdigest()


def _try(member: Member, pin: str, device: str) -> bool:
    """The device that last gave the right PIN need not wait, until it gives a wrong one."""
    now, own = timezone.now(), bool(device) and device == member.device
    if member.next_try and member.next_try > now and not own:
        raise _wait(member.next_try - now)
    if right := constant_time_compare(_hash(member, pin), member.pin):
        member.wrong_pins, member.next_try, member.device = 0, None, device or member.device
    else:
        member.wrong_pins += 1
        if (beyond := member.wrong_pins - limits.WRONG_PINS) >= 0:
            minutes = min(2**beyond, limits.LONGEST_PIN_WAIT_MINUTES)
            member.next_try = now + timedelta(minutes=minutes)
            member.device = "" if own else member.device
    member.save(update_fields=["pin", "wrong_pins", "next_try", "device"])
    return right


def _wait(left: timedelta) -> Refusal:
    minutes = ceil(left / timedelta(minutes=1))
    message = ngettext(
        "Too many wrong PINs. Try again in %(count)d minute, or ask the host to reset it.",
        "Too many wrong PINs. Try again in %(count)d minutes, or ask the host to reset it.",
        minutes,
    )
    return Refusal("too_many_pins", message % {"count": minutes})
