"""Every language has every text, whole. `bin/messages` brings the catalogues up to date."""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Message
from babel.messages.pofile import read_po

from config.languages import TRANSLATED
from distribution import messages
from rooms import bundles, script_texts
from tests.support.needs import program

PLACE = re.compile(r"%\(\w+\)[\d.]*[a-z]|%[sd]\b|\{[\w.]*\}")
TAG = re.compile(r"</?[a-z][^<>]*>")

each_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(code, domain) for code in TRANSLATED for domain in messages.DOMAINS]
)


@cache
def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def texts(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def faults(message, forms=1, in_python=True):
    english = message.id if message.pluralizable else (message.id,)
    own = message.string if message.pluralizable else (message.string,)
    if message.fuzzy or not all(text.strip() for text in own):
        yield "missing or fuzzy"
        return
    if message.pluralizable and len(own) != forms:
        yield "plural forms"
    allowed, needed = set(PLACE.findall(" ".join(english))), set(PLACE.findall(english[-1]))
    for number, text in enumerate(own, 1):
        places = set(PLACE.findall(text))
        # A form such as "one" or "two" may say its count in words, if that place has a name.
        left_out = needed - places
        if places - allowed or len(left_out) > (number < len(own)) or left_out & {"%d", "%s"}:
            yield "places"
        if Counter(TAG.findall(text)) not in [Counter(TAG.findall(each)) for each in english]:
            yield "tags"
        if in_python and re.search(r"%[(%]", english[-1]):
            try:
                text % defaultdict(int)
            except (TypeError, ValueError):
                yield "a lone %"


@pytest.fixture(scope="module")
def source():
    program("xgettext")
    with messages.templates() as templates:
        return {domain: texts(read(path)) for domain, path in templates.items()}


@each_catalogue
def test_a_catalogue_has_the_source_s_texts_and_no_others(source, language, domain):
    catalogue = read(messages.catalogue(language, domain))
    assert texts(catalogue) ^ source[domain] == set()
    assert not catalogue.obsolete


@each_catalogue
def test_every_text_is_translated_whole(language, domain):
    path = messages.catalogue(language, domain)
    plurals = messages.plural_forms(language)
    assert f"Plural-Forms: {plurals}" in path.read_text("utf-8")
    forms = int(re.search(r"nplurals=(\d)", plurals)[1])
    found = {
        (fault, message.id)
        for message in read(path)
        for fault in faults(message, forms, domain == "django")
        if message.id
    }
    assert found == set()


@each_catalogue
def test_the_compiled_catalogue_is_that_of_the_texts(language, domain):
    program("msgfmt")
    path = messages.catalogue(language, domain)
    shipped, fresh = path.with_suffix(".mo").read_bytes(), messages.compiled(path)
    assert GNUTranslations(BytesIO(shipped))._catalog == GNUTranslations(BytesIO(fresh))._catalog


@pytest.mark.parametrize(
    ("english", "own", "fault"),
    [
        ("Join", "", "missing or fuzzy"),
        ("Hello, %(name)s", "Hola, %(nombre)s", "places"),
        ("Hello, %(name)s", "Hola", "places"),
        ("<b>Go</b>", "<b>Ya<b>", "tags"),
        ("%(share)d%% right", "%(share)d % ¡bien!", "a lone %"),
        (("A cat", "%(count)d cats"), ("%(count)d gatos",), "plural forms"),
        (("A cat", "%(count)d cats"), ("Un gato", "Gatos"), "places"),
        (("%d cat", "%d cats"), ("Un gato", "%d gatos"), "places"),
    ],
)
def test_a_broken_translation_is_found(english, own, fault):
    assert list(faults(Message(english, own), forms=2)) == [fault]


def test_every_text_of_the_built_scripts_was_collected(source):
    marked = set()
    for path in bundles.FOLDER.glob("*.js"):
        for plain, kind, first, second in script_texts.MARKED.findall(path.read_text("utf-8")):
            strings = tuple(json.loads(each) for each in (plain, first, second) if each)
            marked.add({"": (None, strings[0]), "n": (None, strings), "p": strings}[kind])
    assert len(marked) > 1000
    assert marked - source["djangojs"] == set()
