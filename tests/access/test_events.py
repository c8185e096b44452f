"""Who may send what on a socket. A new event fails here until it has a row."""

import pytest

from rooms.core.door import Role
from rooms.core.hosts import STAND_IN_AFTER_MS
from rooms.registry import GAME_TYPES
from tests.access.visitors import ROLES
from tests.quiz.playing import choice, quiz_file
from tests.support.table import Guest, Table

# Here a stranger watches; a guest, another user and staff play; and the owner only hosts.
ANYONE = set(ROLES)
PLAYERS = {"guest", "other", "staff"}
HOST = {"owner"}
# In a game that has a stand-in, this is the first player's too while the owner is away.
IN_CHARGE = {"owner", "stand-in"}

SHARED = {
    "PING": ANYONE,
    **dict.fromkeys(["SET_PICTURE", "SET_ABOUT", "LEAVE_GAME"], PLAYERS),
    **dict.fromkeys(["LIST_WAITING", "REMOVE_WAITING"], HOST),
    **dict.fromkeys(["REMOVE_PLAYERS", "CHECK_REMOVAL", "UNBAN", "GRANT_SEAT"], HOST),
    "LIST_CONNECTIONS": IN_CHARGE,
    "MOVE_ON": IN_CHARGE,
    **dict.fromkeys(["RENAME_PLAYER", "REMOVE_PLAYER", "REMOVE_PICTURE"], HOST),
    **dict.fromkeys(["SET_ROOM", "DELETE_GAME"], HOST),
}
# A party takes these between its rounds, and each round while it is played.
STEERING = ["PAUSE_PARTY", "RESUME_PARTY", "SKIP_ROUND"]
TABLE = {
    "quiz": {
        "FETCH": ANYONE,
        "LOADED": ANYONE,
        "REVIEW": PLAYERS | HOST,
        **dict.fromkeys(["ANSWER", "JOIN_TEAM"], PLAYERS),
        **dict.fromkeys(["NEXT", "CLOSE", "PAUSE", "RESUME", "ADD_TIME", "SKIP", "END"], HOST),
        **dict.fromkeys(["REPLAY", "VOID", "REKEY", "ACCEPT", "ADJUST"], HOST),
        **dict.fromkeys(["EXTRA_TIME", "SET_TEAM", "CHECK", "HIDE"], HOST),
        **dict.fromkeys(["ENTRIES", "MODERATE", "SHOW_LIVE"], HOST),
        "ERASE": PLAYERS,
        **dict.fromkeys(["JOKER", "GUESS"], PLAYERS | HOST),
        **dict.fromkeys(["MARKS", "MARK", "BREAK", "TIEBREAK"], HOST),
        **dict.fromkeys(["ADD_PAPER_TEAM", "PAPER_SCORE"], HOST),
    },
    "homework": {
        "LOOK": ANYONE,
        "REVIEW": PLAYERS | HOST,
        **dict.fromkeys(["GO_ON", "ANSWER", "PUT_OFF", "HAND_IN", "PRACTISE"], PLAYERS),
        **dict.fromkeys(["SET_TIMES", "END", "EXTEND", "EXTRA_TIME"], HOST),
        **dict.fromkeys(["VOID", "REKEY", "ACCEPT", "CHECK"], HOST),
    },
    "tetris": {
        **dict.fromkeys(["WATCH", "FIND_PLAYERS", "SHOW_BRACKET"], ANYONE),
        **dict.fromkeys(["PLACE", "PLAYED", "USER_GAME_OVER", "TARGET", "FALLING"], PLAYERS),
        "ANSWER": PLAYERS,
        **dict.fromkeys(["READY", "CHOOSE_TEAM"], PLAYERS),
        **dict.fromkeys(["SET_TEAM", "BALANCE_TEAMS"], IN_CHARGE),
        **dict.fromkeys(["SET_HANDICAP", "SET_SEEDS"], HOST),
        **dict.fromkeys(["ADD_BOTS", "START_TETRIS_GAME", "DECIDE_MATCH"], IN_CHARGE),
    },
    "numbergame": {"SUBMIT_NUMBER": PLAYERS, "START_GAME": IN_CHARGE},
    "night": dict.fromkeys(["ADD_GAME", "DROP_GAME", "MOVE_GAME", "PLAY_GAME", "END_NIGHT"], HOST),
    "party": dict.fromkeys(["START_PARTY", "END_NIGHT", *STEERING], HOST),
}
# A sender who is allowed gets as far as the check of the data, and so changes nothing.
WRONG_DATA = []


@pytest.fixture(params=[*GAME_TYPES, "homework"])
def table(request, owner):
    if request.param == "homework":
        return Table.create(owner, "quiz", quiz=-1, pace="self")
    return Table.create(owner, request.param, **({"quiz": -1} if request.param == "quiz" else {}))


def rows_of(table):
    rows = SHARED | TABLE["homework" if table.game.waits_for_members else table.game.kind]
    return {table.game.type.event(event): allowed for event, allowed in rows.items()}


def answers_to(guest, table):
    return {event: guest.refusal(event, WRONG_DATA) for event in table.room.dispatcher.table}


def expected(table, *roles):
    return {
        event: "malformed" if allowed.intersection(roles) else "forbidden"
        for event, allowed in rows_of(table).items()
    }


def test_each_event_is_taken_only_from_those_it_is_for(table, django_user_model, admin_user):
    people = {
        "owner": table.host(),
        "stranger": table.watch(projector=True),
        "guest": table.join("Ada"),
        "other": table.join("Bob", django_user_model.objects.create_user("other")),
        "staff": table.join("Cy", admin_user),
    }
    for role, guest in people.items():
        assert answers_to(guest, table) == expected(table, role), role
    people["owner"].drop()
    table.advance(STAND_IN_AFTER_MS)
    stands_in = ["stand-in"] if table.game.kind in ("tetris", "numbergame") else []
    assert answers_to(people["guest"], table) == expected(table, "guest", *stands_in)
    people["owner"].connect()
    assert answers_to(people["guest"], table) == expected(table, "guest")


def test_no_event_is_taken_from_a_socket_that_was_turned_away(table, admin_user):
    turned_away = Guest(table, Role.HOST, admin_user, {})
    assert set(answers_to(turned_away, table).values()) == {"not_entered"}


@pytest.fixture(scope="module")
def accounts(shared_server):
    users = {role: shared_server.account(staff=role == "staff") for role in ROLES[2:]}
    return dict.fromkeys(ROLES) | users


@pytest.mark.parametrize("kind", GAME_TYPES)
def test_anyone_may_join_or_watch_but_only_the_owner_may_host(server, accounts, kind):
    game, owner = GAME_TYPES[kind], accounts["owner"]
    settings = {"quiz": owner.import_quiz(quiz_file([choice()]))} if kind == "quiz" else {}
    code = owner.create_game(kind, **settings)

    def knock(role, way, **entry):
        socket = server.socket(kind, accounts[role])
        socket.send(game.event(way), roomName=code, **entry)
        name, data = socket.receive()
        while name not in ("ERROR", game.event("WELCOME")):
            name, data = socket.receive()
        if name == "ERROR":
            return data
        socket.send("LANE_OFFER", sdp="")
        assert socket.expect("ERROR")["code"] == "out_of_turn"
        return data

    token = knock("guest", Role.JOIN, userName="Ada")["token"]
    for role in ROLES:
        entry = {"token": token} if role == "guest" else {"userName": role}
        assert knock(role, Role.JOIN, **entry)["owner"] is False
        watching = knock(role, Role.WATCH, **entry)
        assert (watching["owner"], watching["seat"]) == (False, None)
        hosting = knock(role, Role.HOST, playing=False, **entry)
        assert hosting["owner"] if role == "owner" else hosting["code"] == "forbidden"


def test_anyone_may_practise(server, accounts):
    assert [(name, *game.sockets) for name, game in GAME_TYPES.items() if game.sockets] == [
        ("tetris", "practice")
    ]
    for account in accounts.values():
        socket = server.socket("tetris/practice", account)
        socket.send("START_TETRIS_GAME")
        assert socket.expect("ERROR")["code"] == "unknown_event"
        socket.send("PRACTISE", goal="endless")
        socket.send("PLACE", epoch=socket.expect("WELL")["epoch"], n=99, path="H")
        assert socket.expect("ERROR")["code"] in ("too_early", "out_of_order")
        socket.send("USER_GAME_OVER")
        assert socket.expect("PRACTICE_OVER")["completed"] is False
