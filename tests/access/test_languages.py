"""What a program reads in a page is the same in every language."""

import re

from benchmarks.site import addresses
from tests.access.visitors import Visitor

ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
FOR_PEOPLE = {"title", "alt", "aria-label", "placeholder", "content"}
FIGURES = re.compile(r"[-\d.,%\s]+")


def figures_in(response):
    found = ATTRIBUTE.findall(response.text)
    return [
        (name, value)
        for name, value in found
        if name == "style" or (name not in FOR_PEOPLE and FIGURES.fullmatch(value))
    ]


def test_no_figure_in_an_attribute_has_a_decimal_comma(world):
    english, german = Visitor(world, "owner"), Visitor(world, "owner")
    german.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    compared = 0
    for name, path in addresses.site(world).items():
        page = english.ask("GET", path)
        if not page.streaming and page.get("Content-Type", "").startswith("text/html"):
            figures = figures_in(page)
            assert figures_in(german.ask("GET", path)) == figures, name
            compared += any("." in value for _name, value in figures)
    assert compared
