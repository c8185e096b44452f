"""Times every page of a group on a real server, in a school with years of results."""

import json
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from benchmarks.measure import Figures
from benchmarks.server import Server
from benchmarks.site.timing import Visit

GROUPS, MEMBERS, QUIZZES = 40, 35, 200
REPEATS = 9


def run() -> dict[str, Figures]:
    """For each page: `full_ms`, `full_cpu_ms`, `queries`, and `small_queries` in a small group."""
    report: dict[str, Figures] = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        visit = Visit(server, "full", report)
        visit.manage("migrate")
        print("Seeding the school…", file=sys.stderr)
        script = f"from benchmarks.site.school import prepare; prepare{GROUPS, MEMBERS, QUIZZES}"
        visit.manage("shell", "--no-imports", "-c", script)
        plan = visit.plan = json.loads((server.data / "plan.json").read_text())
        with server:
            for name, path in plan["pages"].items():
                get = partial(visit.ask, "GET", path, "owner")
                # This also warms up. Some routes only take changes.
                if get(check=False).status_code != 405:
                    visit.time(name, get, REPEATS)
                    report[name] |= {key: plan[key][name] for key in ("queries", "small_queries")}
    return dict(report)
