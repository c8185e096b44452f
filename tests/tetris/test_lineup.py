"""Teams, handicaps, seeds and the ready check in a room, and what the results keep of them."""

import pytest
from rest_framework.exceptions import ValidationError

from rooms.games import lobby
from rooms.models import Game, Group, Member, Result
from tests.support.table import Table
from tetris.presets import PRESETS

HELP = {"sent": 200, "taken": 50, "speed": 100}


def gather(table, players):
    guests = [table.host("P1")] + [table.join(f"P{n}") for n in range(2, players + 1)]
    table.advance(1000)
    return guests


@pytest.fixture
def seated(owner):
    def seated(players, **settings):
        table = Table.create(owner, "tetris", **settings)
        return table, gather(table, players)

    return seated


def listed(table, field):
    """As a spectator who arrives now sees it."""
    table.advance(1000)
    players = table.watch().welcome["state"]["lineup"]["players"]
    return {player["seat"]: player[field] for player in players}


def details(name):
    return Result.objects.get(participant__name=name).details


def test_a_plain_game_sends_no_lineup(seated):
    _table, (host, _guest) = seated(2)
    host.send("START_TETRIS_GAME")
    assert (host.all("LINEUP"), host.all("ENTRANT")) == ([], [])


def test_teams_are_balanced_chosen_and_set_and_outlive_a_crash(seated):
    table, (host, second, third, _fourth) = seated(4, teams=2)
    assert listed(table, "team") == {1: 1, 2: 2, 3: 1, 4: 2}
    assert second.refusal("CHOOSE_TEAM", team=3) == "no_such_team"
    second.send("CHOOSE_TEAM", team=1)
    host.send("SET_TEAM", seat=3, team=1)
    assert listed(table, "team") == {1: 2, 2: 1, 3: 1, 4: 2}
    assert host.last("ENTRANT")["team"] == 2
    table.restart()
    assert third.connect().welcome["state"]["entrant"]["team"] == 1
    assert listed(table, "team") == {1: 2, 2: 1, 3: 1, 4: 2}
    host.connect().send("BALANCE_TEAMS")
    assert listed(table, "team") == {1: 1, 2: 2, 3: 1, 4: 2}


def test_a_host_can_keep_the_choice_of_teams_and_one_team_cannot_play(seated):
    _table, (host, guest) = seated(2, teams=2, choose_teams=False)
    assert guest.refusal("CHOOSE_TEAM", team=1) == "teams_fixed"
    for seat in (1, 2):
        host.send("SET_TEAM", seat=seat, team=2)
    assert host.refusal("START_TETRIS_GAME") == "one_team"


def test_a_tournament_has_no_teams(owner):
    with pytest.raises(ValidationError, match="teams"):
        Table.create(owner, "tetris", mode="championship", teams=2)


def test_a_team_wins_even_by_a_walkover_and_across_a_crash(seated, client, owner):
    table, (host, second, _third, fourth) = seated(4, teams=2, goal="knockout")
    host.send("START_TETRIS_GAME")
    assert host.refusal("SET_TEAM", seat=1, team=2) == "out_of_turn"
    table.advance(3000)
    for guest in (host, second):
        guest.send("USER_GAME_OVER")
    table.advance(1500)
    table.restart()
    teams = fourth.connect().welcome["state"]["standings"]["teams"]
    assert [team["alive"] for team in teams] == [1, 1]
    fourth.send("USER_GAME_OVER")
    client.force_login(owner)
    results = client.get(f"/api/games/{table.code}/results/").json()
    assert results["winners"] == ["Stars"]
    assert results["teams"][1] == {"team": 2, "name": "Circles", "size": 2, "score": 0, "rank": 2}
    assert details("P1")["team"]["rank"] == 1
    rows = client.get(f"/api/games/{table.code}/tetris.csv").text.splitlines()
    assert rows[0].endswith(",Team,Team rank")
    assert rows[1].endswith(",Stars,1")


def test_a_crowd_is_told_only_the_sizes_of_the_teams_and_each_their_own(seated):
    _table, guests = seated(102, teams=4)
    lineup = guests[-1].last("LINEUP")
    assert ([team["size"] for team in lineup["teams"]], lineup["players"]) == ([26, 26, 25, 25], [])
    assert [len(guest.all("ENTRANT")) for guest in guests] == [1] * 102


def test_a_handicap_is_seen_by_all_is_in_the_results_and_comes_to_the_rematch(
    seated, client, owner
):
    table, (host, guest) = seated(2, mode="championship", goal="knockout")
    assert host.refusal("SET_HANDICAP", seat=2, handicap={"taken": 0})
    host.send("SET_HANDICAP", seat=2, handicap={"sent": 200, "taken": 50})
    host.send("START_TETRIS_GAME")
    assert host.last("LINEUP")["players"][0]["handicap"] == guest.last("WELL")["handicap"] == HELP
    assert host.last("WATCHING")["boards"][0]["handicap"] == HELP
    assert HELP in host.last("MATCH")["handicaps"]
    table.advance(3000)
    host.send("USER_GAME_OVER")
    assert details("P2")["handicap"] == HELP
    assert details("P1")["matches"] == [
        {
            "match": 1,
            "opponent": 2,
            "won": False,
            "games": [0, 1],
            "how": "played",
            "handicapped": True,
        }
    ]
    client.force_login(owner)
    assert "Sends 200%" in client.get(f"/games/{table.code}/").text

    host.send("MOVE_ON")
    forward = guest.last("FORWARD")
    rematch = Table(Game.objects.get(code=forward["code"]))
    again = rematch.join(token=forward["token"])
    assert listed(rematch, "handicap") == {again.seat: HELP}


def test_automatic_handicaps_follow_the_field_and_give_way_to_the_host(seated):
    table, (host,) = seated(1, auto_handicaps=True)
    assert listed(table, "handicap") == {}
    host.send("ADD_BOTS", strength="easy")
    automatic = listed(table, "handicap")
    assert [automatic[seat]["taken"] for seat in (1, 2)] == [200, 50]
    host.send("SET_HANDICAP", seat=1, handicap={})
    assert listed(table, "handicap") == {2: automatic[2]}
    host.send("SET_HANDICAP", seat=1, handicap=None)
    assert listed(table, "handicap") == automatic


def test_a_group_seeds_by_what_its_members_have_won(owner):
    group = Group.objects.create(name="Club")
    group.hosts.add(owner)
    Member.objects.bulk_create(Member.named(group.pk, name) for name in ("Al", "Bo", "Cy"))

    def begin(*names, **settings):
        settings |= {"mode": "championship", "goal": "knockout"}
        table = Table(lobby.create_game(owner, "tetris", settings, group=group))
        guests = [table.join(name, pin="4826") for name in names]
        table.host(playing=False).send("START_TETRIS_GAME")
        return table, guests

    table, (al, cy) = begin("Al", "Cy")
    table.advance(4000)
    cy.send("PLACE", epoch=cy.last("WELL")["epoch"], n=0, path="H")
    for n in range(20):
        al.send("PLACE", epoch=al.last("WELL")["epoch"], n=n, path="H")
    table, (al, bo, cy) = begin("Al", "Bo", "Cy", seeding="rating")
    assert table.match.play.contest.bracket.seeds == [cy.seat, bo.seat, al.seat]


def test_seeds_by_hand_come_first_and_the_best_two_are_kept_apart(seated):
    table, guests = seated(4, mode="championship", seeding="manual")
    assert guests[0].refusal("SET_SEEDS", seats=[9]) == "no_such_seat"
    guests[0].send("SET_SEEDS", seats=[4, 1])
    assert listed(table, "seed") == {4: 1, 1: 2, 2: 3, 3: 4}
    guests[0].send("START_TETRIS_GAME")
    match = guests[3].last("MATCH")
    assert ([card["seat"] for card in match["players"]], match["seeds"]) == ([4, 3], [1, 4])

    for guest in guests[1:]:
        guest.send("LEAVE_GAME")
    guests[0].send("MOVE_ON")
    forward = guests[0].last("FORWARD")
    rematch = Table(Game.objects.get(code=forward["code"]))
    newcomer, host = rematch.join("New"), rematch.host(token=forward["token"])
    assert listed(rematch, "seed") == {host.seat: 1, newcomer.seat: 2}


def test_a_ready_check_outlives_a_crash_and_ignores_a_word_meant_for_another_match(seated):
    table, (host, guest) = seated(2, mode="championship", ready_seconds=20)
    host.send("START_TETRIS_GAME")
    host.send("READY", match=1)
    guest.send("READY", match=2)
    assert (guest.last("MATCH")["ready"], guest.last("WELL")) == ([1], None)
    table.advance(1500)
    table.restart()
    match = guest.connect().welcome["state"]["match"]
    assert (match["ready"], match["ready_by"] > table.now + 20_000) == ([1], True)
    guest.send("READY")
    assert guest.last("WELL")["starts"] > table.now


def test_a_round_robin_tells_each_player_only_of_their_own_match(seated):
    table, (host, *others) = seated(4, mode="championship", bracket="round_robin")
    host.send("START_TETRIS_GAME")
    own = host.last("MATCH")
    leaver = next(guest for guest in others if guest.last("MATCH")["id"] != own["id"])
    leaver.send("LEAVE_GAME")
    assert host.last("MATCH") == own
    rows = table.watch().welcome["state"]["bracket"]["table"]
    assert [(row["wins"], row["losses"]) for row in rows] == [(1, 0)] * 3 + [(0, 3)]


@pytest.mark.parametrize("bracket", ["single", "double", "round_robin"])
def test_bots_play_each_bracket_to_its_end_through_a_crash(owner, bracket):
    settings = {"goal": "knockout", "bracket": bracket, "margin_seconds": 1, "ready_seconds": 20}
    table = Table.create(owner, "tetris", mode="championship", **settings)
    host = table.host(playing=False)
    host.send("ADD_BOTS", strength="easy", count=2)
    host.send("ADD_BOTS", strength="hard")
    host.send("START_TETRIS_GAME")
    table.advance(20_000)
    table.restart()
    table.advance(600_000)
    assert Result.objects.get(rank=1).participant.name == "Hard bot"
    assert all(match["won"] for match in details("Hard bot")["matches"])


def test_each_preset_makes_a_game_with_its_name(owner):
    games = [lobby.create_game(owner, "tetris", preset.settings) for preset in PRESETS]
    names = ["Battle royale", "Duel", "Tournament", "Team battle", "Survival"]
    titles = ["Tetris", "Quiz Tetris: Surprise quiz", *(f"Tetris: {name}" for name in names)]
    assert [game.title for game in games] == titles
