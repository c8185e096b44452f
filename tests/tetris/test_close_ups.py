"""What the watchers of a duel, and its replay, get beyond the steps."""

import msgspec
import pytest

from tests.tetris.helpers import painted, play
from tetris import replays
from tetris.models import Replay, ReplayChunk
from tetris.rules.board import Board
from tetris.rules.moves import follow, spawn

DUEL = {"mode": "championship", "goal": "knockout"}


def close_up(guest):
    return (guest.last("WATCHING") or guest.welcome["state"]["watching"])["close_up"]


def test_watchers_of_a_duel_get_its_sides_and_its_players_do_not(start):
    table, guests = start(2, **DUEL)
    screen = table.watch(projector=True)
    sides = {step[1]: step for step in close_up(screen)["sides"]}
    play(table, guests, 25_000)
    sides |= {each["step"][1]: each["step"] for each in screen.all("SIDES")}
    assert any(each["step"][4] for each in screen.all("SIDES"))
    fresh = close_up(table.watch())["sides"]
    assert [sides[step[1]][3:] for step in fresh] == [step[3:] for step in fresh]
    own = guests[0].reload().welcome["state"]["well"]
    assert (own["queue"][:7], own["waiting"]) == tuple(sides[own["seat"]][3:5])
    assert not any(guest.all("SIDES") or close_up(guest) for guest in guests)


def test_a_game_is_said_to_be_over_before_the_next_takes_its_place(start):
    table, guests = start(2, best_of=3, **DUEL)
    screen = table.watch(projector=True)
    table.advance(4000)
    guests[1].send("USER_GAME_OVER")
    names = [name for name, _ in screen.events if name in ("HEAT_OVER", "WATCHING")]
    over = screen.last("HEAT_OVER")
    assert names == ["HEAT_OVER", "WATCHING"]
    assert (over["winners"], over["how"], sorted(over["match"]["wins"])) == ([1], "played", [0, 1])
    assert close_up(screen)["heat"] == over["heat"] + 1


def test_a_forfeit_is_told_as_one_and_a_timed_match_has_its_end(start):
    table, guests = start(2, mode="championship", goal="time", seconds=90, grace_seconds=1)
    screen = table.watch(projector=True)
    assert close_up(screen)["ends"] - close_up(screen)["starts"] == 90_000
    guests[0].drop()
    table.advance(5000)
    assert (screen.last("HEAT_OVER")["winners"], screen.last("HEAT_OVER")["how"]) == (
        [2],
        "forfeit",
    )


def test_the_screen_stays_with_one_match_and_a_spectator_with_one_player(start):
    table, guests = start(12, best_of=3, **DUEL)
    screen, fan = table.watch(projector=True), table.watch()
    pair = [step[1] for step in close_up(screen)["sides"]]
    idol = next(g for g in guests if g.last("WELL") and g.seat not in pair)
    assert fan.refusal("WATCH", seats=None, duels_of=99) == "no_such_seat"
    fan.send("WATCH", seats=None, duels_of=idol.seat)
    table.advance(4000)
    for guest in (idol, guests[pair[0] - 1]):
        assert guest.last("FEATURED") == {"on": True}
        guest.send("USER_GAME_OVER")
    table.advance(7000)
    assert screen.last("WATCHING")["seats"] == pair
    assert idol.seat in fan.last("WATCHING")["seats"]
    guests[pair[0] - 1].send("USER_GAME_OVER")
    table.advance(3000)
    assert pair[0] not in screen.last("WATCHING")["seats"]
    assert close_up(screen)["match"]["state"] == "playing"


@pytest.mark.parametrize(
    ("players", "teams", "close"), [(4, 2, True), (4, 0, False), (5, 2, False)]
)
def test_two_small_teams_are_a_duel_too(start, players, teams, close):
    table, _guests = start(players, goal="knockout", teams=teams)
    assert bool(close_up(table.watch())) == close


@pytest.fixture
def stored(start):
    table, guests = start(2, goal="time", seconds=25, attacks=True)
    play(table, guests, 35_000)
    return table, Replay.objects.get()


def test_every_stored_path_leads_to_where_its_piece_locked(stored):
    page = replays.read_page(stored[1], [1], 0)
    paths = {each[3]: each[4] for each in page["motion"] if each[0] == "path"}
    locks = [(at, step) for at, step in enumerate(page["steps"]) if step[0] == "lock"]
    assert len(locks) == len(paths) > 50
    for at, (_, _, _, n, piece, cells, *_) in locks:
        board = Board(painted(page["steps"][:at]).get(1, ""))
        landing = follow(board.bits, piece, spawn(board.bits, piece), paths[n])
        assert list(board.lock(piece, landing.state, landing.at)[0]) == cells


def test_rows_of_version_1_read_as_they_did_and_took_more_room(stored, client, owner):
    table, replay = stored
    steps = replays.read_page(replay, [1, 2], 0)["steps"]
    size = sum(len(row.steps) for row in ReplayChunk.objects.all())
    old = msgspec.json.encode([[1, step] for step in steps])
    ReplayChunk.objects.all().delete()
    ReplayChunk.objects.create(game=table.game, shelf=0, page=0, steps=old)
    Replay.objects.update(version=1)
    assert replays.read_page(replay, [1, 2], 0) == {"steps": steps, "motion": []}
    assert size < len(old)
    client.force_login(owner)
    assert client.get(f"/games/{table.code}/replay/1/").context["data"]["duel"] is None


def test_a_replayed_game_knows_the_score_of_its_match(start, client, owner):
    table, guests = start(2, best_of=3, **DUEL)
    for loser in (1, 0):
        table.advance(7000)
        guests[loser].send("USER_GAME_OVER")
    table.advance(1000)
    client.force_login(owner)
    story = client.get(f"/games/{table.code}/replay/2/").context["data"]["duel"]
    assert (story["billing"]["wins"], story["billing"]["firstTo"]) == ([1, 0], 2)
    assert story["outcome"] == {"winners": [2], "how": "played", "wins": [1, 1]}


def test_a_stream_that_is_sent_on_as_a_projector_stays_a_stream(start, client):
    code = start(2)[0].code
    screen = f"/screen/{code}/?k=key"
    sent_on = client.get(screen, headers={"Referer": "http://testserver/stream/EARLIER/"})
    assert sent_on.url == f"/stream/{code}/?k=key"
    assert "data-stream" not in client.get(screen).text
