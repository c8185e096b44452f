"""The benchmarks, for what they verify. Their figures are not judged here."""

import json
import subprocess
import sys

import pytest

from benchmarks.__main__ import medians
from benchmarks.server import ROOT
from tests.support.needs import program

FIGURES = {"cpu_seconds", "join_seconds", "p99_ms", "lost", "rss_mb"}


def benchmark(arguments):
    command = [sys.executable, "-m", "benchmarks", *arguments.split(), "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.parametrize(
    "load", ["quiz --questions 1 --seconds 1 --rooms 2", "tetris --seconds 1 --rooms 2", "phones"]
)
def test_the_baseline_plays_the_same_load(load):
    program("node")
    program("chromium")
    report = benchmark(f"{load} --players 8")
    assert report.keys() == {"ours", "baseline"}
    assert all(figures.keys() >= FIGURES and figures["lost"] == 0 for figures in report.values())


def test_an_idle_server_is_measured_beside_the_baseline():
    program("node")
    report = benchmark("idle")
    assert report["ours"].keys() >= report["baseline"].keys() == {"start_seconds", "rss_mb"}


@pytest.mark.parametrize("failure", ["lost", "turned_away"])
def test_several_runs_give_medians_but_hide_no_failure(failure):
    runs = [{"ours": {"cpu_seconds": cpu, failure: n}} for cpu, n in [(9, 0), (1, 4), (2, 0)]]
    assert medians(runs) == {"ours": {"cpu_seconds": 2, failure: 4}}
