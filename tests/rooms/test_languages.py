"""Each reader's language: how it is chosen, and what a room says in it."""

import pytest
from django.conf import settings
from django.utils import translation
from django.utils.html import escape

from night.state import Outcome
from rooms import limits
from rooms.core import protocol
from rooms.games import lobby
from rooms.sockets.caller import Caller
from tests.night.partying import Party
from tests.support.languages import said
from tests.support.table import Table
from tetris.live.lineup import NAMING_FIELDS

LANGUAGES = [code for code, _name in settings.LANGUAGES]


def words_of(guest):
    """All that its page has been told."""
    table = {}
    for news in guest.welcome, *guest.all("WORDS"):
        for field, texts in news.get("words", {}).items():
            table.setdefault(field, {}).update(texts)
    return table


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("pt-BR,pt;q=0.9", "pt"),
        ("es-419", "es"),
        ("de-CH", "de"),
        ("ar-EG", "ar"),
        *((code, "zh-hans") for code in ("zh", "zh-CN", "zh-Hans-SG", "zh-TW", "zh-Hant-HK")),
        ("ca,fr;q=0.8,en;q=0.5", "fr"),
        ("ja", "en"),
    ],
)
def test_pages_and_sockets_follow_the_browser(client, db, accepted, language):
    page = client.get("/join/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}" dir="{"rtl" if language == "ar" else "ltr"}"' in page
    scope = {"headers": [(b"accept-language", accepted.encode())]}
    assert Caller.of(scope).language == language


@pytest.mark.parametrize(
    ("query", "language"), [(b"", "it"), (b"language=de", "de"), (b"language=\xff../x", "es")]
)
def test_a_socket_takes_its_page_s_language_and_then_the_switch_s(query, language):
    headers = [(b"accept-language", b"es"), (b"cookie", b"django_language=it")]
    assert Caller.of({"headers": headers, "query_string": query}).language == language


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_django_s_and_drf_s_own_texts_are_translated_too(client, db, language):
    def complaints(language):
        headers = {"Accept-Language": language}
        typed = {"username": "", "password1": "1234", "password2": "1234"}
        errors = client.post("/accounts/signup/", typed, headers=headers).context["form"].errors
        detail = client.post("/api/games/", headers=headers).json()["detail"]
        with translation.override(language):
            return {detail, *errors["username"], *errors["password2"]}

    english = complaints("en")
    assert len(english) == 5
    assert complaints(language).isdisjoint(english)


def test_django_s_portuguese_is_brazilian_as_ours_is():
    with translation.override("pt"):
        assert translation.gettext("Password") == "Senha"
        assert translation.gettext("Not a valid string.") != "Not a valid string."


def test_a_projector_speaks_its_host_s_language_on_any_machine(client, owner):
    code = lobby.create_game(owner, "numbergame", {}).code
    client.force_login(owner)
    client.get(f"/host/{code}/", headers={"Accept-Language": "fr"})
    client.logout()
    for view, language in ("screen", "fr"), ("stream", "fr"), ("watch", "de"), ("play", "de"):
        response = client.get(f"/{view}/{code}/", headers={"Accept-Language": "de"})
        assert response["Content-Language"] == language
        assert f"/scripts/{language}." in response.text
        assert escape(said(language, "Number game")) in response.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_with_a_place_is_in_its_reader_s_language(owner, language):
    table = Table.create(owner, "numbergame")
    [(_event, refused)] = table.join("x" * 99, language=language).events
    too_long = said(language, "A name can have at most %(most)d characters.")
    assert refused["message"] == too_long % {"most": limits.NAME_LENGTH}
    [(_event, refused)] = table.join("Ada", language=language).send("DANCE")
    assert refused["message"] == said(language, "There is no event %(name)s.") % {"name": "DANCE"}


def test_shared_frames_are_encoded_once_whatever_the_languages(owner, monkeypatch):
    encoded, encode = [], protocol._encode
    monkeypatch.setattr(
        protocol, "_encode", lambda each: encoded.append(each.event) or encode(each)
    )

    def play(languages):
        table = Table.create(owner, "tetris")
        host = table.host("Max")
        guests = [table.join(f"G{n}", language=code) for n, code in enumerate(languages)]
        assert host.refusal("ADD_BOTS", strength="easy") is None
        table.advance(2000)
        encoded.clear()
        assert host.refusal("ADD_BOTS", strength="easy") is None
        table.advance(2000)
        assert len({guest.frames[-1] for guest in guests}) == 1
        assert encoded.count("WORDS") <= len(set(languages) - {"en"}) * len(NAMING_FIELDS)
        return sorted(event for event in encoded if event != "WORDS"), guests

    mixed, guests = play(LANGUAGES)
    assert mixed == play(["en"] * len(LANGUAGES))[0] != []
    assert words_of(guests[0]) == {}
    for guest in guests[1:]:
        assert words_of(guest)["name"]["Easy bot"] == said(guest.language, "Easy bot")


def test_bots_are_worded_after_a_restart_and_a_guest_s_own_name_never(owner, client):
    table = Table.create(owner, "tetris", teams=2)
    host = table.host("Hard bot")
    host.send("ADD_BOTS", strength="easy")
    host.send("ADD_BOTS", strength="easy")
    table.advance(2000)
    table.restart()
    words = words_of(table.watch(language="de"))
    assert words["name"]["Easy bot 2"] == f"{said('de', 'Easy bot')} 2"
    assert "Hard bot" not in words["name"]
    host.connect().send("START_TETRIS_GAME")
    table.step(table.room.finish)
    client.force_login(owner)
    page = client.get(f"/games/{table.code}/", headers={"Accept-Language": "de"}).text
    assert f"<bdi>{said('de', 'Easy bot')} 2</bdi>" in page
    assert "<bdi>Hard bot</bdi>" in page
    assert said("de", "Stars") in page


def test_a_party_s_cards_and_awards_reach_each_guest_in_their_own_language(owner, client):
    party = Party(lobby.create_game(owner, "party", {}))
    host = party.join("Max", pace=3, hosts=True, language="de")
    ana = party.join("Ana", pace=4, language="es")
    host.send("START_PARTY")
    party.run_to("quiz", "card")
    step = ana.socket.welcome["partyRound"]["card"]["steps"][0]
    assert words_of(ana.socket)["steps"][step] == said("es", "Read the question") != step
    # They guess, and a round in which nobody scores earns no award.
    party.run(until=lambda: party.table.match.night.has(Outcome.COUNTED))
    party.run(until=lambda: host.socket.table is party.table)
    host.send("END_NIGHT")
    party.run(5)
    for _ in "before a crash", "after it":
        awards = party.board["party"]["awards"]
        assert awards
        for award in awards:
            spanish, german = words_of(ana.socket), words_of(host.socket)
            assert spanish["title"][award["title"]] == said("es", award["title"])
            sentence = award["sentence"]
            assert len({sentence, spanish["sentence"][sentence], german["sentence"][sentence]}) == 3
        party.crash()
    client.force_login(owner)
    page = client.get(f"/games/{party.table.code}/", headers={"Accept-Language": "es"}).text
    assert escape(said("es", "Party time!")) in page
    assert escape(spanish["sentence"][sentence]) in page
