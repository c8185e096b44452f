# /// script
# dependencies = ["babel==2.19.0", "periodictable==2.1.0", "pillow==13.0.0", "resvg-py==0.5.0"]
# ///
"""Writes quiz/bank/data/ from open data. With npm on the path: `uv run distribution/bank_data.py`.

The result is committed, so that Game Night itself needs none of these packages but Babel.
"""

import json
import shutil
import subprocess
import tarfile
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from itertools import accumulate, pairwise
from math import cos, dist, hypot, radians, sin
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import periodictable
import resvg_py
from babel import Locale
from babel.core import get_global
from PIL import Image, ImageDraw, ImageOps

DATA = Path(__file__).parent.parent / "quiz" / "bank" / "data"
PACKAGES = {"flag-icons": "7.6.0", "world-atlas": "2.0.2", "countries-list": "3.4.1"}

# The member states of the United Nations.
MEMBERS = """
AD AE AF AG AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BI BJ BN BO BR BS BT BW BY BZ CA CD CF CG CH
CI CL CM CN CO CR CU CV CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FM FR GA GB GD GE GH GM GN
GQ GR GT GW GY HN HR HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KG KH KI KM KN KP KR KW KZ LA LB LC
LI LK LR LS LT LU LV LY MA MC MD ME MG MH MK ML MM MN MR MT MU MV MW MX MY MZ NA NE NG NI NL NO NP
NR NZ OM PA PE PG PH PK PL PT PW PY QA RO RS RU RW SA SB SC SD SE SG SI SK SL SM SN SO SR SS ST SV
SY SZ TD TG TH TJ TL TM TN TO TR TT TV TZ UA UG US UY UZ VC VE VN VU WS YE ZA ZM ZW
"""
# These have the country's name written on them, are disputed, or have lately changed colour.
NO_FLAG = "AF BN BO DO EG HN NI PY SV"
# Maps disagree about these shapes, or no one picture holds all their main parts.
NO_OUTLINE = "AM AZ BT CN CY FJ GE GQ GY IL IN MA PK RS RU SD SO SS SR SY UA VE"
# These have several capitals, none in law, a disputed one or one that is moving, or are governed
# from elsewhere.
NO_CAPITAL = "BI BJ BO CH CI EG GQ HN ID IL KI LK ME MY NL NR PW SD SS SZ TZ YE ZA"
# Its second continent is Greenland's, which would only puzzle.
ONE_CONTINENT = "DK"
CONTINENTS = {"AF": "002", "AS": "142", "EU": "150", "NA": "003", "OC": "009", "SA": "005"}
RESPELLED = {
    "aluminum": "aluminium",
    "cesium": "caesium",
    "Ulan Bator": "Ulaanbaatar",
    "Washington D.C.": "Washington, D.C.",
}

SIZE = (640, 480)
MARGIN = 28
PAPER, INK, LAND = "#fffaf0", "#221b3a", "#58c7a0"
# Outlines are drawn this much larger and then shrunk, which smooths their edges.
OVERSIZE = 3
EARTH_KM = 6371
SMALLEST_KM2 = 10_000
# An island is drawn if it is this near to what has been drawn, as a share of the mainland's width.
ISLAND_GAP = 0.14
# Countries whose main parts lie further apart than that.
WIDER_GAPS = {"ID": 0.5, "MY": 0.9, "PH": 0.3, "GR": 0.2, "IT": 0.2, "US": 0.02, "ES": 0.2}

Point = tuple[float, float, float]
Ring = list[Point]


def main() -> None:
    shutil.rmtree(DATA, ignore_errors=True)
    (DATA / "pictures").mkdir(parents=True)
    with TemporaryDirectory() as folder:
        packages = {name: fetch(name, Path(folder)) for name in PACKAGES}
        write_lines("countries.jsonl", countries(packages))
        licences = (
            f"{name} {PACKAGES[name]}\n\n{(path / 'LICENSE').read_text('utf-8')}"
            for name, path in packages.items()
        )
        (DATA / "licences.txt").write_text("\n\n".join(licences), "utf-8")
    write_lines(
        "elements.jsonl",
        (
            {"number": e.number, "symbol": e.symbol, "name": RESPELLED.get(e.name, e.name).title()}
            for e in periodictable.elements
            if e.number
        ),
    )


def fetch(name: str, folder: Path) -> Path:
    command = ["npm", "pack", "--silent", f"{name}@{PACKAGES[name]}"]
    archive = subprocess.check_output(command, cwd=folder, text=True).strip()
    with tarfile.open(folder / archive) as tar:
        tar.extractall(folder / name, filter="data")
    return folder / name / "package"


def write_lines(name: str, rows: Iterable[object]) -> None:
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (DATA / name).write_text("".join(lines), "utf-8")


def countries(packages: dict[str, Path]) -> Iterator[dict[str, object]]:
    facts = json.loads((packages["countries-list"] / "countries.min.json").read_bytes())
    shapes = read_shapes(json.loads((packages["world-atlas"] / "countries-10m.json").read_bytes()))
    for code in MEMBERS.split():
        fact = facts[code]
        polygons = sorted(shapes[code], key=lambda rings: -area(rings[0]))
        capital = "" if code in NO_CAPITAL else RESPELLED.get(fact["capital"], fact["capital"])
        drawn = code not in NO_OUTLINE and area(polygons[0][0]) * EARTH_KM**2 >= SMALLEST_KM2
        continents = (code not in ONE_CONTINENT and fact.get("continents")) or [fact["continent"]]
        svg = packages["flag-icons"] / "flags" / "4x3" / f"{code.lower()}.svg"
        yield {
            "code": code,
            "continents": [CONTINENTS[each] for each in continents],
            "position": [round(axis, 3) for axis in middle(polygons[0][0])],
            "capital": capital,
            "zone": zone_of(code, capital),
            "flag": "" if code in NO_FLAG else store(flag(svg)),
            "outline": store(outline(homeland(code, polygons))) if drawn else "",
        }


def zone_of(code: str, capital: str) -> str:
    def letters(name: str) -> str:
        return "".join(filter(str.isalpha, unicodedata.normalize("NFD", name.lower())))

    for zone, territory in get_global("zone_territories").items():
        city = Locale("en").time_zones.get(zone, {}).get("city", zone.rpartition("/")[2])
        if territory == code and letters(city) == letters(capital):
            return str(get_global("zone_aliases").get(zone, zone))
    return ""


def store(picture: Image.Image) -> str:
    """As `quiz.files` would keep it, so that importing a draw changes no picture."""
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=88, method=6)
    id_ = sha256(encoded.getvalue()).hexdigest()
    (DATA / "pictures" / f"{id_[:16]}.webp").write_bytes(encoded.getvalue())
    return id_


def flag(svg: Path) -> Image.Image:
    """On grey, against which white and black both show."""
    width = SIZE[0] - MARGIN
    drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_path=str(svg), width=width))))
    ground = Image.new("RGBA", drawn.size, "#c9ccd6")
    ground.alpha_composite(drawn.convert("RGBA"))
    return ImageOps.expand(ground.convert("RGB"), MARGIN // 2, "#c9ccd6")


def read_shapes(topology: dict[str, Any]) -> dict[str, list[list[Ring]]]:
    """Each country's polygons from TopoJSON: an outer ring, and then its holes."""
    (sx, sy), (tx, ty) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [
            on_globe(x * sx + tx, y * sy + ty)
            for x, y in accumulate(arc, lambda a, b: (a[0] + b[0], a[1] + b[1]))
        ]
        for arc in topology["arcs"]
    ]
    shapes: dict[str, list[list[Ring]]] = {}
    for shape in topology["objects"]["countries"]["geometries"]:
        code = get_global("territory_aliases").get(shape.get("id"), [""])[0]
        for polygon in shape["arcs"] if shape["type"] == "MultiPolygon" else [shape["arcs"]]:
            rings = [
                [point for n in ring for point in (arcs[n] if n >= 0 else arcs[~n][::-1])]
                for ring in polygon
            ]
            shapes.setdefault(code, []).append(rings)
    return shapes


def on_globe(longitude: float, latitude: float) -> Point:
    east, north = radians(longitude), radians(latitude)
    return cos(north) * cos(east), cos(north) * sin(east), sin(north)


def middle(points: Ring) -> Point:
    x, y, z = ((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))
    length = hypot(x, y, z)
    return x / length, y / length, z / length


def flatten(ring: Ring, centre: Point) -> list[tuple[float, float]]:
    """As seen from straight above the centre, with north at the top."""
    cx, cy, cz = centre
    r = hypot(cx, cy)
    return [((y * cx - x * cy) / r, cz * (x * cx + y * cy) / r - z * r) for x, y, z in ring]


def area(ring: Ring) -> float:
    flat = flatten(ring, middle(ring))
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise(flat))) / 2


def homeland(code: str, polygons: list[list[Ring]]) -> list[list[Ring]]:
    """The largest polygon and its islands, without specks and lands overseas."""

    def coast(rings: list[Ring]) -> Ring:
        return rings[0][:: len(rings[0]) // 150 + 1]

    mainland, *others = polygons
    kept, shore = [mainland], coast(mainland)
    gap = WIDER_GAPS.get(code, ISLAND_GAP) * max(dist(a, b) for a in shore for b in shore)
    others = [rings for rings in others if area(rings[0]) > area(mainland[0]) / 1500]
    while near := [
        rings for rings in others if any(dist(a, b) < gap for a in coast(rings) for b in shore)
    ]:
        kept += near
        others = [rings for rings in others if rings not in near]
        shore = [point for rings in near for point in coast(rings)]
    return kept


def outline(polygons: list[list[Ring]]) -> Image.Image:
    centre = middle([point for rings in polygons for point in rings[0]])
    flat = [[flatten(ring, centre) for ring in rings] for rings in polygons]
    xs, ys = zip(*(point for rings in flat for point in rings[0]), strict=True)
    width, height = SIZE[0] * OVERSIZE, SIZE[1] * OVERSIZE
    border = 2 * MARGIN * OVERSIZE
    scale = min((width - border) / (max(xs) - min(xs)), (height - border) / (max(ys) - min(ys)))
    left = (width - scale * (max(xs) + min(xs))) / 2
    top = (height - scale * (max(ys) + min(ys))) / 2
    picture = Image.new("RGB", (width, height), PAPER)
    pen = ImageDraw.Draw(picture)
    for rings in flat:
        for n, ring in enumerate(rings):
            points = [(left + x * scale, top + y * scale) for x, y in ring]
            pen.polygon(points, fill=PAPER if n else LAND)
            pen.line(points, fill=INK, width=2 * OVERSIZE, joint="curve")
    return picture.resize(SIZE, Image.Resampling.LANCZOS)


if __name__ == "__main__":
    main()
