"""All that is stored about a group or a member, but for what would let someone sign in."""

from typing import Any

import msgspec
from django.db.models import BinaryField, F, QuerySet, TextField
from django.db.models.functions import Cast
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rooms.files import spreadsheet
from rooms.files.offload import offload
from rooms.games import member_seats
from rooms.models import Game, Group, Member, Participant

Rows = list[dict[str, Any]]

OF_GAME = ("code", "kind", "title", "created")


def download(group: Group, member: Member | None, form: str) -> HttpResponse:
    """`form` is json or xlsx. A member's JSON also has every row that games keep of their seats."""
    members = group.members.filter(pk=member.pk) if member else group.members.all()
    people: Rows = list(map(dict, members.values("id", "name", "extra_time", "created")))
    seats = Participant.objects.filter(member__in=[person["id"] for person in people])
    filename = f"{member or group}.{form}"
    if form == "xlsx":
        book = offload(spreadsheet.to_xlsx, _sheets(people, _results(seats)))
        return spreadsheet.download(book, filename, spreadsheet.XLSX)
    data: dict[str, object] = {"group": group.name, "members": people, "results": _results(seats)}
    if member:
        data["records"] = _records(seats)
    return spreadsheet.download(msgspec.json.encode(data), filename, "application/json")


def _results(seats: QuerySet[Participant]) -> Rows:
    """There are thousands, so each game is read once, and details are passed on undecoded."""
    own = ("member", "game", "seat", "name", "about", "picture", "removed", "banned")
    of_result = {name: F(f"result__{name}") for name in ("rank", "score", "mark")}
    details = Cast("result__details", TextField())
    rows: Rows = list(seats.order_by("game", "seat").values(*own, **of_result, details=details))
    played = Game.objects.filter(pk__in={row["game"] for row in rows})
    games = {row.pop("id"): row for row in map(dict, played.values("id", *OF_GAME))}
    return [
        row | games[row["game"]] | {"details": msgspec.Raw(row["details"] or "null")}
        for row in rows
        if row["game"] in games
    ]


def _records(seats: QuerySet[Participant]) -> dict[str, Rows]:
    tables = {}
    for rows in member_seats.rows_of(seats):
        meta = rows.model._meta
        fields = [f.name for f in meta.fields if not (f.primary_key or isinstance(f, BinaryField))]
        tables[meta.label_lower] = list(rows.order_by("pk").values(*fields))
    return tables


def _sheets(people: Rows, results: Rows) -> dict[str, spreadsheet.Rows]:
    names = {person["id"]: person["name"] for person in people}
    members = [[_("Name"), _("Extra time")], *([p["name"], p["extra_time"]] for p in people)]
    played: list[list[spreadsheet.Cell]] = [
        [
            *(_("Name"), _("Date"), _("Game"), _("Code"), _("Played as")),
            *(_("Rank"), _("Score"), _("Percent right")),
        ]
    ]
    for row in results:
        percent = None if row["mark"] is None else round(row["mark"] * 100, 1)
        game = row["created"].date().isoformat(), row["title"], row["code"]
        played.append(
            [names[row["member"]], *game, row["name"], row["rank"], row["score"], percent]
        )
    return {_("Members"): members, _("Results"): played}
