"""The lock, the filter and the bans leave a room's saved flags for rows that its games can share."""

import json
import unicodedata
from typing import Any

import regex
from django.db import migrations

UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")


def marks(seat: Any) -> set[str]:
    folded = UNSEEN.sub("", unicodedata.normalize("NFKC", seat.name).casefold())
    name = unicodedata.normalize("NFKC", folded)
    return {f"name:{name}", f"device:{seat.device}", f"user:{seat.user_id}"}


def move(apps: Any, schema_editor: Any) -> None:
    rooms = apps.get_model("rooms", "SavedRoom").objects
    seats = apps.get_model("rooms", "Participant").objects
    users = apps.get_model("accounts", "User").objects
    for game_id, saved in list(rooms.values_list("pk", "flags")):
        flags = json.loads(bytes(saved))
        rules = {name: flags.pop(name, False) for name in ("locked", "name_filter")}
        inherited = set(flags.pop("banned", ()))
        if not (inherited or any(rules.values())):
            continue
        flags["lock_inherited"] = rules["locked"] and flags.get("rematch", False)
        rooms.filter(pk=game_id).update(**rules, flags=json.dumps(flags).encode())
        # A ban that came with a rematch had no seat in it.
        for seat in seats.filter(game=game_id, banned=True):
            inherited -= marks(seat)
        first = seats.filter(game=game_id).count() + 1
        for number, mark in enumerate(sorted(inherited), first):
            kind, _, value = mark.partition(":")
            ban = {"user": users.filter(pk=value).first()} if kind == "user" else {kind: value}
            seats.create(game_id=game_id, seat=number, removed=True, banned=True, **ban)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_one_door"), ("accounts", "0001_initial")]

    operations = [migrations.RunPython(move)]
