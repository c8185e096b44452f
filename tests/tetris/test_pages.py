from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.tetris.helpers import play


def finished(start, players, **settings):
    table, guests = start(players, goal="time", seconds=2, **settings)
    play(table, guests, 40_000, every=1000)
    return f"/games/{table.code}/replay/", table, guests


def shown_seats(response):
    return [player["seat"] for player in response.context["data"]["players"]]


def test_a_replay_shows_eight_boards_with_the_one_asked_for_or_your_own_first(start, client):
    url, table, guests = finished(start, 10)
    *_, last, very_last = [line["seat"] for line in guests[0].last("ALL_GAME_OVER")["standings"]]
    client.cookies[f"seat-{table.code}"] = guests[last - 1].token
    own = shown_seats(client.get(url, follow=True))
    assert (own[0], len(set(own))) == (last, 8)
    assert shown_seats(client.get(f"{url}1/?seat={very_last}"))[0] == very_last


def test_replay_pages_are_for_the_owner_and_the_players(start, client, owner):
    url, _table, _guests = finished(start, 2)
    assert [client.get(path).status_code for path in (url, f"{url}1/")] == [403, 403]
    client.force_login(owner)
    assert client.get(f"{url}1/").status_code == 200
    for path in ("2/", f"{10**30}/", f"1/?seat={10**30}", "1/?seat=%00"):
        assert client.get(url + path).status_code == 404


def test_a_championships_replays_are_listed_in_a_fixed_number_of_queries(start, client, owner):
    client.force_login(owner)
    costs = set()
    for players in (2, 6):
        url, _table, _guests = finished(start, players, mode="championship")
        with CaptureQueriesContext(connection) as queries:
            assert len(client.get(url).context["heats"]) == players - 1
        costs.add(len(queries))
    assert len(costs) == 1
    assert len(client.get(url, {"name": "p3\0"}).context["heats"]) in (1, 2, 3)
    assert not client.get(url, {"name": "nobody"}).context["heats"]
