"""The manual, as the site serves it and as the repository holds it."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from lxml import html

from benchmarks.server import ROOT
from config.manual import pages
from config.serving.static import find_paths
from rooms.registry import GAME_TYPES

pytestmark = pytest.mark.django_db


def article(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return html.fromstring(response.text).find(".//article")


def test_every_link_anchor_and_picture_works_and_every_page_is_linked(client):
    read, waiting, anchors = {}, ["/manual/"], set()
    for address in waiting:
        if address not in read:
            read[address] = article(client, address)
            for link in read[address].xpath(".//a/@href[not(starts-with(., 'https://'))]"):
                target = urldefrag(urljoin(address, link))
                waiting.append(target.url)
                anchors.add((address, target.url, target.fragment))
    lost = [
        (source, target, anchor)
        for source, target, anchor in anchors
        if anchor and anchor not in read[target].xpath(".//@id")
    ]
    assert lost == []
    assert set(read) == {"/manual/", *(f"/manual/{name}" for name in pages.files())}
    pictures = {source for page in read.values() for source in page.xpath(".//img/@src")}
    assert pictures - set(find_paths()) == set()


def test_the_same_links_work_in_the_repository_and_no_picture_is_spare():
    targets = set()
    for file in [*ROOT.glob("*.md"), *pages.files().values()]:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", file.read_text("utf-8"))
        for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", prose):
            target = (file.parent / path).resolve() if path else file
            assert target.is_file(), (file.name, path)
            targets.add(target)
            if anchor and target.is_relative_to(pages.FOLDER):
                name = target.relative_to(pages.FOLDER).with_suffix("").as_posix()
                assert f'id="{anchor}"' in pages.page(name).html, (file.name, path, anchor)
    assert set((pages.FOLDER / "images").iterdir()) - targets == set()


def test_the_sites_own_links_lead_to_pages_that_exist():
    sources = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("*/static/*/*/**/*.js*")]
    texts = "".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(r"""(?:'manual-page' '|"/manual/)([\w/-]+)""", texts))
    cards = {card.guide for game in GAME_TYPES.values() for card in game.presets} - {""}
    assert named | cards <= set(pages.files())
    assert named | cards >= {name for name in pages.files() if name.startswith("guides/")}


@pytest.mark.parametrize("name", ["nothing", "quiz.md", "guides", "../README", "guides/../quiz"])
def test_only_the_manuals_pages_are_served(client, name):
    assert client.get(f"/manual/{name}").status_code == 404


def test_an_address_typed_with_a_last_slash_leads_to_its_page(client):
    assert client.get("/manual/guides/pub/").url == "/manual/guides/pub"


def test_a_reader_in_another_language_is_told_that_it_is_english(client, settings):
    settings.LANGUAGES = [("en", "English"), ("ar", "Arabic")]
    for language, notices in (("en", 0), ("ar", 1)):
        response = client.get("/manual/guides/pub", headers={"Accept-Language": language})
        page = html.fromstring(response.text)
        text = page.find(".//article")
        assert (page.get("lang"), text.get("lang"), text.get("dir")) == (language, "en", "ltr")
        assert len(page.find_class("notice")) == notices
