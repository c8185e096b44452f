"""Stylesheets name no side, so that Arabic mirrors by itself."""

import re

import pytest

from benchmarks.server import ROOT

DECLARATION = re.compile(r"^ *([a-z-]+):\s([^;{}]+);(.*)", re.MULTILINE)
EXCUSED = re.compile(r"/\* (Physical|Latin): \w")
SIDE = re.compile(r"(?<![\w-])(left|right)\b")
SLIDE = re.compile(r"translate(X|3d)?\((?!0[,)])")
SIDED_VALUES = ("clear", "float", "justify-self", "text-align", "transform-origin")
FOUR_SIDES = ("border-color", "border-style", "border-width", "inset", "margin", "padding")


def parts(value):
    """Split at the spaces that are not in brackets."""
    while "(" in value:
        value = re.sub(r"\(([^()]*)\)", lambda inner: "".join(inner[1].split()), value)
    return value.split()


def is_physical(name, value):
    if name in FOUR_SIDES:
        return len(sides := parts(value)) == 4 and sides[1] != sides[3]
    if name == "border-radius":
        corners = parts(value)
        return len(corners) > 1 and corners != [corners[0]] * 2 + [corners[-1]] * 2
    if name == "transform":
        return bool(SLIDE.search(value)) and "--flip" not in value
    if name == "letter-spacing":
        return value not in ("var(--spaced)", "normal")
    if name in SIDED_VALUES:
        return bool(SIDE.search(value))
    return not name.startswith("--") and bool({"left", "right"} & set(name.split("-")))


def physical(css):
    return [
        f"{name}: {value}"
        for name, value, comment in DECLARATION.findall(css)
        if is_physical(name, value) and not EXCUSED.search(comment)
    ]


def test_no_stylesheet_names_a_side_without_saying_why():
    sheets = [path for path in ROOT.glob("*/static/**/*.css") if "built" not in path.parts]
    found = {str(path.relative_to(ROOT)): physical(path.read_text()) for path in sheets}
    assert len(found) > 50
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    "declaration",
    [
        "left: 0",
        "margin-right: auto",
        "border-top-left-radius: 1em",
        "border-radius: 1em 0 0 1em",
        "padding: 0 calc(var(--a) * 2) 0 1px",
        "text-align: left",
        "transform: translateX(1em)",
        "letter-spacing: 0.1em",
    ],
)
def test_each_way_of_naming_one_is_noticed(declaration):
    assert physical(f"a {{\n  {declaration};\n}}") == [declaration]
    assert physical(f"a {{\n  {declaration}; /* Physical: a reason. */\n}}") == []
