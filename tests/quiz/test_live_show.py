"""The show's interludes, and a quiz that runs by itself."""

import json
from base64 import b64decode
from random import Random

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from quiz.live import seals
from quiz.live.attendance import AWAY_MS
from quiz.rules.document import Invalid, parse_question
from quiz.rules.paces.auto import UNTIMED_MS
from rooms.models import Game
from rooms.running import store
from tests.browser.quiz import Files
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, latest


def state(party, guest=None):
    return (guest or party.screen).reload().welcome["state"]


def moment(party):
    return state(party)["phase"]


def wait_out(party):
    """Until the countdown has ended, and whatever it opens shows."""
    party.table.advance(latest(party.host, "COUNTDOWN")["ends"] - party.table.now + 100)
    return moment(party)


def reach(party, phase, *, answers=(1, 0, 1)):
    for _move in range(100):
        if (now := moment(party)) == phase:
            return
        if now == "open" and "NEXT" not in latest(party.host, "HOST")["can"]:
            for player, value in zip(party.players, answers, strict=False):
                party.table.advance(1000)
                player.send("ANSWER", turn=latest(player, "OPEN")["turn"], value=value)
            if moment(party) == "open":
                party.close()
        else:
            party.move("NEXT")
    pytest.fail(f"The game is stuck in {now}")


def test_without_the_show_or_a_pace_nothing_new_is_sent(owner):
    party = Party(owner, [choice(), q.SLIDE], [choice(seconds=0)])
    reach(party, "finished")
    for guest in (party.host, *party.players):
        assert not guest.all("INTERLUDE") + guest.all("COUNTDOWN")


def test_a_show_takes_one_click_for_each_question(owner):
    party = Party(owner, [choice(), choice()], [choice()], show=True, auto_close=True)
    seen, clicks = [], 0
    while (now := moment(party)) != "finished" and len(seen) < 20:
        seen.append(now)
        if now == "open":
            for player in party.players:
                party.answer(player, 1)
            party.table.advance(0)
        elif state(party)["countdown"]:
            wait_out(party)
        else:
            clicks += 1
            party.move("NEXT")
    question = ["reading", "open", "reveal"]
    assert seen == [
        *["lobby", "title", *question, "standings", *question, "summary"],
        *["title", *question, "podium"],
    ]
    assert clicks == 5


def test_reading_gives_away_no_option_takes_no_answer_and_costs_no_points(owner):
    party = Party(owner, [choice(), choice("Why? " * 40)], show=True)
    ada = party.players[0]
    reach(party, "reading")
    late = party.table.join("Di")
    assert latest(late, "INTERLUDE")["prompt"]["text"] == "Capital of Austria?"
    assert ada.refusal("ANSWER", turn=1, value=1) == "no_question"
    for guest in (ada, late, party.screen, party.host):
        told = json.dumps(guest.events)
        assert "Vienna" not in told
        assert "secret" not in told
    short = latest(ada, "COUNTDOWN")["length"]
    party.table.advance(short)
    party.table.advance(ada.last("OPEN")["at"] - party.table.now)
    party.answer(ada, 1)
    party.answer(late, 1)
    assert party.close()["players"] == 4
    assert party.scores[0] == 1000
    reach(party, "reading")
    assert (short, latest(ada, "COUNTDOWN")["length"]) == (3950, 13_000)


def test_only_a_picture_that_is_alone_is_unsealed_for_reading(owner):
    files = Files()
    red, blue = files.picture("red"), files.picture("blue")
    pictured = choice(image=red, options=[{"image": blue}, {"text": "No"}])
    questions = [choice(image=red), pictured, choice(image=red, audio=files.clip())]
    party = Party(owner, questions, media=files, show=True)
    keys = []
    for _question in questions:
        reach(party, "reading")
        keys.append(latest(party.screen, "INTERLUDE")["media_key"])
        reach(party, "reveal")
    assert keys[1:] == [None, None]
    cipher = ChaCha20Poly1305(b64decode(keys[0]))
    box = seals.sealed_media(party.table.code, 0, "pictures")
    assert b"image/" in cipher.decrypt(box[:12], box[12:], None)
    box = b64decode(q.sealed_for(party.players[0])[0]["box"])
    with pytest.raises(InvalidTag):
        cipher.decrypt(box[:12], box[12:], None)


@pytest.mark.parametrize("phase", ["title", "reading", "reveal", "standings", "summary"])
def test_a_countdown_that_the_host_paused_outlasts_a_crash_and_then_counts_three(owner, phase):
    party = Party(owner, [choice()] * 2, [choice()], show=True, pace="auto")
    reach(party, phase)
    party.table.advance(latest(party.host, "COUNTDOWN")["ends"] - party.table.now - 10)
    party.move("PAUSE")
    party.restart()
    party.table.advance(100_000)
    assert moment(party) == phase
    party.move("RESUME")
    assert latest(party.players[0], "COUNTDOWN")["ends"] == pytest.approx(party.table.now + 3000)
    assert wait_out(party) != phase


def test_a_replay_is_read_again_and_the_question_that_it_interrupted_comes_back(owner):
    party = Party(owner, [choice("One"), choice("Two"), choice("Three")], show=True, scoring="flat")
    reach(party, "standings")
    reach(party, "open")
    party.answer(party.players[1], 1)
    party.move("REPLAY", index=0)
    assert latest(party.screen, "INTERLUDE")["prompt"]["text"] == "One"
    reach(party, "reveal", answers=(0, 0, 1))
    party.open()
    party.close()
    assert party.scores == [0, 1000, 1000]
    reach(party, "reading")
    party.move("SKIP")
    assert moment(party) == "podium"


def test_the_last_answer_and_the_podium_tell_no_phone_its_place(owner):
    party = Party(owner, [choice(), choice(), q.POLL], show=True)
    reach(party, "standings")
    first, _last, second = party.scores
    gaps = [latest(each, "ME")["behind"] for each in party.players]
    assert gaps == [None, second, first - second]
    reach(party, "reveal")
    ada = party.players[0]
    assert (ada.last("REVEAL")["standings"], ada.last("ME")["rank"]) == (None, None)
    reach(party, "podium")
    assert latest(ada.reload(), "ME")["rank"] is None
    assert latest(ada, "INTERLUDE")["standings"]["players"][0]["name"] == "Ada"
    party.table.advance(4000)
    party.restart()
    party.table.advance(9900)
    assert not party.game.results.exists()
    assert wait_out(party) == "finished"
    assert (ada.last("ME")["rank"], party.game.results.count()) == (1, 3)


@pytest.mark.parametrize("standings", ["round", "never"])
def test_hidden_standings_hide_the_gap_and_the_leaderboard(owner, standings):
    party = Party(owner, [choice()] * 2, show=True, standings=standings)
    reach(party, "finished")
    bob = party.players[1]
    assert {me["behind"] for me in bob.all("ME")[:-1]} == {None}
    shown = {each["phase"] for each in bob.all("INTERLUDE")} - {"title", "reading"}
    assert shown == ({"podium"} if standings == "round" else set())


@pytest.mark.parametrize("show", [True, False])
def test_one_next_plays_the_whole_quiz_with_no_host(owner, show):
    rounds = [q.SLIDE, choice(), q.TYPED | {"seconds": 0}], [q.POLL, choice(seconds=0), q.SLIDE]
    party = Party(owner, *rounds, pace="auto", show=show)
    party.move("NEXT")
    party.host.drop()
    party.table.advance(300_000)
    ada = party.players[0]
    assert [each["index"] for each in ada.all("OPEN")] == [0, 1, 2, 3, 4, 5]
    assert [each["index"] for each in ada.all("REVEAL")] == [1, 2, 3, 4]
    assert ada.all("LAST_CALL") == [{"turn": 3}]
    assert ada.last("SUMMARY")["final"]


@pytest.mark.parametrize("phase", ["title", "reading", "open", "reveal", "standings"])
@pytest.mark.parametrize("crash", [True, False])
def test_a_quiz_that_runs_alone_waits_for_a_phone_and_then_goes_on(owner, phase, crash):
    party = Party(owner, [choice()] * 3, pace="auto", show=True)
    reach(party, phase)
    if crash:
        party.table.restart()
        party.screen.connect()
    else:
        for player in party.players:
            player.drop()
    party.table.advance(600_000)
    assert len(party.table.match.ledger.turns) <= 1
    assert not party.table.room.over
    party.players[0].connect()
    party.table.advance(600_000)
    assert moment(party) == "finished"


def test_it_waits_also_if_the_phones_are_missed_just_as_a_question_closes(owner):
    party = Party(owner, [choice(seconds=0)] * 2, pace="auto")
    party.open()
    party.table.advance(UNTIMED_MS - AWAY_MS + 100)
    for player in party.players:
        player.drop()
    party.table.advance(600_000)
    assert len(party.table.match.ledger.turns) == 1
    party.players[0].connect()
    party.table.advance(600_000)
    assert moment(party) == "finished"


def test_results_are_stored_although_everyone_left_before_the_podium(owner):
    party = Party(owner, [choice()], pace="auto", show=True)
    reach(party, "reveal")
    for guest in (party.host, party.screen, *party.players):
        guest.drop()
    party.table.advance(5000)
    assert party.game.results.count() == 3


def test_a_host_who_plays_learns_nothing_early(owner, client):
    party = Party(owner, [q.TYPED, choice("A surprise")], pace="auto", names=["Ada"])
    party.host.drop()
    host = party.host = party.table.host("Max")
    party.open()
    party.answer(party.players[0], "wrong")
    for command in ("CHECK", "ACCEPT", "HIDE", "REKEY"):
        assert host.refusal(command, index=0, value="wrong", key=["wrong"]) == "no_question"
    host.send("REVIEW")
    client.force_login(owner)
    pages = [
        client.get(f"/games/{party.table.code}/{p}") for p in ("report/", "report.csv", "print/")
    ]
    seen = json.dumps(host.reload().events, ensure_ascii=False) + "".join(p.text for p in pages)
    assert "Paulo" not in seen
    assert "surprise" not in seen
    party.answer(host, "sao paulo")
    party.table.advance(0)
    assert host.last("ME")["score"] == 1000
    assert host.refusal("CHECK", index=0) is None


def test_at_the_hosts_pace_a_name_seats_no_host(owner):
    assert Party(owner, [choice()]).table.host("Max").seat is None


@pytest.mark.parametrize("seed", range(6))
def test_after_any_moves_a_restored_show_equals_the_live_one_and_can_end(owner, seed):
    random = Random(seed)
    rounds = [choice(), q.SLIDE, choice(seconds=0), choice()], [q.SLIDE], [q.POLL, *[choice()] * 4]
    party = Party(owner, *rounds, show=True, pace=["host", "auto"][seed % 2])
    table, ada = party.table, party.players[0]
    moves = ["NEXT", "NEXT", "NEXT", "CLOSE", "PAUSE", "RESUME", "SKIP", "REPLAY", "VOID"]
    for _step in range(50):
        ada.send("ANSWER", turn=len(table.match.ledger.turns), value=1)
        party.host.send(random.choice(moves), index=random.randrange(5))
        table.advance(random.choice([600, 600, 4000]))
        if random.random() < 0.1:
            party.restart()
        assert state(party)["countdown"] in (None, latest(ada, "COUNTDOWN"))
        if table.match.play.phase != "closing":
            assert store.load(table.game.pk).match.play.countdown() == table.match.play.countdown()
    reach(party, "finished")


def test_a_clips_part_reaches_the_screens_and_times_a_slide(owner):
    files = Files()
    slide = q.SLIDE | {"audio": files.clip(), "audio_start": 2.5, "audio_end": 12.5}
    party = Party(owner, [slide], media=files, pace="auto")
    party.open()
    shown = q.question_on(party.screen)
    assert (shown["audio_start"], shown["audio_end"]) == (2.5, 12.5)
    assert party.screen.last("COUNTDOWN")["length"] == 15_000


@pytest.mark.parametrize(
    ("start", "end", "field"),
    [(-1, None, "audio_start"), (1e9, None, "audio_start"), (5, 5, "audio_end")],
)
def test_a_clip_cannot_end_before_it_starts(start, end, field):
    with pytest.raises(Invalid) as refusal:
        parse_question(choice(audio_start=start, audio_end=end))
    assert [problem.path for problem in refusal.value.problems] == [(field,)]


def test_the_site_starts_from_a_card_and_the_api_from_the_defaults(owner, client):
    client.force_login(owner)
    party = Party(owner, [choice()])
    client.post("/games/new/quiz/quick/", {"quiz": party.quiz.pk})
    client.post(f"/quizzes/{party.quiz.pk}/play/")
    chosen = [(game.chosen.show, game.chosen.auto_close) for game in Game.objects.order_by("pk")]
    assert chosen == [(False, False), (True, True), (True, True)]
    form = client.get("/games/new/quiz/?preset=party").context["form"]
    basic = ["quiz", "draw_topics", "draw_level", "draw_questions"]
    assert ([each.name for each in form.basic()], form["pace"].value()) == (basic, "auto")
