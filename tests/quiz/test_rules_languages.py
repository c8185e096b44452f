"""Marking and shuffling in the site's other languages."""

from random import Random
from types import SimpleNamespace

import pytest

from config.languages import TRANSLATED
from quiz.rules import tiebreak
from quiz.rules.alone import OwnQuestion
from quiz.rules.document import parse_question, parse_quiz
from quiz.rules.han_numerals import in_digits
from quiz.rules.positional import is_positional, sums_up
from quiz.rules.pub.marking import by_hand
from quiz.rules.questions.gaps import Gap, Gaps
from quiz.rules.questions.typed import Typed
from quiz.rules.settings import Settings
from tests.quiz import playing as q
from tests.support.languages import said

EN, DE, FR = "What is it?", "Wie heißt es?", "Quel est son nom ?"
ES, PT, IT = "¿Cómo se llama?", "Qual é o nome?", "Come si chiama?"
# A question, its key, answers that are right, and answers that are wrong.
MARKED = [
    (EN, "Die Hard", "die hard", "Hard"),
    (EN, "La Paz", "la paz", "Paz"),
    (EN, "Los Angeles", "los angeles", "Angeles"),
    (EN, "Paz", "paz", "La Paz"),
    ("Translate: der Hund ist klein", "der Hund", "Der Hund", "die Hund"),
    ("", "El Cid", "el cid", "Cid"),
    (DE, "der Rhein", "Rhein|Der Rhein", "die Rhein|Main"),
    (DE, "Elefant", "ein Elefant|der Elefant", "kein Elefant"),
    (DE, "die Giraffe", "eine Giraffe", "ein Giraffe|das Giraffe"),
    (DE, "ein Zebra", "das Zebra|Zebra", "die Zebra|eine Zebra"),
    (DE, "der Hund", "ein Hund", "das Hund|den Hund|einer Hund"),
    (ES, "la jirafa", "una jirafa|Jirafa", "un jirafa|el jirafa"),
    (ES, "El Salvador", "el salvador", "un salvador"),
    (FR, "une étoile", "l’étoile", "un étoile|les étoile"),
    (FR, "une âme", "l'âme", "lame"),
    (PT, "Uma girafa", "a girafa", "o girafa"),
    (IT, "l'aquila", "un'aquila|un aquila", "gli aquila"),
    (IT, "un'amica", "l'amica", "il amica"),
    (ES, "una paz", "la paz", "La Paz"),
    (FR, "la maison", "maison|une maison", "le maison"),
    (FR, "la majeur", "La majeur", "majeur"),
    (IT, "la maggiore", "La maggiore", "maggiore"),
    (FR, "Le Pen", "pen", "du Pen"),
    (DE, "2 Billionen", "2.000.000.000.000|2 Billion", "2 Milliarden|2 Trillionen"),
    (FR, "2 000 000 000 000", "2 billions", "2 milliards|2 trillion"),
    ("Was liegt am Nordpol?", "das Eis", "Eis", "der Eis"),
    (DE, "Die Hard", "die hard", "Hard"),
    (DE, "Fußball", "Fussball|FUẞBALL", "Fusball"),
    (ES, "El Nilo", "nilo", "la Nilo"),
    (ES, "La Paz", "la paz", "Paz"),
    (ES, "la paz", "paz", "pez"),
    (ES, "La menor", "la menor", "menor"),
    (FR, "l’eau", "eau|L'eau|l eau", "veau"),
    (FR, "ion", "l'ion|un ion", "lion"),
    (PT, "mar", "o mar", "amar"),
    (PT, "O negativo", "o negativo", "negativo|A negativo"),
    (IT, "L'Etna", "etna", "Enna"),
    (IT, "ago", "l'ago", "lago|il lago"),
    ("", "البحر الأحمر", "بحر احمر|الْبَحْر الاحمر", "البحر الأسود"),
    ("", "ألمانيا", "المانيا", "مانيا"),
    ("", "القاهرة", "قاهره|ٱلقـاهرة", "القاهر"),
    ("", "عبد الله", "عبدالله", "عبد له"),
    ("", "红楼梦", "《红楼梦》|红 楼 梦。", "红楼萌|红楼|青楼梦"),
    ("", "8", "八|８|٨", "十八|八十"),
    ("", "十二", "12", "二十|2"),
    (DE, "8.849", "8849|8.849|8 849", "8850"),
    (DE, "1,500", "1,5", "15"),
    (DE, "8849", "8.849|8,849", "8.85"),
    (DE, "1,5", "1,500|1.5", "1500"),
    (DE, "3,142 km", "3,142 km|3.142 km", "3142 km"),
    (DE, "1", "1,0", "1.000|1,000"),
    (DE, "1.234,5", "1234,5|1,234.5", "12345"),
    (ES, "8,849", "8849|8.849", "8850"),
    (ES, "8.849", "8849|8,849", "8850"),
    (DE, "1 Milliarde", "1 Mrd.|1.000.000.000", "1 Billion"),
    (FR, "1 billion", "1 Billion", "1 milliard|1 trillion"),
    (EN, "3.142", "3,142", "3142"),
    (EN, "3142", "3,142", "3.142"),
    (EN, "8,849", "8849|8.849", "8850"),
    (EN, "1 billion", "1 Milliarde", "1 million"),
    ("蜘蛛有几条腿？", "8", "八|八。", "六"),
    ("Write 12 in Chinese.", "十二", "十二", "12"),
    ("What number is 八?", "8", "8", "八"),
]


@pytest.mark.parametrize(("text", "key", "right", "wrong"), MARKED)
def test_a_typed_answer_is_marked_in_the_language_of_its_question(text, key, right, wrong):
    given = f"{right}|{wrong}".split("|")
    assert Typed(text=text, accepted=[key]).right(given) == set(right.split("|"))


def test_articles_go_in_a_gap_too_but_count_where_accents_do():
    gaps = Gaps(text="Durch Köln fließt ___.", gaps=[Gap(["der Rhein"])])
    assert gaps.right([("Rhein",), ("Main",)]) == {("Rhein",)}
    assert not Typed(text=DE, accepted=["der Rhein"], match="accents").right(["Rhein"])


def test_a_number_counts_as_it_is_written_where_everything_does():
    question = Typed(text=DE, accepted=["1,500"], match="exact")
    assert question.right(["1,500", "1.500"]) == {"1,500"}


@pytest.mark.parametrize(
    ("key", "right", "wrong"), [("1,5", "1,500", "1500"), ("Muenchen", "München", "Munchen")]
)
def test_half_a_point_for_a_wrong_answer_takes_nothing_from_a_right_one(key, right, wrong):
    turn = SimpleNamespace(question=Typed(text=DE, accepted=[key]), given={right, wrong})
    assert set(by_hand(turn, wrong, 0.5)) == {wrong}


def test_numbers_in_chinese_characters():
    numbers = {
        "十": "10",
        "二十四": "24",
        "两百零六": "206",
        "一千零一十": "1010",
        "一九四九": "1949",
    }
    numbers |= {"零": "0", "一百五": "", "三国": "", "五四": ""}
    assert {text: in_digits(text) for text in numbers} == numbers


@pytest.mark.parametrize(
    "last",
    [
        *("All of the above", "None of these", "Todas las anteriores", "Ninguna de estas"),
        *("Alle genannten", "Keine davon", "Toutes ces réponses", "Aucune de ces propositions"),
        *("Todas as anteriores", "Nenhuma destas", "Tutte le precedenti", "Nessuna di queste"),
        *("以上都对", "以上都不是", "جميع ما سبق", "لا شيء مما سبق", "كل ما ذُكر"),
    ],
)
def test_an_option_that_sums_up_the_others_stays_last(last):
    question = parse_question(q.choice(options=q.options("a", "b", last, "c")))
    layouts = {question.layout(Random(seed)) for seed in range(40)}
    assert (len(layouts), {layout[-1] for layout in layouts}) == (6, {2})
    own = (OwnQuestion(question, bytes([seed])).shown() for seed in range(10))
    assert {shown["options"][-1].text for shown in own} == {last}


@pytest.mark.parametrize(
    "text", ["All Saints", "Todos los Santos", "Alle Vögel", "Tutti Frutti", "都柏林", "كلب"]
)
def test_other_options_go_anywhere(text):
    assert not is_positional(text)


def test_letters_need_the_authors_whole_order_and_an_ordering_gives_nothing_away():
    assert all(is_positional(text) and not sums_up(text) for text in ("A und B", "A和C", "أ و ب"))
    order = parse_question(q.ORDER | {"options": q.options("Some", "Most", "All of them")})
    assert {order.layout(Random(seed))[-1] for seed in range(40)} == {0, 1, 2}


def test_team_names_are_parted_by_any_keyboards_comma():
    settings = Settings(quiz=1, teams="own", team_names="红队，蓝队、Green، أحمر، أزرق")
    assert settings.team_list == ["红队", "蓝队", "Green", "أحمر", "أزرق"]


def test_a_stored_game_whose_team_has_another_comma_in_its_name_keeps_its_teams():
    settings = Settings(quiz=1, teams="own", team_names="你好，世界, Blue")
    assert settings.team_list == ["你好，世界", "Blue"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_last_round_that_is_called_as_the_tie_break_button_is_held_back(language):
    file = q.quiz_file([q.TYPED], [q.NUMBER])
    for title, held in (("Tie-break", 1), ("Tie-breaks", 1), ("Results", 0)):
        file["rounds"][1]["title"] = said(language, title)
        assert len(tiebreak.held_back(parse_quiz(file).rounds)) == held
