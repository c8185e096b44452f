"""python -m benchmarks.plot: measures cost against players, and draws it for the manual."""

import json
import subprocess
import sys
from math import log10

from benchmarks.server import ROOT

# Title: the benchmark's arguments, and how many of the title's units its CPU seconds cover.
CHARTS = {
    "Quiz: CPU per player per question": (
        "quiz --questions 5",
        1,
        (125, 250, 500, 1000, 2500, 5000),
    ),
    "Tetris: CPU per player per second": ("tetris --seconds 10", 10, (125, 250, 500, 1000, 2500)),
}
LARGEST_BASELINE = 1000
LINES = {"ours": ("Game Night", "#6d3fd8"), "baseline": ("Socket.IO baseline", "#c2410c")}
WIDTH, HEIGHT, LEFT, TOP = 420, 300, 60, 40
Series = dict[str, dict[int, float]]


def measure(arguments: str, units: int, sizes: tuple[int, ...]) -> Series:
    series: Series = {name: {} for name in LINES}
    for players in sizes:
        command = [sys.executable, "-m", "benchmarks", *arguments.split(), "--json"]
        command += ["--players", str(players), *["--no-baseline"] * (players > LARGEST_BASELINE)]
        report = json.loads(subprocess.check_output(command).splitlines()[-1])
        print(arguments, players, report, file=sys.stderr)
        for name, figures in report.items():
            series[name][players] = figures["cpu_seconds"] * 1000 / players / units
    return series


def x(players: int) -> float:
    return round(LEFT + (log10(players) - 2) * 190, 1)


def y(milliseconds: float) -> float:
    return round(TOP + (1.5 - log10(milliseconds)) * 75, 1)


def chart(title: str, series: Series) -> str:
    parts = [f'<text x="{LEFT}" y="20" font-weight="bold">{title}</text>']
    for level in (0.1, 1, 10):
        parts.append(f'<path d="M{LEFT} {y(level)}H{x(5000)}" stroke="#ddd"/>')
        parts.append(f'<text x="{LEFT - 8}" y="{y(level) + 4}" text-anchor="end">{level} ms</text>')
    for players in (100, 500, 1000, 5000):
        parts.append(
            f'<text x="{x(players)}" y="{HEIGHT - 35}" text-anchor="middle">{players}</text>'
        )
    parts.append(f'<text x="{x(700)}" y="{HEIGHT - 15}" text-anchor="middle">players</text>')
    for row, (name, (label, colour)) in enumerate(LINES.items()):
        points = [(x(players), y(cost)) for players, cost in series[name].items()]
        path = " ".join(f"{across},{down}" for across, down in points)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{a}" cy="{d}" r="3" fill="{colour}"/>' for a, d in points]
        parts.append(f'<text x="{LEFT}" y="{58 - 16 * row}" fill="{colour}">{label}</text>')
    return "\n".join(parts)


def main() -> None:
    charts = "\n".join(
        f'<g transform="translate({WIDTH * column})">{chart(title, measure(*load))}</g>'
        for column, (title, load) in enumerate(CHARTS.items())
    )
    (ROOT / "docs/images/cost.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * WIDTH} {HEIGHT}" '
        'font-family="sans-serif" font-size="12">\n'
        f'<rect width="100%" height="100%" fill="#fff"/>\n{charts}\n</svg>\n'
    )


if __name__ == "__main__":
    main()
