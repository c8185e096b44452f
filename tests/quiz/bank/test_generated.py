"""The questions that are made from open data."""

import re
from fractions import Fraction
from itertools import combinations

import pytest

from quiz import files
from quiz.bank import languages
from quiz.bank.generated import atlas, elements, pictures
from quiz.bank.topics import TOPICS
from tests.quiz.bank.support import TRICKS, draw, entries, every_question, luck_of

ENDLESS = [name for name, topic in TOPICS.items() if topic.endless]
COUNTRIES = {country.code: country for country in atlas.countries()}


def answers(topic, language="en"):
    """The right answers to each entry, however it is asked."""
    found = {}
    for entry, question in every_question(topic, language):
        found.setdefault(entry.id, set()).add(question.describe_key())
    return found


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("topic", ENDLESS)
def test_every_question_is_valid_with_four_different_options(topic, language):
    for entry, question in every_question(topic, language):
        assert list(question.problems()) == [], entry.id
        assert question.explanation
        assert question.type == "number" or len(set(question.options)) == 4, entry.id


@pytest.mark.parametrize("topic", ENDLESS)
def test_neither_length_nor_place_gives_a_key_away(topic):
    questions = [each for each in draw(400, topic).questions() if each.type == "choice"]
    luck = {name: luck_of(questions, trick) for name, trick in TRICKS.items()}
    assert {name: gain for name, gain in luck.items() if gain > 0.09} == {}


def test_every_sum_and_its_working_are_right():
    def value(text):
        python = text.translate(str.maketrans({"×": "*", "÷": "/", "−": "-", "²": "**2"}))
        exact = re.sub(r"\d+", r"Fraction(\g<0>)", python.replace("%", "/100"))
        return eval(exact, {"Fraction": Fraction})

    ranks = [0, 0, 0, 0]
    for _entry, question in every_question("arithmetic"):
        answer = value(question.text.removesuffix(" = ?"))
        assert question.describe_key() == str(answer)
        assert len(set(map(value, question.explanation.split("=")))) == 1
        if question.type == "choice":
            numbers = sorted(int(option.text) for option in question.options)
            assert numbers[0] > 0
            ranks[numbers.index(answer)] += 1
    assert min(ranks) > sum(ranks) / 5


def test_keys_are_the_facts_in_the_language_asked_for():
    assert answers("capitals")["capitals-au"] == {"Canberra", "Australia"}
    assert answers("capitals", "de")["capitals-at"] == {"Wien", "Österreich"}
    assert answers("capitals", "de")["capitals-ke"] == {"Nairobi", "Kenia"}
    assert answers("capitals", "de")["capitals-is"] == {"Reykjavík", "Island"}
    assert answers("capitals", "es")["capitals-es"] == {"Madrid", "España"}
    assert answers("capitals", "ar")["capitals-fr"] == {"باريس", "فرنسا"}
    assert answers("outlines", "zh-TW")["outlines-de"] == {"德國"}
    assert answers("elements")["elements-fe"] == {"Fe", "Iron"}
    assert answers("elements", "sw")["elements-o"] == {"O"}


def test_elements_are_ordered_by_their_numbers():
    numbers = {element.name: element.number for element in elements.table()}
    assert (len(numbers), numbers["Gold"]) == (118, 79)
    orders = [
        question for _entry, question in every_question("elements") if question.type == "order"
    ]
    assert orders
    for question in orders:
        listed = [numbers[option.text] for option in question.options]
        assert listed == sorted(listed)


def test_no_capital_is_asked_that_is_in_doubt_or_in_the_question():
    asked = {entry.id[-2:].upper() for entry in entries("capitals")}
    assert len(asked) > 140
    assert asked.isdisjoint(["ZA", "BO", "IL", "LK", "NL", "CH", "ID"])
    assert asked.isdisjoint(["MX", "KW", "TN", "DZ", "BR", "SG", "GW", "SV"])
    cities = [COUNTRIES[code].capital for code in asked]
    assert len(set(cities)) == len(cities)


def test_flags_that_look_alike_never_meet():
    english = languages.find("en")
    by_name = {english.place(code): country for code, country in COUNTRIES.items()}
    by_flag = {country.flag: country for country in COUNTRIES.values()}
    assert atlas.are_twins(COUNTRIES["TD"], COUNTRIES["RO"])
    for question in draw(800, "flags").questions():
        shown = [by_flag[o.image.media] if o.image else by_name[o.text] for o in question.options]
        assert not any(atlas.are_twins(*pair) for pair in combinations(shown, 2))
        right = shown[question.correct[0]]
        if question.image:
            assert question.image.media == right.flag
        else:
            assert english.place(right.code) in question.text


def test_every_picture_is_used_is_as_an_import_keeps_it_and_has_no_words():
    ids = {id_ for c in COUNTRIES.values() for id_ in (c.flag, c.outline) if id_}
    assert set((pictures.DATA / "pictures").iterdir()) == set(map(pictures.path_of, ids))
    for id_, picture in pictures.load(ids).items():
        assert files.id_of(files.clean(picture.data)) == id_
    for question in draw(40, "flags,outlines").questions():
        images = [question.image, *(option.image for option in question.options)]
        assert {image.alt for image in images if image} == {""}


@pytest.mark.parametrize(
    ("topic", "sources"),
    [
        ("flags", ["flag-icons", "CLDR", "countries-list"]),
        ("outlines", ["Natural Earth", "CLDR", "countries-list"]),
        ("capitals", ["CLDR", "countries-list"]),
        ("elements", ["periodictable"]),
    ],
)
def test_a_file_credits_the_data_that_it_was_made_from(topic, sources):
    description = draw(1, topic).as_file().description
    assert [source for source in sources if source not in description] == []


def test_the_lists_of_levels_and_twins_name_real_countries():
    named = {*atlas.FLAG_LEVELS, *atlas.OUTLINE_LEVELS, *atlas.CAPITAL_LEVELS}
    assert named.union(*atlas.TWIN_FLAGS) <= COUNTRIES.keys()
    assert len(COUNTRIES) == 193


def test_every_language_that_is_offered_has_every_topic_at_every_level_and_every_phrase():
    for code, _name in languages.offered():
        language = languages.find(code)
        for topic in ("flags", "outlines", "capitals"):
            assert len({entry.level for entry in entries(topic, code)}) == 3, (code, topic)
        assert len(entries("capitals", code)) > 100, code
        for phrase in ("flag", "capital", "capital_of", "element"):
            assert "…" in language.say(phrase, "…"), (code, phrase)
        assert "🌍" not in language.say("country") + language.say("element_order")


def test_a_language_without_phrases_is_asked_in_symbols():
    texts = {question.text for _entry, question in every_question("flags", "cy")}
    assert {"🌍\u00a0?", "Yr Almaen → 🏳️\u00a0?"} <= texts
