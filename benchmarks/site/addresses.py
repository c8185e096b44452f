"""An address with real ids for every route of the site."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.urls import URLPattern, URLResolver, get_resolver, reverse

from quiz import samples
from quiz.live import alone, seals

from .seed import World


def routes(
    patterns: Iterable[URLPattern | URLResolver] | None = None, prefix: str = ""
) -> Iterator[tuple[str, list[str]]]:
    """The name and parameters of each route. One that has no name is called by its pattern."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            inner = f"{prefix}{each.namespace}:" if each.namespace else prefix
            yield from routes(each.url_patterns, inner)
        else:
            yield prefix + (each.name or str(each.pattern)), list(each.pattern.regex.groupindex)


def arguments(world: World, name: str, parameters: Iterable[str]) -> dict[str, Any]:
    game = world.tetris if name.startswith("tetris:") else world.quiz_game
    known = {
        "code": world.championship.code if name.endswith("replays") else game.code,
        "kind": "tetris",
        "pk": world.udp_game.pk if name.startswith("numbergame:") else world.quiz.pk,
        "id": world.quiz.pk,
        "key": re.split("[/.]", world.picture)[-2],
        "index": 0,
        "ticket": seals.media_ticket(game.code, 0),
        "entry": world.flagged,
        "heat": 1,
        "page": "guides/class",
        "league_id": world.league.pk,
        "seat": 1,
        "name": next(iter(samples.all_samples())),
        "user_id": world.friend.pk,
        "username": world.friend.username,
    }
    if name == "quiz:api-media-detail":
        known["pk"] = world.media
    if name in ("quiz:flag", "quiz:api-flag"):
        known["code"] = world.drawn_game.code
    if name == "quiz:file":
        known |= {"id_": world.media, "ticket": alone.file_ticket(game.code, world.media)}
    if name.startswith("groups:") or "rating" in name:
        known |= {"pk": world.group.pk, "key": world.group.key, "member_id": world.member.pk}
        known |= {"code": world.group_game.code, "member": world.member.pk}
    if name == "groups:choose":
        known["code"] = game.code
    if name == "backups:outcome":
        known["ticket"] = UUID(int=1)
    return {parameter: known[parameter] for parameter in parameters}


def site(world: World) -> dict[str, str]:
    return {
        name: reverse(name, kwargs=arguments(world, name, parameters))
        for name, parameters in routes()
        if not name.startswith("admin:")
    }


def admin_pages(world: World) -> dict[str, str]:
    """Each model's list, a search in it, and the pages of its first row."""
    pages = {"admin:index": reverse("admin:index")}
    pages["admin:quiz_quiz_import"] = reverse("admin:quiz_quiz_import")
    pages["admin:quiz_quiz_export"] = reverse("admin:quiz_quiz_export", args=[world.quiz.pk])
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages[name] = reverse(f"{name}_changelist")
        pages[f"{name}?q"] = f"{pages[name]}?q=77"
        if row := model._default_manager.order_by("pk").first():
            for page in ("change", "delete"):
                pages[f"{name}_{page}"] = reverse(f"{name}_{page}", args=[row.pk])
    return pages


def variants(world: World) -> dict[str, str]:
    """Routes that do other work for another game or query."""
    plain = site(world)
    return {
        "game (tetris)": world.tetris.get_absolute_url(),
        "game (night)": world.night.get_absolute_url(),
        "new-game (quiz)": reverse("new-game", args=["quiz"]),
        "games?page": f"{plain['games']}?page=1000",
        "join?code": f"{plain['join']}?code={world.quiz_game.code}",
        "quiz:library?search": f"{plain['quiz:library']}?search=question",
        "quiz:api-export?xlsx": f"{plain['quiz:api-export']}?format=xlsx",
        "quiz:api-export?gift": f"{plain['quiz:api-export']}?format=gift",
        "tetris:replays?name": f"{plain['tetris:replays']}?name=2",
    }


def everything(world: World) -> dict[str, str]:
    return site(world) | variants(world) | admin_pages(world)
