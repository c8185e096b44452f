"""Who may do what at every address. A new route fails here until it has a row."""

import json
import re
from urllib.parse import quote, unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from accounts import setup
from benchmarks.site import addresses
from benchmarks.site.seed import picture, quiz_file
from tests.access.visitors import ROLES, Visitor

LOGIN, DONE = "login", "done"

# What each gets: stranger, guest, other user, owner, staff.
ANYONE = (200, 200, 200, 200, 200)
USERS = (LOGIN, LOGIN, 200, 200, 200)
USERS_DO = (LOGIN, LOGIN, DONE, DONE, DONE)
ADMINS_DO = (LOGIN, LOGIN, 403, 403, DONE)
PLAYERS = (403, 200, 403, 200, 403)
GAME_OWNER = (LOGIN, LOGIN, 403, 200, 403)
QUIZ_OWNER = (LOGIN, LOGIN, 404, 200, 404)
QUIZ_OWNER_DOES = (LOGIN, LOGIN, 404, DONE, 404)
API_USERS_ADD = (401, 401, 201, 201, 201)
API_PLAYERS = (401, 200, 403, 200, 403)
API_GAME_OWNER = (401, 401, 403, 200, 403)
API_QUIZ_OWNER = (401, 401, 404, 200, 404)
API_QUIZ_OWNER_ADDS = (401, 401, 404, 201, 404)
API_QUIZ_OWNER_DELETES = (401, 401, 404, 204, 404)
GROUP_HOST, GROUP_HOST_DOES = QUIZ_OWNER, QUIZ_OWNER_DOES
API_GROUP_HOST, API_GROUP_HOST_ADDS = API_QUIZ_OWNER, API_QUIZ_OWNER_ADDS
API_GROUP_HOST_DELETES = API_QUIZ_OWNER_DELETES
# Everyone else is sent to sign in.
MEMBERS = (DONE, 200, DONE, DONE, DONE)
NO_BACKUP = (LOGIN, LOGIN, 403, 403, 404)
NOBODY = (404, 404, 404, 404, 404)

TABLE = {
    "home": {"GET": ANYONE},
    "join": {"GET": ANYONE},
    "play": {"GET": ANYONE},
    "screen": {"GET": ANYONE},
    "watch": {"GET": ANYONE},
    "stream": {"GET": ANYONE},
    "host": {"GET": GAME_OWNER},
    "games": {"GET": USERS},
    "new-game": {"GET": USERS, "POST": USERS_DO},
    "quick-start": {"POST": USERS_DO},
    "game": {"GET": PLAYERS},
    "play-again": {"POST": (LOGIN, LOGIN, 403, DONE, 403)},
    "delete-game": {"GET": GAME_OWNER, "POST": (LOGIN, LOGIN, 403, DONE, 403)},
    "look": {"GET": USERS, "POST": USERS_DO},
    "qr-code": {"GET": ANYONE},
    "reach": {"GET": ANYONE},
    "night-settings": {"GET": USERS},
    "picture": {"GET": ANYONE},
    "api-game-list": {"GET": ANYONE, "POST": API_USERS_ADD},
    "api-game-detail": {"GET": ANYONE, "DELETE": (401, 401, 403, 204, 403)},
    "api-game-picture": {"POST": (403, 200, 403, 403, 403)},
    "api-game-results": {"GET": API_PLAYERS},
    "groups:index": {"GET": USERS},
    "groups:new": {"GET": USERS, "POST": USERS_DO},
    "groups:group": {"GET": GROUP_HOST},
    "groups:qr-code": {"GET": GROUP_HOST},
    "groups:add": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:member": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:reset-pins": {"POST": GROUP_HOST_DOES},
    "groups:delete-members": {"POST": GROUP_HOST_DOES},
    "groups:games": {"GET": GROUP_HOST},
    "groups:settings": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:new-link": {"POST": GROUP_HOST_DOES},
    "groups:accept": {"POST": GROUP_HOST_DOES},
    "groups:remove-host": {"POST": GROUP_HOST_DOES},
    "groups:delete": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:choose": {"GET": GAME_OWNER, "POST": (LOGIN, LOGIN, 403, DONE, 403)},
    "groups:match": {"GET": GAME_OWNER, "POST": (LOGIN, LOGIN, 403, DONE, 403)},
    "groups:home": {"GET": MEMBERS},
    "groups:sign-in": {"GET": ANYONE, "POST": ANYONE},
    "groups:game-sign-in": {"GET": ANYONE, "POST": ANYONE},
    "groups:api-list": {"GET": (401, 401, 200, 200, 200), "POST": API_USERS_ADD},
    "groups:api-detail": {
        "GET": API_GROUP_HOST,
        "PATCH": API_GROUP_HOST,
        "DELETE": API_GROUP_HOST_DELETES,
    },
    "groups:api-add": {"POST": API_GROUP_HOST_ADDS},
    "groups:api-member": {
        "GET": API_GROUP_HOST,
        "PATCH": API_GROUP_HOST,
        "DELETE": API_GROUP_HOST_DELETES,
    },
    "groups:api-pin": {"DELETE": API_GROUP_HOST_DELETES},
    "groups:api-invite": {"POST": API_GROUP_HOST_ADDS},
    "groups:api-invitations": {"GET": (401, 401, 200, 200, 200)},
    "groups:api-accept": {"POST": API_GROUP_HOST},
    "groups:api-host": {"DELETE": API_GROUP_HOST_DELETES},
    "groups:api-match": {"POST": API_GROUP_HOST},
    "groups:api-missing": {"GET": API_GROUP_HOST},
    "groups:export-json": {"GET": API_GROUP_HOST},
    "groups:export-xlsx": {"GET": API_GROUP_HOST},
    "groups:member-json": {"GET": API_GROUP_HOST},
    "groups:member-xlsx": {"GET": API_GROUP_HOST},
    "groups:gradebook": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:pupil": {"GET": GROUP_HOST},
    "groups:missed": {"POST": GROUP_HOST_DOES},
    "groups:counts": {"POST": GROUP_HOST_DOES},
    "groups:own-results": {"GET": MEMBERS},
    "groups:api-gradebook": {"GET": API_GROUP_HOST},
    "groups:gradebook-csv": {"GET": API_GROUP_HOST},
    "groups:gradebook-xlsx": {"GET": API_GROUP_HOST},
    "groups:api-own-marks": {"GET": (401, 200, 403, 403, 403)},
    "groups:api-grading": dict.fromkeys(["GET", "PUT"], API_GROUP_HOST),
    "groups:api-missed": {"POST": API_GROUP_HOST_ADDS},
    "groups:api-counts": {"PUT": API_GROUP_HOST},
    "groups:leagues": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:league": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "groups:league-screen": {"GET": GROUP_HOST},
    "groups:delete-league": {"POST": GROUP_HOST_DOES},
    "groups:shown-league": {"GET": MEMBERS},
    "groups:api-leagues": {"GET": API_GROUP_HOST, "POST": API_GROUP_HOST_ADDS},
    "groups:api-league": {
        "GET": API_GROUP_HOST,
        "PATCH": API_GROUP_HOST,
        "DELETE": API_GROUP_HOST_DELETES,
    },
    "groups:api-league-table": {"GET": (404, 200, 404, 200, 404)},
    "quiz:library": {"GET": USERS},
    "quiz:new": {"GET": USERS},
    "quiz:edit": {"GET": QUIZ_OWNER},
    "quiz:copy": {"POST": QUIZ_OWNER_DOES},
    "quiz:play": {"POST": QUIZ_OWNER_DOES},
    "quiz:delete": {"GET": QUIZ_OWNER, "POST": QUIZ_OWNER_DOES},
    "quiz:share": {"GET": QUIZ_OWNER, "POST": QUIZ_OWNER_DOES},
    "quiz:unshare": {"POST": QUIZ_OWNER_DOES},
    "quiz:accept": {"POST": QUIZ_OWNER_DOES},
    "quiz:decline-all": {"POST": USERS_DO},
    "quiz:copy-sample": {"POST": USERS_DO},
    "quiz:play-sample": {"POST": USERS_DO},
    "quiz:bank": {"GET": USERS, "POST": USERS_DO},
    "quiz:flag": {"POST": (LOGIN, LOGIN, 403, DONE, 403)},
    "quiz:unflag": {"POST": USERS_DO},
    "quiz:api-bank": {"GET": (401, 401, 200, 200, 200)},
    "quiz:api-draw": {"POST": API_USERS_ADD},
    "quiz:api-flag": {"GET": API_GAME_OWNER, "PUT": API_GAME_OWNER},
    "quiz:api-flagged-list": {"GET": (401, 401, 200, 200, 200)},
    "quiz:api-flagged-detail": {"DELETE": API_QUIZ_OWNER_DELETES},
    "quiz:print": {"GET": QUIZ_OWNER},
    "quiz:print-game": {"GET": GAME_OWNER},
    "quiz:import": {"GET": USERS},
    "quiz:export": {"GET": QUIZ_OWNER},
    "quiz:template": {"GET": ANYONE},
    "quiz:schema": {"GET": ANYONE},
    "quiz:sealed": {"GET": ANYONE},
    "quiz:file": {"GET": ANYONE},
    "quiz:resume": {"GET": ANYONE},
    "quiz:answers": {"GET": (403, 200, 403, 403, 403)},
    "quiz:report": {"GET": GAME_OWNER},
    "quiz:report-player": {"GET": GAME_OWNER},
    "quiz:missed": {"POST": (LOGIN, LOGIN, 403, DONE, 403)},
    "quiz:csv": {"GET": API_GAME_OWNER},
    "quiz:xlsx": {"GET": API_GAME_OWNER},
    "quiz:api-import": {"POST": API_USERS_ADD},
    "quiz:api-export": {"GET": API_QUIZ_OWNER},
    "quiz:api-media-list": {"POST": API_USERS_ADD},
    "quiz:api-media-detail": {"GET": (401, 401, 404, 200, 200)},
    "quiz:api-list": {"GET": (401, 401, 200, 200, 200), "POST": API_USERS_ADD},
    "quiz:api-detail": {
        "GET": API_QUIZ_OWNER,
        "PUT": API_QUIZ_OWNER,
        "DELETE": API_QUIZ_OWNER_DELETES,
    },
    "quiz:api-new-draft": {"POST": API_USERS_ADD},
    "quiz:api-draft": {"PUT": API_QUIZ_OWNER},
    "quiz:api-questions": {"GET": (401, 401, 200, 200, 200)},
    "quiz:api-copy": {"POST": API_QUIZ_OWNER_ADDS},
    "quiz:api-shares": {"GET": API_QUIZ_OWNER, "POST": API_QUIZ_OWNER_ADDS},
    "quiz:api-offers": {"GET": (401, 401, 200, 200, 200)},
    "quiz:api-accept": {"POST": API_QUIZ_OWNER},
    "quiz:api-unshare": {"DELETE": API_QUIZ_OWNER_DELETES},
    "tetris:ratings": {"GET": GROUP_HOST, "POST": GROUP_HOST_DOES},
    "tetris:rating": {"GET": GROUP_HOST},
    "tetris:own-rating": {"GET": MEMBERS},
    "tetris:api-ratings": dict.fromkeys(["GET", "PUT"], API_GROUP_HOST),
    "tetris:api-rating": {"GET": (401, 200, 404, 200, 404)},
    "tetris:practice": {"GET": ANYONE},
    "tetris:replays": {"GET": PLAYERS},
    "tetris:replay": {"GET": PLAYERS},
    "tetris:api-replays": {"GET": API_PLAYERS},
    "tetris:api-replay": {"GET": API_PLAYERS},
    "tetris:api-replay-players": {"GET": API_PLAYERS},
    "tetris:api-csv": {"GET": API_PLAYERS},
    "numbergame:overview": {"GET": ANYONE},
    "numbergame:running": {"GET": ANYONE},
    "numbergame:game": {"GET": ANYONE},
    "numbergame:api-running": {"GET": ANYONE},
    "numbergame:api-games": {"GET": ANYONE},
    "numbergame:api-game": {"GET": ANYONE},
    "numbergame:api-leaderboard": {"GET": ANYONE},
    "accounts:account": {"GET": USERS, "POST": USERS_DO},
    "accounts:people": {"GET": (LOGIN, LOGIN, 403, 403, 200)},
    "accounts:set-signup": {"POST": ADMINS_DO},
    "accounts:set-trust": {"POST": ADMINS_DO},
    "accounts:open": {"GET": (403, 403, DONE, DONE, DONE)},
    "accounts:login-link": dict.fromkeys(["GET", "POST"], (403,) * 5),
    # Django's form views take PUT for POST.
    "accounts:signup": dict.fromkeys(["GET", "POST", "PUT"], ANYONE),
    "accounts:login": dict.fromkeys(["GET", "POST", "PUT"], ANYONE),
    "accounts:password": dict.fromkeys(["GET", "POST", "PUT"], USERS),
    "accounts:logout": {"POST": (DONE,) * 5},
    "accounts:first-admin": dict.fromkeys(["GET", "POST", "PUT", "PATCH", "DELETE"], NOBODY),
    # These name no backup that exists.
    "backups:index": {"GET": (LOGIN, LOGIN, 403, 403, 200), "POST": ADMINS_DO},
    "backups:upload": {"POST": (LOGIN, LOGIN, 403, 403, 400)},
    "backups:download": {"GET": NO_BACKUP},
    "backups:delete": dict.fromkeys(["GET", "POST"], NO_BACKUP),
    "backups:restore": dict.fromkeys(["GET", "POST"], NO_BACKUP),
    "backups:outcome": {"GET": NOBODY},
    "schema": {"GET": ANYONE},
    "api-docs": {"GET": ANYONE},
    "manual": {"GET": ANYONE},
    "manual-page": {"GET": ANYONE},
    "health": {"GET": ANYONE},
    "metrics": {"GET": (404, 404, 404, 404, 200)},
}
ODD_TEXTS = ["\0", "9" * 30, "9" * 5000, "-²\udcff"]
QUERY_NAMES = ["page", "code", "search", "name", "seat", "seats", "address", "only", "format"]
QUERY_NAMES += [
    "quiz",
    "next",
    "lang",
    "k",
    "since",
    "until",
    "scale",
    "separator",
    "quizzes",
    "games",
]


def body(world, name, method):
    """What makes a change succeed, for whoever is allowed to make it."""
    file = quiz_file(1) | {"revision": world.quiz.revision}
    image = {"data": {"file": SimpleUploadedFile("picture.jpg", picture())}}
    as_json = {"content_type": "application/json"}
    league = {"data": {"name": "Spring", "games": "any", "points": "place"}}
    bodies = {
        "api-game-list": {"data": {"game": "tetris"}} | as_json,
        "api-game-picture": image,
        "tetris:api-ratings": {"data": {"shown": False}} | as_json,
        "groups:new": {"data": {"name": "7C", "names": "Ada"}},
        "groups:add": {"data": {"names": "Ada"}},
        "groups:member": {"data": {"name": "Ada", "extra_time": 1}},
        "groups:settings": {"data": {"name": "7C"}},
        "groups:choose": {"data": {"name": "7C"}},
        "groups:api-list": {"data": {"name": "7C"}} | as_json,
        "groups:api-add": {"data": {"members": ["Ada"]}} | as_json,
        "groups:api-invite": {"data": {"username": "staff"}} | as_json,
        "groups:api-match": {"data": {"code": world.quiz_game.code}} | as_json,
        "groups:gradebook": {"data": {"scale": "0-10"}},
        "groups:api-grading": {"data": {"scale": "0-10"}} | as_json,
        "groups:api-counts": {"data": {"counts": False}} | as_json,
        "groups:leagues": league,
        "groups:league": league,
        "groups:api-leagues": league | as_json,
        "quiz:api-media-list": image,
        "quiz:api-import": {"data": {"file": SimpleUploadedFile("q", json.dumps(file).encode())}},
        "quiz:api-list": {"data": file} | as_json,
        "quiz:api-detail": {"data": file} | as_json,
        "quiz:api-new-draft": {"data": file} | as_json,
        "quiz:api-draft": {"data": file} | as_json,
        "quiz:api-shares": {"data": {"username": "staff"}} | as_json,
        "quiz:api-draw": {"data": {"draw_questions": 1}} | as_json,
        "quiz:api-flag": {"data": {"flagged": True}} | as_json,
        "quiz:share": {"data": {"username": "staff"}},
    }
    return bodies.get(name, {}) if method in ("POST", "PUT") else {}


def test_every_route_has_a_row():
    assert {name for name, _ in addresses.routes() if not name.startswith("admin:")} == set(TABLE)


@pytest.mark.parametrize("role", ROLES)
def test_each_route_lets_in_only_those_it_is_for(world, role):
    visitor, paths = Visitor(world, role), addresses.site(world)
    rows = [(name, method) for name, methods in TABLE.items() for method in methods]
    got = {
        (name, method): visitor.outcome(method, paths[name], **body(world, name, method))
        for name, method in rows
    }
    assert got == {(name, method): TABLE[name][method][ROLES.index(role)] for name, method in rows}


def test_a_method_that_has_no_row_is_not_allowed(world):
    owner = Visitor(world, "owner")
    allowed = [
        (name, method)
        for name, path in addresses.site(world).items()
        for method in {"GET", "POST", "PUT", "PATCH", "DELETE"} - TABLE[name].keys()
        if owner.outcome(method, path) != 405
    ]
    assert allowed == []


@pytest.mark.parametrize("role", ["stranger", "guest", "other", "owner"])
def test_all_of_the_admin_is_for_staff(world, role):
    visitor = Visitor(world, role)
    paths = set(addresses.admin_pages(world).values())
    for name, parameters in addresses.routes():
        if re.fullmatch(r"admin:\w+", name) and name not in ("admin:login", "admin:logout"):
            known = dict.fromkeys(parameters, "quiz" if name == "admin:app_list" else 1)
            paths.add(reverse(name, kwargs=known))
    assert {visitor.outcome("GET", path) for path in paths} == {LOGIN}


def test_staff_can_open_every_page_of_the_admin_but_delete_no_record(world):
    staff = Visitor(world, "staff")
    got = {name: staff.outcome("GET", path) for name, path in addresses.admin_pages(world).items()}
    assert {name: status for name, status in got.items() if status != 200} == {
        "admin:rooms_participant_delete": 403,
        "admin:rooms_result_delete": 403,
        "admin:quiz_media_delete": 403,
        "admin:quiz_answer_delete": 403,
        "admin:quiz_turn_delete": 403,
    }


def test_the_first_admins_link_is_shut_to_all_once_there_is_an_admin(world):
    world.staff.is_superuser = False
    world.staff.save()
    path = setup.first_admin_path()
    world.staff.is_superuser = True
    world.staff.save()
    assert {Visitor(world, role).outcome("GET", path) for role in ROLES} == {404}


def test_no_change_is_made_by_cookie_without_the_csrf_token(world):
    owner, paths = Visitor(world, "owner"), addresses.site(world)
    owner.client.handler.enforce_csrf_checks = True
    changes = [(name, method) for name in TABLE for method in TABLE[name].keys() - {"GET"}]
    assert {owner.outcome(method, paths[name]) for name, method in changes} == {403}


@pytest.mark.parametrize("text", ODD_TEXTS, ids=lambda text: ascii(text[:3]) + str(len(text)))
def test_odd_text_in_an_address_is_never_a_server_error(world, text):
    odd = quote(text, errors="surrogateescape")
    owner, staff = Visitor(world, "owner"), Visitor(world, "staff")
    tries = []
    for name, parameters in addresses.routes():
        if name in TABLE:
            known = addresses.arguments(world, name, parameters)
            path = reverse(name, kwargs=known)
            for value in known.values():
                changed = re.sub(f"(?<=/){re.escape(str(value))}(?=[/.])", odd, path)
                tries += [(owner, method, changed) for method in TABLE[name]]
            if "GET" in TABLE[name] and name not in ("schema", "quiz:template"):
                tries.append(
                    (owner, "GET", f"{path}?" + "&".join(f"{n}={odd}" for n in QUERY_NAMES))
                )
    for name, path in addresses.admin_pages(world).items():
        if name.endswith("?q"):
            tries += [
                (staff, "GET", path.replace("q=77", f"{n}={odd}"))
                for n in ("q", "pk", "status__exact", "type")
            ]
        elif name.endswith("_change"):
            tries.append((staff, "GET", re.sub("[^/]+(?=/change)", odd, path)))
    broken = [
        (method, unquote(path)[:80])
        for visitor, method, path in tries
        if visitor.ask(method, path).status_code >= 500
    ]
    assert broken == []
