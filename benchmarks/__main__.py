"""python -m benchmarks NAME. docs/performance.md says what each one does."""

import argparse
import asyncio
import gc
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import median

from benchmarks import (
    homework,
    idle,
    knowledge,
    measure,
    peers,
    quiz,
    quiz_tetris,
    tetris,
    tournament,
    transfer,
)
from benchmarks.measure import Figures
from rooms import limits
from rooms.machine import open_files

Report = Mapping[str, Figures]
LAST_MINUTE = 60
CLASS_SECONDS = 10
TETRIS_SECONDS = 20
# In a larger room its cost for a question does not vary, and is up to tens of seconds.
SLOW_FOR_BASELINE = 100
FAILURES = ("lost", "turned_away")


def run_quiz(options: argparse.Namespace) -> Report:
    seconds = options.seconds or (1 if options.rooms == 1 else CLASS_SECONDS)
    if seconds >= quiz.QUESTION_SECONDS:
        raise SystemExit(f"A question closes after {quiz.QUESTION_SECONDS} seconds.")
    load = quiz.Load(options.rooms, options.players, options.questions, seconds)
    with measure.ours(options.server, options.workers) as server:
        report = {"ours": asyncio.run(quiz.ours(server, load))}
    if options.cloud:
        with measure.ours(options.server, options.workers) as server:
            cloud = asyncio.run(quiz.ours(server, load, cloud=True))
        times = cloud["cpu_seconds"] / report["ours"]["cpu_seconds"]
        report["cloud"] = {**cloud, "times_choice_cpu": times}
    if options.baseline:
        if load.players > SLOW_FOR_BASELINE:
            load = load._replace(questions=min(load.questions, 2))
        report["baseline"] = asyncio.run(quiz.baseline(load))
    return report


def run_tetris(options: argparse.Namespace) -> Report:
    load = (options.players, options.rooms, options.seconds or TETRIS_SECONDS)
    with measure.ours(options.server, options.workers) as server:
        report = {"ours": asyncio.run(tetris.ours(server, *load))}
    if options.baseline:
        report["baseline"] = asyncio.run(tetris.baseline(*load))
    return report


def run_idle(options: argparse.Namespace) -> Report:
    report = {"ours": idle.ours(options.server)}
    if options.baseline:
        report["baseline"] = idle.baseline()
    return report


def run_homework(options: argparse.Namespace) -> Report:
    load = (options.players, options.questions, LAST_MINUTE)
    with measure.ours(options.server, options.workers) as server:
        report = {"ours": asyncio.run(homework.ours(server, *load, kill=False))}
        report["killed"] = asyncio.run(homework.ours(server, *load, kill=True))
    return report


def run_quiz_tetris(options: argparse.Namespace) -> Report:
    load = (options.players, options.seconds or TETRIS_SECONDS)
    with measure.ours(options.server, options.workers) as server:
        return {"ours": asyncio.run(quiz_tetris.ours(server, *load))}


def run_tournament(mode: str, options: argparse.Namespace) -> Report:
    with measure.ours(options.server, options.workers) as server:
        return {"ours": asyncio.run(tournament.ours(server, mode, options.players))}


def run_peers(options: argparse.Namespace) -> Report:
    load = (min(options.players, limits.DATA_CHANNELS), options.questions)
    return {"ours": peers.run(*load, webrtc=True), "baseline": peers.run(*load, webrtc=False)}


# These need the test dependencies, which the others do without.


def run_phones(options: argparse.Namespace) -> Report:
    from benchmarks import phones

    with measure.ours(options.server, options.workers) as server:
        figures, files = phones.ours(server, options.players)
    report = {"ours": figures}
    if options.baseline:
        report["baseline"] = phones.baseline(files, options.players)
    return report


def run_loss(options: argparse.Namespace) -> Report:
    from benchmarks import loss

    load = (min(options.players, 10), options.questions)
    return {"ours": loss.run(*load, webrtc=True), "baseline": loss.run(*load, webrtc=False)}


def run_media(options: argparse.Namespace) -> Report:
    from benchmarks import media

    return media.run(options.server)


def run_browser(options: argparse.Namespace) -> Report:
    from benchmarks import rendering

    with measure.ours(options.server, pinned=False) as server:
        return rendering.run(server, options.players)


def run_site(options: argparse.Namespace) -> Report:
    from benchmarks import site

    return site.run()


def run_gradebook(options: argparse.Namespace) -> Report:
    from benchmarks import gradebook

    return gradebook.run()


def run_stall(options: argparse.Namespace) -> Report:
    from benchmarks import stall

    with measure.ours(options.server, pinned=False) as server:
        return stall.run(server)


BENCHMARKS: dict[str, Callable[[argparse.Namespace], Report]] = {
    "quiz": run_quiz,
    "tetris": run_tetris,
    "quiz-tetris": run_quiz_tetris,
    "knowledge": lambda options: knowledge.run(options.games),
    "browser": run_browser,
    "gradebook": run_gradebook,
    "homework": run_homework,
    "idle": run_idle,
    "loss": run_loss,
    "media": run_media,
    "peers": run_peers,
    "phones": run_phones,
    "site": run_site,
    "stall": run_stall,
    "transfer": lambda options: transfer.run(options.questions),
    "last-man-standing": partial(run_tournament, "last_man_standing"),
    "championship": partial(run_tournament, "championship"),
}


def run(options: argparse.Namespace) -> Report:
    """Ours and then the baseline, so that over several runs they take turns."""
    try:
        return BENCHMARKS[options.name](options)
    finally:
        measure.use_every_core()
        gc.collect()


def medians(reports: Sequence[Report]) -> Report:
    """Failures are added up instead, since a median would hide the run that had one."""
    return {
        row: {
            name: (sum if name in FAILURES else median)([report[row][name] for report in reports])
            for name in figures
        }
        for row, figures in reports[0].items()
    }


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("name", choices=BENCHMARKS)
    parser.add_argument("--players", type=positive, default=1000, help="in each room")
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    parser.add_argument("--workers", type=positive, default=1, help="starts PostgreSQL and Redis")
    parser.add_argument("--questions", type=positive, default=10)
    parser.add_argument("--rooms", type=positive, default=1, help="for quiz, tetris")
    parser.add_argument(
        "--seconds",
        type=positive,
        help=f"of Tetris ({TETRIS_SECONDS}), or to answer a quiz's question "
        f"(1, or {CLASS_SECONDS} in several rooms)",
    )
    parser.add_argument("--runs", type=positive, default=1, help="gives the median of each figure")
    parser.add_argument("--games", type=positive, default=100, help="for knowledge")
    parser.add_argument("--cloud", action="store_true", help="for quiz: a word cloud as well")
    parser.add_argument("--no-baseline", dest="baseline", action="store_false")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    open_files.raise_limit()
    # A pause in the driver would be charged to the server.
    gc.disable()
    report = medians([run(options) for _ in range(options.runs)])
    rounded = {row: {k: round(v, 3) for k, v in figures.items()} for row, figures in report.items()}
    if options.json:
        print(json.dumps(rounded))
    else:
        for row, figures in rounded.items():
            print(f"{row}: " + ", ".join(f"{name} {value}" for name, value in figures.items()))
    sys.exit(any(figures.get("lost") for row, figures in report.items() if row != "baseline"))


if __name__ == "__main__":
    main()
