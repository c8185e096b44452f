"""A school's worth of groups, and every page of one of them. Runs in `manage.py shell`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Exists, OuterRef
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from groups.models import League
from quiz.models import Answer
from rooms.core.status import Status
from rooms.models import Game, Group, Member, Participant, Result, SavedRoom

from . import addresses
from .plan import session
from .seed import FIGURES, World, ask, insert, seed
from .sizes import SIZES

ABSENT = 0.05


def prepare(groups: int, members: int, quizzes: int) -> None:
    """Leaves plan.json in the data folder, with each page's queries at two sizes."""
    large = SIZES["large"]
    world = seed(replace(SIZES["small"], players=large.players, questions=large.questions))
    with transaction.atomic():
        small = _school(world, 1, members=5, quizzes=3)
        full = _school(world, groups, members, quizzes)
    plan = {
        "pages": pages(full),
        "owner": session(world.owner),
        "member": full.member.token,
        "seat": "",
        "small_queries": _queries(small),
        "queries": _queries(full),
    }
    connection.close()
    (Path(settings.DATA_DIR) / "plan.json").write_text(json.dumps(plan))


def pages(world: World) -> dict[str, str]:
    """Every route that is about groups, and the reports of a class and of the largest game."""
    site = addresses.site(world)
    return {
        name: path for name, path in site.items() if "/groups/" in path or path.startswith("/g/")
    } | {
        "games": site["games"],
        "quiz:report (a class)": reverse("quiz:report", args=[world.group_game.code]),
        "quiz:report (the largest game)": site["quiz:report"],
    }


def _queries(world: World) -> dict[str, int]:
    client = Client(headers={"Host": "localhost", "X-Member-Token": world.member.token})
    client.force_login(world.owner)
    counts = {}
    for name, path in pages(world).items():
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        counts[name] = len(queries)
    return counts


def _school(world: World, groups: int, members: int, quizzes: int) -> World:
    """The world, with the first of these groups as its own. Only that one's games have answers."""
    made = Group.objects.bulk_create(Group(name=f"Class {number}") for number in range(groups))
    world.owner.hosted_groups.add(*made)
    Member.objects.bulk_create(
        Member.named(group.pk, f"Pupil {number}") for group in made for number in range(members)
    )
    games = Game.objects.bulk_create(_games(world, made, members, quizzes))
    SavedRoom.objects.bulk_create(SavedRoom(game=game) for game in games)
    _results(games, made)

    group, questions = made[0], world.quiz.question_count
    own = [game for game in games if game.group == group]
    ask(own, members, questions)
    seated = Participant.objects.filter(game=OuterRef("game"), seat=OuterRef("seat"))
    Answer.objects.filter(~Exists(seated), game__group=group).delete()
    league = League.objects.create(group=group, name="Season", best=quizzes // 2, shown=True)
    member = group.members.earliest("pk")
    return replace(world, group=group, member=member, group_game=own[-1], league=league)


def _games(world: World, groups: list[Group], members: int, quizzes: int) -> Iterator[Game]:
    """Day by day, so that a group's rows lie scattered, as they would."""
    like = world.quiz_game
    for number in range(quizzes):
        day = timezone.now() - timedelta(days=quizzes - number)
        for group in groups:
            yield Game(
                code=f"G{group.pk}X{number}",
                kind=like.kind,
                title=f"Lesson {number}",
                owner=like.owner,
                group=group,
                options=like.options,
                content_id=like.content_id,
                status=Status.FINISHED,
                players=members,
                **dict.fromkeys(["created", "started", "finished"], day),
            )


def _results(games: list[Game], groups: list[Group]) -> None:
    random = Random(0)
    members = {group: list(group.members.values_list("pk", "name")) for group in groups}
    insert(
        Participant,
        ["game_id", "seat", "member_id", "name"],
        (
            (game.pk, seat, *member)
            for game in games
            if game.group
            for seat, member in enumerate(members[game.group], 1)
            if random.random() > ABSENT
        ),
    )
    seats = Participant.objects.filter(game__gte=games[0].pk).values_list("pk", "game", "seat")
    details = json.dumps(FIGURES | {"team": None})
    insert(
        Result,
        ["participant_id", "game_id", "rank", "score", "details", "mark"],
        ((*seat, 1000, details, random.randint(0, 20) / 20) for seat in seats),
    )
