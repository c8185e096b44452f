import pytest

from tetris.ranking import grounds, shared_places
from tetris.settings import Settings


@pytest.mark.parametrize(
    ("settings", "scores", "expected"),
    [
        ({}, [4728, 6114], ["survivor"]),
        ({}, [10_100, 10_400], ["target"]),
        ({}, [900, 500], []),
        ({}, [5, 9, 9], ["survivor", "tie"]),
        ({}, [], []),
        ({"goal": "time"}, [20_000, 20_000], ["tie"]),
        ({"mode": "last_man_standing"}, [1, 2], ["lasted"]),
        ({"mode": "championship"}, [1, 2], ["rounds"]),
    ],
)
def test_an_order_that_is_not_that_of_the_scores_has_its_ground(settings, scores, expected):
    assert grounds(Settings(**settings), scores) == expected


@pytest.mark.parametrize(
    ("settings", "scores", "expected"),
    [
        ({"goal": "time"}, [40, 40, 7, 0, 0, 0], {2: 1, 5: 4, 6: 4}),
        ({}, [9, 9, 9], {2: 1, 3: 1}),
        ({}, [10_000, 10_000, 0, 0], {4: 3}),
        ({}, [5, 9, 5, 5], {4: 3}),
        ({"goal": "knockout"}, [5, 5], {}),
    ],
)
def test_equal_scores_share_a_place_unless_the_game_parted_them(settings, scores, expected):
    assert shared_places(Settings(**settings), scores) == expected


def test_a_race_won_by_survival_says_so_to_everyone(start, client, owner):
    table, (host, guest) = start()
    table.advance(3000)
    guest.send("PLACE", epoch=guest.last("WELL")["epoch"], n=0, path="H")
    guest.send("USER_GAME_OVER")
    assert host.last("UPDATED_GAME_SESSION_DATA")["grounds"] == ["survivor"]
    assert table.host().welcome["state"]["grounds"] == ["survivor"]
    client.force_login(owner)
    assert "the last one still playing" in client.get(f"/games/{table.code}/").text


@pytest.mark.parametrize("resigns", [True, False])
def test_without_a_score_only_a_walkover_has_a_winner(start, client, owner, resigns):
    table, (host, guest) = start(goal="time", seconds=30)
    table.advance(3000)
    if resigns:
        guest.send("USER_GAME_OVER")
    table.advance(60_000)
    client.force_login(owner)
    results = client.get(f"/api/games/{table.code}/results/").json()
    assert results["players"][1]["details"].get("shared_rank") == (None if resigns else 1)
    winners = results["winners"]
    assert (len(winners), host.last("UPDATED_GAME_SESSION_DATA")["walkover"]) == (resigns, resigns)
