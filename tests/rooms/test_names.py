import pytest
from hypothesis import given
from hypothesis import strategies as st

from rooms import limits
from rooms.core.errors import Refusal
from rooms.core.names import clean_name, name_key
from rooms.core.rudeness import is_rude
from rooms.games import codes


@pytest.mark.parametrize(
    "name", ["Li", "محمد", "🦊", "👩‍👩‍👧‍👦" * limits.NAME_LENGTH, "=1+1", "<b>"]
)
def test_real_names_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "aDA"),
        ("Ada Lovelace", " adalove  lace"),
        ("Zoë", "Zoe\u0308"),
        ("Ada", "Ａｄａ"),
        ("Ada", "A\u200bda"),
        ("Straße", "STRASSE"),
    ],
)
def test_names_that_differ_only_in_case_spacing_or_form_are_the_same(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


def test_accents_make_a_different_name():
    assert name_key("Zoë") != name_key("Zoe")


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b", "\u3164", "\0", "x" * 33, "x" + "\u0301" * 300]
)
def test_invisible_and_overlong_names_are_refused(name):
    with pytest.raises(Refusal, match="name"):
        clean_name(name)


@given(st.text(st.characters(), max_size=20))
def test_a_clean_name_is_one_stable_line_that_any_database_takes(typed):
    name = clean_name("a" + typed[:10])
    assert clean_name(name) == name
    assert name.encode().splitlines() == [name.encode()]
    assert not {"\0", "\x1b", "\u202e"} & set(name)


@pytest.mark.parametrize(
    "text",
    [
        *("F u c k", "f.u.c.k off", "sh1t head", "s-h-i-t", "Big Dick", "BigDick", "xXfuuuckXx"),
        *("p0rn", "I love PORN!", "Adolf Hitler", "ｂｉｔｃｈ", "whores", "Mr A$$", "dick69"),
    ],
)
def test_the_filter_catches_rude_words_however_they_are_dressed_up(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "Cassandra", "Dickens", "Yamashita", "Essex", "Supaporn", "Pornchai"),
        *(
            "Mum who really loves quizzes",
            "A girl who reads",
            "A bit cheeky",
            "Pussycat",
            "Whitley",
        ),
        *("Top or nothing", "Class 7B", "455", "Room 717", "I am a cat", "Who's hit? Leroy"),
    ],
)
def test_the_filter_spares_ordinary_names_and_never_joins_words(text):
    assert not is_rude(text)


def test_codes_have_no_look_alikes():
    assert not set(codes.ALPHABET) & set("0OQD1IL2Z5S8BUV")
    assert set(codes.random_code()) <= set(codes.ALPHABET)


def test_the_filter_knows_the_other_languages():
    rude = "Hijo de puta|Coño|Arschloch|Scheiße|Enculé|Caralho|Vaffanculo|大傻逼|يا شَرموطة|m1erda"
    assert [text for text in rude.split("|") if not is_rude(text)] == []


def test_and_spares_their_names_and_words():
    names = (
        "Concha Porras|Cono Sur|Computadora|Adolf Fick|Marsch|Mathe-Ass|Dick und Doof|P’tit Louis"
        "|Toujours en retard|Monique|Député|Carvalho Pinto|Giovanni Verga|Puttanesca|Con Brio"
        "|Shi Ting|曹操|妈妈的宝贝|خولة|أنس|زبير|كسرى|نيك|Anass|Nazih|ألكس|La Porra"
        "|生日你妈妈"
    )
    assert list(filter(is_rude, names.split("|"))) == []
