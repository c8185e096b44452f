"""Every language has every text, whole. `bin/messages` brings the catalogues up to date."""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from gettext import GNUTranslations, c2py
from io import BytesIO

import pytest
from babel.messages.catalog import Message
from babel.messages.pofile import read_po
from django.utils.translation import templatize

from config.languages import TRANSLATED
from distribution import messages
from distribution.tools import ROOT
from rooms import bundles, script_texts
from tests.support.needs import program

PLACE = re.compile(r"%\(\w+\)[\d.]*[a-z]|%[sd]\b|\{[\w.]*\}")
COUNT = {"%(count)s", "%(count)d"}
WORD = re.compile(r"[a-z]{3,}")
TAG = re.compile(r"</?[a-z][^<>]*>")

each_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(code, domain) for code in TRANSLATED for domain in messages.DOMAINS]
)


@cache
def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def as_python(name):
    source = (ROOT / name).read_text("utf-8")
    return source if name.endswith(".py") else templatize(source)


def texts(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


@cache
def plural_rule(header):
    forms, rule = re.fullmatch(r"nplurals=(\d); plural=(.+);", header).groups()
    return int(forms), c2py(rule)


def faults(message, plurals, in_python=True):
    forms, plural = plural_rule(plurals)
    english = message.id if message.pluralizable else (message.id,)
    own = message.string if message.pluralizable else (message.string,)
    if message.fuzzy or not all(text.strip() for text in own):
        yield "missing or fuzzy"
        return
    if message.pluralizable and len(own) != forms:
        yield "plural forms"
    allowed, needed = set(PLACE.findall(" ".join(english))), set(PLACE.findall(english[-1]))
    count = needed & COUNT or needed - set(PLACE.findall(english[0])) or needed
    for form, text in enumerate(own):
        places = set(PLACE.findall(text))
        # A form such as "one" or "two" may say a named count in words, unless 21 has that form.
        small = message.pluralizable and form not in map(plural, range(3, 200))
        in_words = count - {"%d", "%s"} if small and len(count) == 1 else set()
        if places - allowed or needed - places - in_words:
            yield "places"
        # Templates do not escape a translation, and many are in an attribute.
        if any(sign in text and sign not in "".join(english) for sign in '"<'):
            yield "markup"
        if text in english and len(WORD.findall(PLACE.sub("", text))) > 3:
            yield "still English"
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
    found = {
        (fault, message.id)
        for message in read(path)
        for fault in faults(message, plurals, domain == "django")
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
        (
            ("%(name)s: %(count)d cat", "%(name)s: %(count)d cats"),
            ("%(count)d gato", "%(name)s: %(count)d gatos"),
            "places",
        ),
        ("Full screen", 'Modo "cine"', "markup"),
        ("This game has been deleted.", "This game has been deleted.", "still English"),
    ],
)
def test_a_broken_translation_is_found(english, own, fault):
    assert list(faults(Message(english, own), messages.plural_forms("es"))) == [fault]


def test_a_form_that_is_also_that_of_21_needs_its_count():
    cats = Message(("A cat", "%(count)d cats"), ("Кот", "%(count)d кота", "%(count)d котов"))
    assert list(faults(cats, messages.plural_forms("ru"))) == ["places"]


def test_no_plural_s_singular_is_also_a_plain_text():
    """A catalogue holds the two as one entry, and the plain one would stay English."""
    both = set()
    for message in read(messages.catalogue(TRANSLATED[0], "django")):
        if message.pluralizable and not message.context:
            plain = rf"\b(_|gettext\w*)\(\s*u?[\"']{re.escape(message.id[0])}[\"'],?\s*\)"
            if any(re.search(plain, as_python(name)) for name, _line in message.locations):
                both.add(message.id[0])
    assert both == set()


def test_every_text_of_the_built_scripts_was_collected(source):
    marked = set()
    for path in bundles.FOLDER.glob("*.js"):
        for plain, kind, first, second in script_texts.MARKED.findall(path.read_text("utf-8")):
            strings = tuple(json.loads(each) for each in (plain, first, second) if each)
            marked.add({"": (None, strings[0]), "n": (None, strings), "p": strings}[kind])
    assert len(marked) > 1000
    assert marked - source["djangojs"] == set()
