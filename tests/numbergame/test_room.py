"""The number game in a room."""

import msgspec
import pytest

from numbergame.live.match import GRACE_MS, PAUSE_MS, RETURN_MS
from tests.support.table import Table


@pytest.fixture
def table(owner):
    return Table.create(owner, "numbergame")


def start(table, *names):
    host, guests = table.host(), [table.join(name) for name in names]
    host.send("START_GAME")
    table.advance(PAUSE_MS)
    return host, *guests


def pick(guest, number, round=1):
    return guest.refusal("SUBMIT_NUMBER", round=round, number=number)


def results(table):
    rows = table.game.results.order_by("rank", "participant__seat")
    return list(rows.values_list("participant__name", "rank", "score"))


def test_a_game_ends_with_results_and_only_then_shows_the_numbers(table):
    screen = table.watch(projector=True)
    host, ann, bob, cy = start(table, "Ann", "Bob", "Cy")
    for guest, number in [(ann, 71), (bob, 72), (cy, 71)]:
        pick(guest, number)
    assert cy.last("YOU")["fate"] == "used"
    assert [face["state"] for face in screen.last("BOARD")["faces"]] == ["safe", "safe", "used"]
    table.advance(PAUSE_MS)
    pick(ann, 73, round=2)
    table.advance(1000)
    for other in (host.reload(), screen.reload(), cy.reload()):
        seen = repr([*other.all("BOARD"), *other.all("YOU"), other.welcome["state"]])
        assert not any(str(number) in seen for number in (71, 72, 73))
    pick(bob, 72, round=2)
    assert screen.last("BOARD")["used"] == [71, 72, 73]
    assert results(table) == [("Ann", 1, 2), ("Bob", 2, 1), ("Cy", 3, 0)]
    assert cy.last("YOU")["rank"] == 3


def test_only_the_host_starts_and_not_with_one_player(table):
    host, ann = table.host(), table.join("Ann")
    assert host.refusal("START_GAME") == "too_few_players"
    table.join("Bob")
    assert ann.refusal("START_GAME") == "forbidden"


def test_a_resent_or_late_or_malformed_number_never_eliminates(table):
    _, ann, bob = start(table, "Ann", "Bob")
    assert [pick(ann, 0), pick(ann, "5"), pick(ann, 5), pick(ann, 5), pick(ann, 6)] == [
        *("malformed", "malformed", None, None, "out_of_turn")
    ]
    pick(bob, 6)
    table.advance(PAUSE_MS)
    assert [pick(ann, 5), pick(ann, 6), pick(ann, 7, round=10**30)] == [
        *(None, "out_of_turn", "out_of_turn")
    ]
    assert table.match.game.awaited == {ann.seat, bob.seat}


def test_a_late_arrival_plays_from_the_next_round(table):
    _, ann, bob = start(table, "Ann", "Bob")
    cy = table.join("Cy")
    assert pick(cy, 1) == "out_of_turn"
    pick(ann, 2)
    pick(bob, 3)
    table.advance(PAUSE_MS)
    assert pick(cy, 1, round=2) is None


def test_the_deadline_eliminates(table):
    _, ann, bob = start(table, "Ann", "Bob")
    pick(ann, 5)
    table.advance(30_000 + GRACE_MS)
    assert (ann.last("YOU")["fate"], bob.last("YOU")["fate"]) == ("won", "timeout")


def test_a_restart_keeps_used_numbers_and_gives_phones_time_to_return(table):
    _, ann, bob = start(table, "Ann", "Bob")
    table.advance(29_000)
    pick(ann, 5)
    table.restart()
    table.advance(RETURN_MS - 1)
    assert ann.connect().welcome["state"]["you"]["number"] == 5
    pick(bob.connect(), 5)
    table.restart()
    assert bob.connect().welcome["state"]["you"]["rank"] == 2
    assert results(table) == [("Ann", 1, 1), ("Bob", 2, 0)]


def test_removing_players_can_end_the_game_and_they_leave_the_results(table):
    host, _, bob = start(table, "Ann", "Bob")
    host.send("REMOVE_PLAYER", seat=bob.seat)
    assert results(table) == [("Ann", 1, 0)]


def test_a_crowd_gets_few_and_small_boards(table):
    host, *guests = start(table, *(f"Guest {n}" for n in range(101)))
    before = len(host.all("BOARD"))
    for number, guest in enumerate(guests[:50], 1):
        pick(guest, number)
    table.advance(1000)
    [board] = host.all("BOARD")[before:]
    assert (board["awaited"], len(board["faces"])) == (51, 24)


def test_with_lives_all_see_a_collision_once_the_round_has_closed_and_no_other_number(owner):
    table = Table.create(owner, "numbergame", lives=3)
    host, ann, bob, cy = start(table, "Ann", "Bob", "Cy")
    assert [pick(ann, 71), pick(bob, 71), pick(bob, 71)] == [None] * 3
    you = bob.last("YOU")
    assert (you["lives"], you["slip"]["number"], you["slip"]["first"]["name"]) == (2, 71, "Ann")
    table.advance(1000)
    assert "71" not in repr([cy.all("BOARD"), cy.reload().welcome["state"]])
    pick(cy, 83)
    table.restart()
    board = host.connect().welcome["state"]["board"]
    [collision] = board["collisions"]
    assert (collision["number"], collision["first"]["name"], collision["round"]) == (71, "Ann", 1)
    assert [(loser["name"], loser["lives"]) for loser in collision["losers"]] == [("Bob", 2)]
    assert "83" not in repr(board | {"deadline": 0})
    host.send("REMOVE_PLAYER", seat=ann.seat)
    table.advance(1000)
    assert host.last("BOARD")["collisions"][0]["first"] is None


def test_a_game_saved_before_there_were_lives_goes_on_with_one(table):
    _, ann, bob, cy = start(table, "Ann", "Bob", "Cy")
    pick(ann, 5)
    saved = msgspec.to_builtins(table.match.dump())
    for name in ("lives", "replay_ms", "claims", "collisions"):
        del saved["game"][name]
    for player in saved["game"]["players"].values():
        del player["lives_lost"], player["slip"], player["spared_round"]
    table.match.restore(msgspec.json.encode(saved))
    pick(bob, 5)
    pick(cy, 6)
    assert bob.last("YOU")["fate"] == "used"
    [collision] = cy.last("BOARD")["collisions"]
    assert (collision["number"], collision["first"]) == (None, None)


def test_the_site_starts_a_game_with_three_lives(client, owner):
    client.force_login(owner)
    client.post("/games/new/numbergame/quick/")
    assert owner.games.get().chosen.lives == 3
