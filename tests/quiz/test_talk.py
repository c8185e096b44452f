"""A talk: opinions that grow live, are moderated, and are linked to nobody."""

import json
from collections import Counter
from io import BytesIO

import openpyxl
import pytest
from django.apps import apps
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from quiz import models
from quiz.presets import TALK
from quiz.rules.document import parse_question
from quiz.rules.opinions import Entries
from quiz.rules.problems import Invalid
from rooms.models import Game
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, latest, rows_of
from tests.support.languages import said
from tests.support.table import Table

CLOUD = parse_question(q.CLOUD)


def talk(owner, *questions, **settings):
    return Party(owner, list(questions), **{**TALK.settings, **settings})


def counts(results):
    return {bar["label"]: bar["count"] for bar in results["spread"]}


def entries(*answers, **moderation):
    moderation = {"hidden": (), "approved": (), "needs_approval": False} | moderation
    return Entries(CLOUD, Counter(map(CLOUD.read, answers)), **moderation)


def listed(party, standing, **asked):
    party.move("ENTRIES", index=0, standing=standing, **asked)
    return {entry["text"] for entry in party.host.last("ENTRIES")["entries"]}


def say(party, *values):
    for player, value in zip(party.players, values, strict=False):
        assert value is None or party.answer(player, value) is None
    party.table.advance(1000)


@pytest.mark.parametrize(
    "same",
    [
        ("Café", "cafe", "CAFE!"),
        ("e-mail", "Email", "e mail"),
        ("Colourful", "colorful"),
        ("organised", "Organized"),
        ("the centre", "Center"),
    ],
)
def test_a_cloud_counts_spellings_as_one_word_under_the_commonest(same):
    [bar] = entries(*same, same[1]).spread()
    assert (bar.label, bar.count) == (same[1], len(same) + 1)


def test_a_cloud_keeps_different_words_apart():
    words = ["four", "for", "C", "C++", "C#", "news", "new", "prise", "prize", "🙂", "🙁"]
    assert sorted(bar.label for bar in entries(*words).spread()) == sorted(words)


def test_one_person_cannot_make_a_word_larger():
    assert CLOUD.read([" Fun ", "", "FUN!"]) == ("Fun",)


@pytest.mark.parametrize(
    ("question", "values"),
    [
        (q.CLOUD, [[], [" "], list("abcd"), ["x" * 41], [1], None, ["\0"]]),
        (q.OPEN_TEXT, ["", " \u202e", "x" * 201, ["a"], 3]),
        (q.SCALE, [0, 6, 2.0, True, "3"]),
    ],
)
def test_what_is_no_answer_is_refused(question, values):
    for value in values:
        with pytest.raises(Invalid):
            parse_question(question).read(value)


@given(st.lists(st.lists(st.integers(0, 150), max_size=60), max_size=5))
def test_a_cloud_that_grows_in_batches_equals_one_counted_at_once_in_any_order(batches):
    growing, said = entries(), []
    for batch in batches:
        for number in batch:
            said.append(f"word {number}")
            growing.add((said[-1],))
        assert growing.so_far() == entries(*reversed(said)).leading(CLOUD.on_screen)


@pytest.mark.parametrize("question", [q.CLOUD, q.OPEN_TEXT])
def test_a_batch_looks_at_no_more_entries_in_a_larger_room(question, monkeypatch):
    question, looks = parse_question(question), []
    for size in (100, 1000):
        tally = {question.read(f"word {number}"): 1 for number in range(size)}
        growing = Entries(question, tally, hidden=(), approved=(), needs_approval=False)
        growing.so_far()
        growing.add(question.read("more"))
        looks.append(0)

        def weight(entry):
            looks[-1] += 1
            return entry.count, entry.id

        with monkeypatch.context() as patch:
            patch.setattr("quiz.rules.opinions.Entry.weight", weight)
            growing.so_far()
    assert 0 < looks[0] == looks[1]


def test_results_grow_on_the_big_screens_in_batches_while_the_host_wishes(owner):
    party = talk(owner, q.POLL, choice())
    party.open()
    before = len(party.screen.all("LIVE"))
    say(party, 0, 1)
    assert [counts(live) for live in party.screen.all("LIVE")[before:]] == [{"Tea": 1, "Coffee": 1}]
    party.move("SHOW_LIVE", live=False)
    say(party, None, None, 1)
    party.restart()
    assert latest(party.screen, "LIVE") == {"turn": 1, "answered": 0, "spread": None}
    party.move("SHOW_LIVE", live=True)
    assert counts(party.host.last("LIVE")) == {"Tea": 1, "Coffee": 2}
    party.close()
    party.open()
    say(party, 1)
    assert {live["turn"] for live in party.screen.all("LIVE")} == {1}
    assert not party.players[0].all("LIVE")


@pytest.mark.parametrize("anonymous", [True, False])
@pytest.mark.parametrize("question", [q.CLOUD, q.OPEN_TEXT])
def test_nothing_unapproved_reaches_the_room_in_any_frame(owner, client, question, anonymous):
    party = talk(owner, question, approve=True, anonymous=anonymous, names="ABCDE")
    watcher, silent = party.table.watch(), party.players[-1]
    party.open()
    say(party, "Lovely", "pending", "spiteful", "shit")
    assert listed(party, "waiting") == {"Lovely", "pending", "spiteful"}
    party.move("MODERATE", index=0, texts=["Lovely", "never said"], show=True)
    party.move("MODERATE", index=0, texts=["spiteful"], show=False)
    party.restart()
    watcher.connect()
    assert counts(latest(party.screen, "LIVE")) == {"Lovely": 1}
    assert listed(party, "hidden") == {"spiteful", "shit"}
    assert listed(party, "hidden", search="SPITE") == {"spiteful"}
    assert counts(party.close()) == {"Lovely": 1}
    party.move("NEXT")
    for guest in (silent, party.host):
        guest.send("REVIEW")
    assert counts(silent.last("SUMMARY")["said"][0]) == {"Lovely": 1}
    seen = [str(guest.events) for guest in (party.screen, watcher, silent)]
    seen.append(str([event for event in party.host.events if event[0] != "ENTRIES"]))
    page = client.get(party.game.get_absolute_url(), headers={"X-Seat-Token": silent.token})
    for text in [*seen, page.text]:
        assert "Lovely" in text
        assert not [word for word in ("pending", "spiteful", "shit", "never said") if word in text]


def test_only_the_spelling_that_was_approved_stands_for_a_word():
    [bar] = entries("fun", "F-U-N", "F-U-N", approved=["fun"], needs_approval=True).spread()
    assert (bar.label, bar.count) == ("fun", 3)


def test_the_host_can_hide_an_entry_at_any_time_and_overrule_the_filter(owner):
    party = talk(owner, q.CLOUD)
    party.open()
    say(party, ["dull", "sex", "genes"])
    party.move("MODERATE", index=0, texts=["dull"], show=False)
    party.move("MODERATE", index=0, texts=["sex"], show=True)
    say(party, None, ["DULL!"])
    assert counts(party.close()) == {"sex": 1, "genes": 1}
    party.move("NEXT")
    party.move("MODERATE", index=0, texts=["genes"], show=False)
    party.table.advance(1000)
    assert counts(party.players[2].last("SUMMARY")["said"][0]) == {"sex": 1}


@pytest.mark.parametrize(
    ("question", "command"),
    [
        (q.OPEN_TEXT, {"event": "MODERATE", "texts": ["Boo"], "show": False}),
        (q.TYPED, {"event": "HIDE", "value": "Boo"}),
    ],
)
def test_what_is_hidden_in_a_replay_stays_hidden_if_the_replay_is_skipped(owner, question, command):
    party = talk(owner, question)
    party.ask("Boo", "Boo")
    party.open("REPLAY")
    say(party, "Boo")
    party.move(index=0, **command)
    party.move("SKIP")
    party.restart()
    told = party.players[2].send("REVIEW")
    assert [entry["answered"] for entry in dict(told)["REVIEW"]["entries"]] == [2]
    assert "Boo" not in json.dumps([told, party.screen.welcome])


def test_who_said_what_and_when_leaves_no_trace(owner, client):
    """The same answers, from other people in another order, leave just the same behind."""
    client.force_login(owner)
    traces = set()
    for order, answers in [((0, 1, 2), "xyz"), ((2, 1, 0), "xyz"), ((1, 2, 0), "zxy")]:
        party = talk(owner, q.OPEN_TEXT)
        party.open()
        for seat, answer in zip(order, answers, strict=True):
            party.table.advance(10 * seat)
            assert party.answer(party.players[seat], answer) is None
        assert party.players[0].reload().welcome["state"]["me"]["answer"]["value"] == []
        stored = [tables(party)]
        party.close()
        party.move("NEXT")
        party.move("ENTRIES", index=0)
        events = [party.host.last(name) for name in ("REVEAL", "LIVE", "ENTRIES", "SUMMARY")]
        report = client.get(f"/games/{party.game.code}/report.csv").content
        traces.add(str([stored, tables(party), events, report]))
        ballots = models.Ballot.objects.filter(game=party.game)
        assert not models.Answer.objects.exists()
        assert not models.Turn.objects.exclude(voters="").exists()
        assert max(ballots.values_list("id", flat=True)) > 2**32
    assert len(traces) == 1


def test_voters_are_forgotten_in_a_game_that_was_abandoned_mid_question(owner):
    left, running = talk(owner, q.POLL), talk(owner, q.POLL)
    for party in (left, running):
        party.open()
        say(party, 0)
    left.table.step(left.table.room.abandon)
    left.game.type.tidy()
    assert [turn.game for turn in models.Turn.objects.exclude(voters="")] == [running.game]


def tables(party):
    played = [m for m in apps.get_app_config("quiz").get_models() if hasattr(m, "game")]
    return [
        sorted(json.dumps(row | {"id": 0, "game_id": 0}) for row in rows.values())
        for rows in (model.objects.filter(game=party.game) for model in played)
    ]


def test_an_anonymous_phone_answers_once_through_a_crash_and_a_detour(owner):
    party = talk(owner, q.POLL, q.SCALE)
    ada, bob, _cy = party.players
    party.ask(0)
    party.open()
    say(party, 2)
    party.open("REPLAY", index=0)
    party.restart()
    party.close()
    party.open()
    say(party, 5, 4)
    party.restart()
    assert latest(ada, "ME")["answer"]["turn"] == 4
    party.move("RESUME")
    say(party, 1, 1)
    party.move("REMOVE_PLAYER", seat=bob.seat)
    assert [bar["count"] for bar in party.close()["spread"]] == [0, 1, 0, 1, 0]
    assert not models.Turn.objects.exclude(voters="").exists()


def test_reports_count_anonymous_answers_and_name_only_the_scored(owner, client):
    party = talk(owner, choice(), q.SCALE, q.OPEN_TEXT)
    party.ask(1, 0)
    party.ask(1, 4)
    party.ask("=1+1")
    party.move("NEXT")
    client.force_login(owner)
    report = f"/games/{party.game.code}/report"
    players = client.get(f"{report}.csv")
    assert rows_of(players)[0]["Q1: Capital of Austria?"] == "Vienna"
    assert "Q2" not in players.text
    first, *_, last = rows_of(client.get(f"{report}.csv?said"))
    assert (first["Answer"], first["Count"]) == ("1 (Not at all confident)", "1")
    assert (first["Average"], last["Answer"]) == ("2.5", "'=1+1")
    book = openpyxl.load_workbook(BytesIO(client.get(f"{report}.xlsx").content))
    assert book.sheetnames == ["Players", "Questions", "What the room said"]
    assert "Average 2.5" in client.get(f"{report}/").text


def test_with_nothing_scored_nobody_is_ranked_whatever_the_settings(owner, client):
    party = Party(owner, [q.POLL])
    assert party.ask(0, 0, 1)["standings"] is None
    party.move("NEXT")
    summary = party.screen.last("SUMMARY")
    assert (summary["standings"], counts(summary["said"][0])) == (None, {"Tea": 2, "Coffee": 1})
    assert latest(party.players[0], "ME")["rank"] is None
    client.force_login(owner)
    page = client.get(party.game.get_absolute_url()).text
    assert "What the room said" in page
    assert not [word for word in ("Rank", "Score", "wins", "podium") if word in page]
    assert "Score" not in client.get(f"/games/{party.game.code}/report/").text


def test_playing_a_quiz_that_scores_nothing_starts_a_talk(owner, client):
    client.force_login(owner)
    client.post("/quizzes/samples/warm-up-the-room/play/")
    client.post("/games/new/quiz/quick/", {"quiz": owner.quizzes.get().pk})
    by_play, by_quick_start = (game.options.items() for game in Game.objects.all())
    assert by_play == by_quick_start >= TALK.settings.items()
    client.post("/quizzes/samples/curious-minds/play/")
    assert not Game.objects.latest("pk").options["anonymous"]


def test_the_report_names_nameless_guests_in_its_reader_s_language(owner, client):
    party = talk(owner, choice(), names=[], anonymous=False)
    party.players = [party.table.join(device="a")]
    party.ask(1)
    party.move("END")
    client.force_login(owner)
    client.cookies["django_language"] = "de"
    report = reverse("quiz:report", args=[party.table.code])
    for address in report, f"{report}1/":
        page = client.get(address).text
        assert said("de", "Guest %(number)d") % {"number": 1} in page
        assert "Guest 1" not in page


def test_nameless_guests_pass_the_same_door(owner):
    party = talk(owner, q.POLL, names=[])
    table, host = party.table, party.host
    first, second, third = (table.join(device=device) for device in "abc")
    assert [g.welcome["seat"]["name"] for g in (first, second)] == ["Guest 1", "Guest 2"]
    assert table.join(device="b").seat == second.seat
    party.move("REMOVE_PLAYER", seat=first.seat, ban=True)
    assert table.join(device="a").last("ERROR")["code"] == "banned"
    party.move("SET_ROOM", locked=True)
    assert table.join(device="d").last("ERROR")["code"] == "locked"
    party.move("SET_ROOM", locked=False)
    party.move("END")
    host.send("MOVE_ON")
    ticket = third.last("FORWARD")
    rematch = Table(Game.objects.get(code=ticket["code"]))
    guests = [rematch.join(device="e"), rematch.join(token=ticket["token"], device="c")]
    assert len({guest.welcome["seat"]["name"] for guest in guests} - {"Guest 1"}) == 2
    assert rematch.join(device="a").last("ERROR")["code"] == "banned"


def test_a_name_is_needed_unless_the_game_says_otherwise(owner):
    table = Party(owner, [q.POLL], names=[]).table
    assert table.join(device="a").last("ERROR")["code"] == "invalid_name"
