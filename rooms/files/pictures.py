"""Guests' pictures. Only those in the room learn a picture's random address."""

import secrets
from collections.abc import Mapping
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rooms import limits
from rooms.core.occasion import Changes
from rooms.core.status import Status
from rooms.core.tokens import SeatToken
from rooms.files import images
from rooms.machine import disk
from rooms.models import Game, Participant, Picture

# Sharp on a podium, and about 6 KB.
SIDE = 192


def is_allowed(game: Game, token: SeatToken) -> bool:
    seats = game.participants.holding(token).filter(picture_barred=False)
    # A night's finished game keeps the seat of a guest who has been removed since.
    gone = Participant.objects.filter(game=OuterRef("game__parent"), seat=OuterRef("origin"))
    return seats.exclude(Exists(gone.filter(removed=True))).exists()


def save(game: Game, seat: int, upload: bytes) -> str:
    """Replace the seat's picture, and return its URL. Raises BadImage."""
    if len(upload) > limits.PICTURE_BYTES:
        most = limits.PICTURE_BYTES // limits.MB
        raise images.BadImage(_("The picture is larger than %(most)d MB.") % {"most": most})
    try:
        disk.require_for_rows(0)
    except disk.Full as full:
        raise images.BadImage(str(full)) from full
    header = images.open_image(upload)
    # A JPEG can be decoded at a fraction of its size.
    header.draft("RGB", (SIDE, SIDE))
    if header.width * header.height > limits.PICTURE_PIXELS:
        raise images.BadImage(_("The picture has too many pixels. Make it smaller, or a JPEG."))
    image = images.reencode(upload, SIDE, square=True)
    picture, _created = Picture.objects.update_or_create(
        game=game, seat=seat, defaults={"key": secrets.token_urlsafe(12), "image": image}
    )
    return picture.get_absolute_url()


def forget_replaced(occasion_id: int, guests: Mapping[int, Changes]) -> None:
    """Before these changes are saved: a picture that a guest no longer has is no longer served."""
    new = {number: changes["picture"] for number, changes in guests.items() if "picture" in changes}
    seats = Participant.objects.filter(game=occasion_id, seat__in=new)
    old = {url for seat, url in seats.values_list("seat", "picture") if url not in ("", new[seat])}
    if old:
        Picture.objects.filter(key__in=map(Picture.key_in, old)).delete()
        Participant.objects.filter(game__owner__games=occasion_id, picture__in=old).update(
            picture=""
        )
    if cleared := [number for number, url in new.items() if not url]:
        # An upload that was never put on the seat.
        Picture.objects.filter(game=occasion_id, seat__in=cleared).delete()


def expire() -> None:
    """Delete old pictures, but for those of games that can still be played or have just been."""
    since = timezone.now() - timedelta(days=limits.PICTURE_DAYS)
    kept = Game.objects.open() | Game.objects.filter(status=Status.FINISHED, finished__gte=since)
    # A rematch, or a game of a night, shows the same picture.
    seats = Participant.objects.exclude(picture="")
    shown = set(seats.filter(game__in=kept).values_list("picture", flat=True))
    old = Picture.objects.filter(created__lt=since)
    for game_id in list(old.values_list("game", flat=True).distinct()):
        urls = {picture.get_absolute_url() for picture in old.filter(game=game_id).only("key")}
        if unwanted := urls - shown:
            seats.filter(picture__in=unwanted).update(picture="")
            old.filter(key__in=map(Picture.key_in, unwanted)).delete()


@require_safe
@cache_control(private=True, max_age=24 * 60 * 60, immutable=True)
def show(request: HttpRequest, key: str) -> HttpResponse:
    return HttpResponse(get_object_or_404(Picture, key=key).image, images.MEDIA_TYPE)
