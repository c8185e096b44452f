"""A database with something behind every address, at any size. The access tests use it too."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from uuid import UUID

import msgspec
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone
from PIL import Image

from accounts.models import User
from groups import matching
from groups.models import League
from night.state import Night, Opened, Outcome
from numbergame import models as udp
from quiz import files, library, media
from quiz.bank.flagging import Asked
from quiz.live import storage
from quiz.models import Quiz
from quiz.rules.document import parse_quiz
from quiz.rules.turn import SavedTurn
from quiz.rules.turn import Status as TurnStatus
from rooms import limits
from rooms.core.draws import DRAWN
from rooms.core.status import Status
from rooms.files import pictures
from rooms.games import lobby, sizes
from rooms.models import Content, Game, Group, Look, Member, Participant, Result, SavedRoom
from tetris import replays
from tetris.rules.contest import Ended
from tetris.rules.messages import Locked

from .sizes import Size

FIGURES = {"lines": 40, "pieces": 100, "pps": 1.5, "apm": 20.0}
FIGURES |= {"questions": 20, "right": 5, "average_ms": 900, "best_streak": 2}
# What a row of the crowd of past games looks like: a class, and a lesson's quiz.
CLASS, LESSON = 10, 9
REPLAYED_PIECES = 120


@dataclass(frozen=True)
class World:
    """All of it is `owner`'s. Every game has a guest in seat 1, and is over."""

    owner: User
    staff: User
    friend: User
    quiz: Quiz
    media: str
    picture: str
    quiz_game: Game
    drawn_game: Game
    # The entry of the question bank that they have flagged.
    flagged: str
    tetris: Game
    championship: Game
    night: Game
    udp_game: udp.Game
    # `friend` is invited to host it. `member` sat in seat 1 of its quiz.
    group: Group
    member: Member
    group_game: Game
    league: League


def picture(side: int = 32) -> bytes:
    file = BytesIO()
    Image.radial_gradient("L").resize((side, side)).save(file, "JPEG")
    return file.getvalue()


def quiz_file(questions: int, **more: object) -> dict[str, Any]:
    options = [{"text": f"Option {number}"} for number in range(4)]
    asked = [
        {"type": "choice", "text": f"Question {number}?", "options": options, "correct": [1]} | more
        for number in range(questions)
    ]
    rounds = [{"title": "Round", "questions": asked}]
    return {"format": "gamenight-quiz", "version": 1, "title": "Seeded", "rounds": rounds}


@transaction.atomic
def seed(size: Size) -> World:
    owner = User.objects.create_user("owner")
    Look.objects.create(owner=owner, name="The Crown", colour="#1b5fa8")
    staff = User.objects.create_superuser("staff")
    users = User.objects.bulk_create(
        User(username=f"user{n}", trusted=True) for n in range(size.rows)
    )
    image = media.upload(files.clean(picture()), owner).pk
    file = parse_quiz(quiz_file(size.questions, image={"media": image, "alt": "A ring"}))
    quiz = library.save_document(file, owner)
    quiz.shared_with.set(users)
    for user in users:
        library.save_document(parse_quiz(quiz_file(LESSON)), user).shared_with.add(owner)

    quiz_game = _played(owner, "quiz", size.players, quiz=quiz.pk)
    ask([quiz_game], size.players, size.questions)
    drawn_game = _played(owner, "quiz", 1, quiz=DRAWN, draw_topics="arithmetic")
    bad = Asked.find(owner, drawn_game, 0)
    bad.flag()
    _past_games(users, size.games)
    night = _night(owner, size)
    group_game = _played(owner, "quiz", min(size.players, limits.MEMBERS), quiz=quiz.pk)
    ask([group_game], group_game.players, size.questions)
    group = matching.make_group(owner, Group(name="7B"), group_game)
    group.invited.add(users[0])
    sizes.remember()
    return World(
        owner=owner,
        staff=staff,
        friend=users[0],
        quiz=quiz,
        media=image,
        picture=pictures.save(quiz_game, 1, picture()),
        quiz_game=quiz_game,
        drawn_game=drawn_game,
        flagged=bad.entry,
        tetris=_tetris(owner, size.players),
        championship=_championship(owner, size.rows),
        night=night,
        udp_game=_udp_games(size),
        group=group,
        member=group.members.get(seats__seat=1),
        group_game=group_game,
        league=League.objects.create(group=group, name="Autumn", shown=True),
    )


def _played(owner: User, kind: str, players: int, **settings: object) -> Game:
    game = lobby.create_game(owner, kind, settings)
    game.status, game.players = Status.FINISHED, players
    game.started = game.finished = timezone.now()
    game.save()
    _seat([game], players)
    return game


def _seat(games: Sequence[Game], players: int) -> None:
    insert(
        Participant,
        ["game_id", "seat", "name"],
        ((game.pk, seat, f"Player {seat}") for game in games for seat in range(1, players + 1)),
    )
    seats = Participant.objects.filter(game__gte=games[0].pk).values_list("pk", "game", "seat")
    details = msgspec.json.encode(FIGURES | {"places": [1] * LESSON}).decode()
    insert(
        Result,
        ["participant_id", "game_id", "rank", "score", "details", "mark"],
        ((pk, game, seat, players - seat, details, seat % 11 / 10) for pk, game, seat in seats),
    )


def ask(games: Sequence[Game], players: int, questions: int) -> None:
    turns = [SavedTurn(n + 1, n, TurnStatus.CLOSED, (0, 1, 2, 3), None) for n in range(questions)]
    for game in games:
        storage.save(game.pk, turns)
    _answer(games, players, questions)


def _answer(games: Sequence[Game], players: int, questions: int) -> None:
    rows = (
        (game.pk, turn, seat, str(value), 900, 950, float(value == 1), 950 * (value == 1), 0, 0)
        for game in games
        for turn in range(1, questions + 1)
        for seat in range(1, players + 1)
        for value in [(seat + turn * seat // 7) % 4]
    )
    with connection.cursor() as cursor:
        cursor.executemany(storage.SAVE_ANSWER, rows)  # type: ignore[arg-type]


def _past_games(users: Sequence[User], count: int) -> None:
    """Half are the owner's, and a few are open and public. Only lists ever show them."""
    owner = User.objects.get(username="owner")
    hosts = [owner if number % 2 else users[number % len(users)] for number in range(count)]
    contents = {host: Content.objects.create(owner=host, json=b"null") for host in set(hosts)}
    games = Game.objects.bulk_create(
        Game(
            code=f"A{number}",
            kind="quiz",
            title=f"Lesson {number}",
            owner=host,
            status=Status.LOBBY if number < len(users) else Status.FINISHED,
            public=True,
            content=contents[host],
            players=CLASS,
        )
        for number, host in enumerate(hosts)
    )
    SavedRoom.objects.bulk_create(SavedRoom(game=game) for game in games)
    _seat(games, CLASS)
    _answer(games, CLASS, LESSON)


def _tetris(owner: User, players: int) -> Game:
    game = _played(owner, "tetris", players)
    steps = [
        Locked(seat, n * 500, n, "I", (0, 1, 2, 3), (), n, 0, 0, "", 0, False, False, "")
        for seat in range(1, min(players, 64) + 1)
        for n in range(REPLAYED_PIECES)
    ]
    scores = [(seat, players - seat) for seat in range(1, players + 1)]
    replays.store(game.pk, [(1, False, steps), Ended(1, REPLAYED_PIECES * 500 - 1, scores)])
    return game


def _championship(owner: User, players: int) -> Game:
    game = _played(owner, "tetris", players, mode="championship")
    heats = [
        Ended(n, 1000, [(n, 1), (n + 1, 0)], match=n, round=1, game=1) for n in range(1, players)
    ]
    replays.store(game.pk, heats)
    return game


def _night(owner: User, size: Size) -> Game:
    night = _played(owner, "night", size.players)
    games = [
        lobby.create_game(owner, "numbergame", {}, parent_id=night.pk)
        for _ in range(min(size.rows, LESSON))
    ]
    places = {seat: seat for seat in range(1, size.players + 1)}
    opened = [
        Opened(game.code, game.kind, game.title, 0, Outcome.COUNTED, places) for game in games
    ]
    SavedRoom.objects.filter(game=night).update(state=msgspec.json.encode(Night(games=opened)))
    return night


def _udp_games(size: Size) -> udp.Game:
    # The admin's pages are those of the first row by key, which must not be left to chance.
    keys = (UUID(int=number) for number in itertools.count(1))
    ended = {"ended_at": timezone.now(), "ending": "last_player"}
    games = udp.Game.objects.bulk_create(
        udp.Game(next(keys), round_seconds=60, lenient=False, **ended) for _ in range(size.rows)
    )
    players = udp.Player.objects.bulk_create(
        udp.Player(
            next(keys), game=game, seat=seat, name=f"Player {seat}", host="127.0.0.1", port=seat
        )
        for game in games
        for seat in range(min(size.rows, CLASS))
    )
    rounds = udp.Round.objects.bulk_create(
        udp.Round(game=games[0], number=number) for number in range(min(size.rows, CLASS))
    )
    udp.Submission.objects.bulk_create(
        udp.Submission(round=each, player=player, position=1, text="7", number=7, verdict="used")
        for each in rounds
        for player in players[: len(rounds)]
    )
    return games[0]


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Ten times as quick as `bulk_create`. Other columns get their defaults."""
    defaults = {
        field.attname: field.get_db_prep_save(field.get_default(), connection)
        for field in model._meta.fields
        if not field.primary_key and field.attname not in columns
    }
    names = ", ".join(map(connection.ops.quote_name, [*columns, *defaults]))
    marks = ", ".join(["%s"] * (len(columns) + len(defaults)))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({marks})",
            [(*row, *defaults.values()) for row in rows],
        )
