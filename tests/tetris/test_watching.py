import pytest

from tests.tetris.helpers import as_step, painted, play, standings_of, steps_of

FALLING = {"piece": "T", "state": 1, "x": 3, "y": 9}


def seen(guest):
    """The boards that a guest has, from its snapshot and the events since."""
    steps = []
    for event, data in guest.events:
        watching = data["state"]["watching"] if event == "TETRIS_GAME_SESSION_DATA" else data
        if step := as_step(event, data):
            steps.append(step)
        elif event in ("WATCHING", "TETRIS_GAME_SESSION_DATA") and watching:
            seats = watching["seats"]
            for view in watching["boards"]:
                steps = [step for step in steps if step[1] != view["seat"]]
                cells = enumerate(view["board"] or ".")
                steps += [["lock", view["seat"], 0, 0, mark, [cell], []] for cell, mark in cells]
    return {seat: board for seat, board in painted(steps).items() if seat in seats}


@pytest.mark.parametrize("mode", ["straight", "championship"])
def test_a_snapshot_and_the_events_after_it_equal_a_fresh_snapshot(start, mode):
    table, guests = start(4, mode=mode, attacks=True, best_of=3, goal="time", seconds=20)
    play(table, guests, 8000)
    spectator = table.watch()
    play(table, guests, 28_000)
    for guest in (spectator, guests[1]):
        before, guest.events = seen(guest), []
        assert any(before.values())
        assert seen(guest.reload()) == before


@pytest.mark.parametrize(
    ("players", "settings"),
    [(3, {}), (4, {"teams": 2}), (4, {"mode": "championship"}), (102, {}), (102, {"teams": 2})],
    ids=repr,
)
def test_the_standings_and_the_scores_after_them_equal_fresh_standings(start, players, settings):
    table, guests = start(players, **settings)
    spectator = table.watch()
    for quitter in guests[:2]:
        play(table, guests[-3:], 5000)
        assert standings_of(spectator) == table.watch().welcome["state"]["standings"]
        quitter.send("USER_GAME_OVER")
    assert spectator.all("SCORES")


def test_a_player_who_watches_their_own_board_gets_each_step_once(start):
    table, (first, second) = start()
    first.send("WATCH", seats=[first.seat])
    play(table, [first], 5000)
    assert first.all("LOCK") == []
    assert [step[3] for step in steps_of(first)] == [lock[1] for lock in second.all("LOCK")] != []


def test_in_a_small_room_everyone_sees_every_piece_fall(start):
    _table, (first, second, third) = start(3)
    assert first.last("FEATURED") == {"on": True}
    first.send("FALLING", FALLING)
    first.send("FALLING", FALLING)
    assert second.all("FALLING") == third.all("FALLING") == [{"seat": first.seat, **FALLING}]


def test_a_spectator_chooses_boards_and_features_one(start):
    table, guests = start(10)
    star, other = guests[8:]
    spectator = table.watch()
    assert spectator.refusal("WATCH", seats=[99]) == "no_such_seat"
    assert spectator.refusal("WATCH", seats=[1], featured=2) == "no_such_seat"
    spectator.send("WATCH", seats=[star.seat, other.seat], featured=star.seat)
    play(table, guests, 7000)
    for guest in (star, other):
        guest.send("FALLING", FALLING)
    assert {step[1] for step in steps_of(spectator)} == {star.seat, other.seat}
    assert [falling["seat"] for falling in spectator.all("FALLING")] == [star.seat]
    spectator.drop()
    assert [featured["on"] for featured in star.all("FEATURED")] == [True, False]


def test_in_a_crowd_a_player_gets_the_top_ten_their_rank_and_six_live_neighbours(start):
    table, guests = start(102, mode="last_man_standing")
    last = guests[-1]
    assert last.last("WATCHING")["seats"] == [1, 2, 3, 4, 5, 6]
    assert last.refusal("WATCH", seats=list(range(1, 10))) == "too_many_boards"
    for guest in guests[1:8]:
        guest.send("USER_GAME_OVER")
    play(table, [last, guests[50]], 5000)
    standings = standings_of(last)
    assert (len(standings["members"]), standings["players"], standings["alive"]) == (10, 102, 95)
    assert last.last("RANK")["rank"] <= 2
    assert last.last("WATCHING")["seats"] == [1, 9, 10, 11, 12, 13]
    assert guests[50].seat not in {step[1] for step in steps_of(last)}
    assert (len(last.last("FEED")["entries"]), last.last("FEED")["more"]) == (5, 2)


def test_a_bracket_is_followed_fifteen_matches_at_a_time(start):
    table, guests = start(33, mode="championship")
    projector = table.watch(projector=True)
    top = projector.welcome["state"]["bracket"]
    assert ([match["id"] for match in top["matches"]], top["rounds"]) == ([*range(1, 16)], 6)
    loser, winner = (guest for guest in guests if guest.last("MATCH")["round"] == 1)
    assert loser.last("WATCHING")["seats"] == [winner.seat]
    match = loser.last("MATCH")["id"]
    assert projector.refusal("SHOW_BRACKET", root=64) == "no_such_match"
    projector.send("SHOW_BRACKET", root=match >> 3)
    loser.send("USER_GAME_OVER")
    table.advance(3000)
    part = projector.last("BRACKET")
    assert {each["id"]: each["winner"] for each in part["matches"]}[match] == winner.seat
    assert (part["round"], part["playing"]) == (2, 16)
    assert len(loser.last("WATCHING")["seats"]) == 2


def test_players_are_found_by_part_of_their_name_best_first(start):
    table, guests = start(12, mode="championship")
    guests[9].send("USER_GAME_OVER")
    spectator = table.watch()
    table.advance(1000)
    spectator.send("FIND_PLAYERS", name="p")
    spectator.send("FIND_PLAYERS", name="p1")
    table.advance(1000)
    (found,) = spectator.all("FOUND_PLAYERS")
    assert sorted(player["name"] for player in found["players"]) == ["P1", "P10", "P11", "P12"]
    ranks = [guests[player["seat"] - 1].last("RANK")["rank"] for player in found["players"]]
    assert ranks == sorted(ranks)
    assert {player["seat"]: player["match"] for player in found["players"]}[1] == guests[0].last(
        "MATCH"
    )["id"]
