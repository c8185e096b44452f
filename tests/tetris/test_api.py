import csv
import io

import pytest

from rooms.models import Participant
from tests.tetris.helpers import painted, play, steps_of
from tetris import replays
from tetris.models import ReplayChunk


@pytest.fixture
def played(start, client, owner):
    table, guests = start(3, goal="time", seconds=65, attacks=True)
    play(table, guests, 70_000, every=1000)
    client.force_login(owner)
    return table, guests, f"/api/games/{table.code}"


def test_a_replay_equals_what_watchers_saw_a_minute_at_a_time(client, played):
    table, (host, *_), url = played
    (heat,) = client.get(f"{url}/replays/").json()["results"]
    assert (heat["duration"], heat["size"], heat["match"]) == (65_000, 3, None)
    assert heat["winner"] == host.last("ALL_GAME_OVER")["standings"][0]["seat"]
    pages = [client.get(f"{url}/replays/1/?page={page}").json() for page in (1, 2)]
    assert (pages[0]["version"], pages[0]["pages"]) == (2, 2)
    steps = pages[0]["steps"] + pages[1]["steps"]
    for step, seen in zip(steps, steps_of(host), strict=True):
        if step[0] == "lock" and step[1] != host.seat:
            seen[2], seen[8] = step[2], step[8]
        assert step == seen
    assert {len(lock) for lock in host.all("LOCK")} == {7, 12}
    wells = table.match.play.contest.heat.wells
    assert painted(steps) == {seat: str(well.board) for seat, well in wells.items()}
    only = client.get(f"{url}/replays/1/?seats=2").json()["steps"]
    assert only == [step for step in pages[0]["steps"] if step[1] == 2]
    found = client.get(f"{url}/replays/1/players/?search=p3").json()["results"]
    assert [player["seat"] for player in found] == [3]


def test_only_the_owner_and_the_players_get_replays_and_the_spreadsheet(client, played):
    _table, guests, url = played
    client.logout()
    for path in ("replays/", "replays/1/", "replays/1/players/", "tetris.csv"):
        assert client.get(f"{url}/{path}").status_code == 401
        token = {"X-Seat-Token": guests[1].token}
        assert client.get(f"{url}/{path}", headers=token).status_code == 200


def test_bad_queries_name_their_field(client, played):
    url = played[2]
    for query, field in [
        ("replays/?seat=99999999999999999999", "seat"),
        ("replays/1/?seats=1,x", "seats"),
        ("replays/1/?seats=1,2,3,4,5,6,7,8,9", "seats"),
        ("replays/1/?page=0", "page"),
        ("replays/1/?page=3", "page"),
        ("replays/1/players/?search=%00", "search"),
    ]:
        response = client.get(f"{url}/{query}")
        assert (response.status_code // 100, list(response.json())) == (4, [field])
    assert client.get(f"{url}/replays/{10**30}/").status_code == 404
    assert client.get("/api/games/%00/replays/").status_code == 404


def test_the_spreadsheet_has_the_figures_and_keeps_names_as_text(client, played):
    _table, (host, *_), url = played
    best = host.last("ALL_GAME_OVER")["standings"][0]
    Participant.objects.filter(seat=best["seat"]).update(name="=1+1")
    response = client.get(f"{url}/tetris.csv", headers={"Accept": "text/csv"})
    header, first, *others = csv.reader(io.StringIO(response.content.decode("utf-8-sig")))
    figures = [str(best[key]) for key in ("score", "lines", "pieces", "pps", "apm")]
    assert (first, len(header), len(others)) == (["1", "'=1+1", *figures], 7, 2)


def test_each_game_of_a_championship_has_its_own_replay(
    start, client, owner, django_assert_max_num_queries
):
    table, guests = start(2 * replays.WELLS_PER_SHELF, mode="championship", target_score=10)
    play(table, guests, 60_000, every=1000)
    client.force_login(owner)
    url = f"/api/games/{table.code}/replays/"
    with django_assert_max_num_queries(6):
        page = client.get(url).json()
    final = page["results"][0]
    assert (page["count"], final["match"], final["round"], final["game"]) == (63, 1, 6, 1)
    heats = client.get(url, {"seat": final["winner"]}).json()["results"]
    assert [heat["round"] for heat in heats] == [6, 5, 4, 3, 2, 1]
    for heat in heats:
        steps = client.get(f"{url}{heat['heat']}/").json()["steps"]
        assert [step[0] for step in steps] == ["lock", "out", "out"]


def test_deleting_a_game_deletes_its_replays_and_the_admin_lists_them(played, admin_client):
    table, (host, *_), _url = played
    assert table.code in admin_client.get("/admin/tetris/replay/").text
    host.send("DELETE_TETRIS_GAME_SESSION")
    assert not ReplayChunk.objects.exists()
