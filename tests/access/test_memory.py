import json
from collections import Counter

from tests.access.churn import STRAGGLERS

GAMES = 1000


def test_memory_is_flat_after_a_thousand_games_have_come_and_gone(make_server):
    script = f"from tests.access.churn import main; main({GAMES})"
    done = make_server().manage("shell", "--no-imports", "-c", script)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    report = json.loads(done.stdout)
    before, after = Counter(report["before"]), Counter(report["after"])
    assert report["played"] == GAMES
    assert after["routes"] == after["RoomConsumer"] == after["Viewer"] == 0
    assert max(after[name] for name in ("Roster", "Runner")) <= STRAGGLERS
    # Less than one object of any kind for every five games, so no game leaves anything.
    assert {name: n for name, n in (after - before).items() if n > GAMES / 5} == {}
