"""Drawn games and copies, what they remember, and flags."""

import pytest
from django.urls import reverse
from rest_framework.exceptions import ValidationError

from quiz import library, media
from quiz.bank import history
from quiz.bank.games import drawn_for
from quiz.models import Flagged, Had, Quiz
from rooms import limits
from rooms.core.draws import DRAWN
from rooms.core.errors import Refusal
from rooms.games import lobby
from rooms.models import Game, Group
from tests.quiz.bank.support import entries
from tests.support.table import Table

JSON = {"content_type": "application/json"}
SPORT = {"quiz": DRAWN, "draw_topics": "sport"}


@pytest.fixture
def host(client, owner):
    client.force_login(owner)
    return client


@pytest.fixture
def colleague(django_user_model):
    return django_user_model.objects.create_user("colleague")


def drawn(user, kind="quiz", group=None, **settings):
    return lobby.create_game(user, kind, SPORT | settings, group=group)


def asked(game):
    return set(drawn_for(game).entries)


def leave_only(user, count):
    ids = [entry.id for entry in entries("sport")]
    Flagged.objects.bulk_create(Flagged(host=user, entry=id_) for id_ in ids[count:])
    return set(ids[:count])


def test_no_game_rematch_or_quiz_tetris_repeats_a_question_even_of_a_deleted_game(owner):
    first = drawn(owner)
    had = [asked(first), asked(Game.objects.get(code=lobby.rematch(first.pk)))]
    lobby.delete_game(first.pk)
    tetris = drawn(owner, "tetris")
    had += [asked(tetris), asked(Game.objects.get(code=lobby.rematch(tetris.pk)))]
    assert len(set().union(*had)) == 60
    assert not owner.quizzes.exists()


def test_a_night_draws_each_round_only_when_it_is_played(owner):
    night = Table.create(owner, "night")
    host = night.host()
    for _ in range(2):
        host.send("ADD_GAME", game="quiz", settings=SPORT)
    assert not Had.objects.exists()
    host.send("PLAY_GAME", id=host.last("GAME_ADDED")["id"])
    game = Game.objects.get(code=host.last("FORWARD")["code"])
    assert set(Had.objects.values_list("entry", flat=True)) == asked(game)


def test_a_group_is_spared_what_another_host_gave_it_before_the_host_is(owner, colleague):
    group = Group.objects.create(name="7B")
    group.hosts.set([owner, colleague])
    left = leave_only(owner, 30) & leave_only(colleague, 30)
    theirs = asked(drawn(colleague, group=group))
    Had.objects.bulk_create(Had(host=owner, entry=id_, when=group.created) for id_ in left - theirs)
    assert asked(drawn(owner, group=group)) == left - theirs


def test_the_host_is_told_of_repeats(owner, host):
    leave_only(owner, 20)
    pages = [host.get(reverse("host", args=[drawn(owner).code])).text for _ in range(2)]
    assert ["10 questions have come up before" in page for page in pages] == [False, True]


def test_a_rematch_that_flags_have_left_too_little_for_says_so(owner):
    game = drawn(owner)
    leave_only(owner, 3)
    with pytest.raises(Refusal, match="only 3 such questions"):
        lobby.rematch(game.pk)


def test_a_game_or_copy_that_is_refused_uses_up_nothing(owner, host, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_PER_ACCOUNT", 1)
    with pytest.raises(ValidationError):
        drawn(owner)
    assert host.post("/api/bank/draws/", {}, **JSON).status_code == 400
    assert not Had.objects.exists()


def test_only_the_latest_are_remembered(owner, monkeypatch):
    monkeypatch.setattr(history, "REMEMBERED", 20)
    drawn(owner)
    latest = asked(drawn(owner))
    assert latest < history.of(owner).had.keys()
    assert Had.objects.count() == 20


def test_a_game_holds_its_pictures(owner):
    game = drawn(owner, draw_topics="outlines", draw_questions=3)
    assert set(game.quiz_media.values_list("id", flat=True)) == drawn_for(game).media_ids()
    assert len(media.load(drawn_for(game).media_ids())) == 3


def test_quick_start_draws_for_a_host_with_no_quiz_and_the_samples_keep_their_ids(owner, host):
    assert f'name="quiz" value="{DRAWN}"' in host.get("/").text
    host.post(reverse("quick-start", args=["quiz"]), {"quiz": DRAWN})
    assert len(asked(Game.objects.get())) == 15
    titles = [lobby.create_game(owner, "quiz", {"quiz": id_}).title for id_ in (-1, -2)]
    assert titles == ["Around the World", "Curious Minds"]


def test_the_page_plays_a_draw_for_the_occasion(host):
    chosen = {"draw_topics": ["art", "flags"], "draw_questions": 10, "preset": "pub"}
    response = host.post(reverse("quiz:bank"), chosen)
    game = Game.objects.get()
    assert (response.url, game.options["pace"]) == (reverse("host", args=[game.code]), "sheet")
    assert {round_.title for round_ in drawn_for(game).rounds} == {"Art", "Flags"}


def test_the_page_copies_once_for_a_double_click_and_counts_what_is_left(host):
    chosen = {"draw_topics": ["sport", "flags"], "draw_questions": 10, "copy": ""}
    urls = {host.post(reverse("quiz:bank"), chosen | {"idempotency_key": "k"}).url for _ in "12"}
    quiz = Quiz.objects.get()
    assert urls == {reverse("quiz:edit", args=[quiz.pk])}
    assert library.to_document(quiz).count_questions() == Had.objects.count() == 10
    assert quiz.media.exists()
    [sport] = [each for each in host.get("/api/bank/").json()["topics"] if each["name"] == "sport"]
    assert sport["new"] == sport["questions"] - 5 == len(entries("sport")) - 5


def test_the_page_keeps_a_choice_that_it_refuses(host):
    page = host.post(reverse("quiz:bank"), {"draw_topics": ["sport"], "draw_language": "nl"}).text
    assert "does not have sport in that language" in page
    assert 'value="sport" checked' in page


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("draw_topics", "dragons"),
        ("draw_level", "easy"),
        ("draw_questions", 201),
        ("draw_language", "klingon"),
        ("draw_topic", "sport"),
        ("group", 9),
    ],
)
def test_the_api_blames_the_setting_at_fault(host, field, value):
    for path, more in ("/api/bank/draws/", {}), ("/api/games/", {"game": "quiz", "quiz": DRAWN}):
        response = host.post(path, {field: value, **more}, **JSON)
        assert (response.status_code, list(response.json())) == (400, [field])


def test_a_flag_is_one_hosts_own_and_can_be_taken_back(owner, colleague, host):
    game = drawn(owner)
    entry, url = drawn_for(game).entries[2], f"/api/games/{game.code}/questions/2/flag/"
    for _ in range(2):
        assert host.put(url, {"flagged": True}, **JSON).json() == {"flagged": True}
    [listed] = host.get("/api/bank/flagged/").json()["results"]
    assert (listed["entry"], listed["text"]) == (entry, drawn_for(game).questions()[2].text)
    assert (history.flagged_by(owner), history.flagged_by(colleague)) == ({entry}, set())
    assert host.delete(f"/api/bank/flagged/{entry}/").status_code == 204
    assert host.get(url).json() == {"flagged": False}


def test_only_a_question_from_the_bank_can_be_flagged(owner, host):
    own = lobby.create_game(owner, "quiz", {"quiz": -1})
    for game, index in (own, 0), (drawn(owner), 15):
        assert host.post(reverse("quiz:flag", args=[game.code, index])).status_code == 404


def test_flagging_from_a_long_report_returns_to_the_same_row(owner, host):
    code = drawn(owner, draw_questions=60).code
    response = host.post(reverse("quiz:flag", args=[code, 55], query={"questions": 2}))
    assert response.url == f"/games/{code}/report/?questions=2#q56"


def test_the_site_draws_and_counts_in_the_hosts_language_and_the_api_in_english(host, owner):
    host.defaults["HTTP_ACCEPT_LANGUAGE"] = "zh-CN"
    page = host.get(reverse("quiz:bank"))
    assert '<option value="zh" selected>' in page.text
    counts = {each.name: each.new for each in page.context["written"]}
    assert counts["animals"] == len(entries("animals", "zh")) < len(entries("animals"))
    assert '<option value="zh" selected>' in host.get(reverse("new-game", args=["quiz"])).text
    host.post(reverse("quick-start", args=["quiz"]), {"quiz": DRAWN})
    assert owner.games.get().options["draw_language"] == "zh"

    code = host.post("/api/games/", {"game": "quiz", **SPORT}, **JSON).json()["code"]
    assert Game.objects.get(code=code).options["draw_language"] == ""
    for query, language in {"": "en", "?draw_language=zh": "zh"}.items():
        animals = host.get(f"/api/bank/{query}").json()["topics"][0]
        assert animals["questions"] == len(entries("animals", language))
    assert host.get("/api/bank/?draw_language=klingon").status_code == 400
