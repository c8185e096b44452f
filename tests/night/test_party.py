"""Party now, with the real games and the real bank."""

import secrets
from itertools import pairwise
from random import Random

import msgspec
import pytest

from rooms import limits
from rooms.core.places import points
from rooms.games import lobby
from rooms.models import Game, Group, Member
from rooms.party_rounds import Order
from tests.access.test_events import STEERING
from tests.night.partying import Party


@pytest.fixture(autouse=True)
def _seeded(monkeypatch, settings):
    random = Random(1)
    settings.SECRET_KEY = "the same for every run"
    monkeypatch.setattr(secrets, "randbits", random.getrandbits)
    monkeypatch.setattr(secrets, "choice", random.choice)
    for module in ("quiz.bank.history", "tetris.live.bots"):
        monkeypatch.setattr(f"{module}.Random", lambda: random)


@pytest.fixture
def party(owner):
    return Party(lobby.create_game(owner, "party", {}))


@pytest.fixture
def host(party):
    """Of a party that has started, with two guests. None of the three does anything."""
    host = party.join("Max", hosts=True)
    party.join("Ann")
    party.join("Bob")
    assert host.send("START_PARTY") is None
    party.run(1)
    return host


def questions_of(party):
    contents = party.children.filter(kind="quiz").values_list("content__json", flat=True)
    return [entry for json in contents for entry in msgspec.json.decode(json)["entries"]]


def test_a_party_runs_itself_to_the_end_without_its_host_and_through_crashes(party, client):
    host = party.join("Max", 2, hosts=True)
    for name, pace in ("Ann", 2), ("Bob", 4), ("Cy", 6):
        party.join(name, pace)
    host.send("START_PARTY")
    took = party.run(60)
    host.leave()
    for seconds in (131, 67, 203, 89):
        took += party.run(seconds, step=1)
        party.crash()
    took += party.run(until=party.is_over)
    assert 0.8 * 1200 <= took <= 1.2 * 1200

    games = party.table.match.night.games
    assert {game.title for game in games} == {"Quiz", "Tetris", "Number game", "Quiz Tetris"}
    assert all((one.kind == "quiz") != (two.kind == "quiz") for one, two in pairwise(games))
    assert [game.weight for game in games] == [1] * (len(games) - 1) + [2]
    asked = questions_of(party.table.game)
    assert len(set(asked)) == len(asked)

    client.force_login(party.table.game.owner)
    players = client.get(f"/api/games/{party.table.code}/results/").json()["players"]
    for player in players:
        *earlier, final = map(points, player["details"]["places"])
        assert player["score"] == sum(earlier) + 2 * final
    winners = {p["name"] for p in players if p["rank"] == 1 or p["details"].get("awards")}
    assert winners == {"Max", "Ann", "Bob", "Cy"}
    page = client.get(f"/games/{party.table.code}/").text
    assert all(award["sentence"] in page for award in party.board["party"]["awards"])
    assert "×2" in page

    again = Party(lobby.play_again(Game.objects.get(pk=party.table.game.pk)))
    again.join("Max", hosts=True).send("START_PARTY")
    fresh = questions_of(again.table.game)
    assert fresh
    assert not set(fresh) & set(asked)


def test_a_lone_host_who_never_hurries_ends_on_time_too(party):
    party.join("Max", 15, hosts=True).send("START_PARTY")
    assert 0.8 * 1200 <= party.run(until=party.is_over, step=2) <= 1.2 * 1200
    assert {game.kind for game in party.table.match.night.games} == {"quiz", "tetris"}
    assert party.table.game.children.filter(participants__bot=True).exists()


def test_a_round_is_taught_for_ten_seconds_and_then_starts_itself(party, host):
    card = host.socket.welcome["partyRound"]["card"]
    assert (card["number"], card["title"], len(card["steps"])) == (1, "Quiz", 3)
    party.run(10)
    assert not party.round.room.started
    party.run(1)
    assert party.round.room.started
    assert [seat.name for seat in party.round.room.seats.values()] == ["Max", "Ann", "Bob"]


def test_children_get_their_own_questions_and_no_attacks(owner):
    party = Party(lobby.create_game(owner, "party", {"children": True, "minutes": 40}))
    host = party.join("Max", hosts=True)
    host.send("START_PARTY")
    assert party.round.game.options["draw_level"] == "children"
    assert party.skip_to("tetris", host).game.options["attacks"] is False


@pytest.mark.parametrize("kind", ["quiz", "tetris", "numbergame", "quiz_tetris"])
def test_a_pause_holds_any_game_even_through_a_crash_and_costs_no_time(party, host, kind):
    table = party.skip_to(kind, host)
    party.run(12)
    host.send("PAUSE_PARTY")
    before, spent = table.match.standings(), table.room.flags.cue.spent
    party.run(400, step=20)
    party.crash()
    party.run(100, step=10)
    assert host.socket.welcome["partyRound"]["paused"]
    assert (table.room.status, table.room.flags.cue.spent) == ("playing", spent)
    assert table.match.standings() == before
    host.send("RESUME_PARTY")
    assert party.run(until=lambda: table.room.over, step=2) < 240


def test_a_question_in_quiz_tetris_outlasts_a_pause(party, host):
    party.skip_to("quiz_tetris", host)
    host.pace = 1
    party.run(until=lambda: host.socket.last("QUESTION"))
    host.send("PAUSE_PARTY")
    party.run(400, step=20)
    assert host.socket.last("VERDICT") is None
    host.send("RESUME_PARTY")
    assert party.run(until=lambda: host.socket.last("VERDICT")) > 5


def test_a_pause_at_a_rounds_result_holds_the_standings(party, host):
    party.skip_to("numbergame", host, "result")
    host.send("PAUSE_PARTY")
    party.run(120, step=10)
    assert host.socket.table is party.table
    assert party.board["party"]["paused"]
    host.send("RESUME_PARTY")
    assert party.run(until=lambda: host.socket.table is not party.table) <= 4


def test_a_skipped_round_earns_nothing_and_its_time_goes_to_the_rest(party, host):
    skipped = party.skip_to("tetris", host)
    host.send("SKIP_ROUND")
    assert host.send("SKIP_ROUND") == "out_of_turn"
    party.run(1)
    skipped.advance(200_000)
    assert Game.objects.get(code=skipped.code).status == "expired"
    board = party.board
    assert [game["outcome"] for game in board["games"]] == ["called_off"] * 2
    assert (board["leaders"], board["party"]["minutes_left"]) == ([], 20)
    assert board["lineup"][-1]["title"] == "The final"


def test_only_the_host_steers_a_round(party, host):
    ann = party.people[1]
    assert [ann.send(event) for event in STEERING] == ["forbidden"] * 3
    assert party.table.host().refusal("PAUSE_PARTY") == "out_of_turn"


def test_a_late_guest_joins_a_quiz_at_once_and_tetris_from_the_next_round(party, host):
    party.run_to("quiz")
    early = party.join("Cy")
    party.run(1)
    assert early.socket.table is party.round
    party.skip_to("tetris", host)
    late = party.join("Di")
    party.run(3)
    assert late.socket.table is party.table
    party.run_to("quiz", "card")
    assert late.socket.table is party.round


@pytest.mark.parametrize("kind", ["tetris", "numbergame"])
def test_whoever_is_out_while_others_play_on_is_told_to_take_up_the_pastime(party, host, kind):
    table = party.skip_to(kind, host)
    ann, bob = party.people[1:]
    host.pace = bob.pace = 4
    ann.pace = 0.1 if kind == "tetris" else None
    party.run(until=lambda: ann.socket.last("SIDELINED"))
    assert table.room.status == "playing"
    ann.socket.events.clear()
    ann.socket.reload()
    party.run(1)
    assert ann.socket.last("SIDELINED") == {"out": True}


def test_whoever_has_answered_gets_the_pastime_until_a_slow_guest_has(party, host):
    ann, bob = party.people[1:]
    ann.pace = 1
    play = party.run_to("quiz").match.play
    party.run(until=lambda: play.phase == "open" and play.turn.answers)
    party.run(3)
    assert ann.socket.last("SIDELINED") is None
    party.run(2)
    assert [each.socket.last("SIDELINED") for each in (ann, bob)] == [{"out": True}, None]
    party.run(until=lambda: play.phase == "reveal")
    party.run(1)
    assert ann.socket.last("SIDELINED") == {"out": False}


def test_a_party_waits_while_nobody_is_there(party, host):
    host.send("SKIP_ROUND")
    party.run(1)
    for person in [*party.people]:
        person.leave()
    party.run(600, step=60)
    assert len(party.board["games"]) == 1
    party.people.append(host)
    host.enter(party.table)
    assert party.run(until=lambda: host.socket.table is not party.table) <= 10


def test_a_round_that_cannot_be_made_pauses_the_party_and_says_why(party, monkeypatch):
    host = party.join("Max", hosts=True)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "OPEN_GAMES_PER_ACCOUNT", 1)
        host.send("START_PARTY")
    assert "Delete some first" in party.board["party"]["problem"]
    host.send("RESUME_PARTY")
    assert party.run_to("quiz", "card").game.parent == party.table.game


def test_a_party_needs_a_player_and_starts_once(party):
    host = party.table.host()
    assert host.refusal("START_PARTY") == "too_few_players"
    party.join("Ann")
    assert [host.refusal("START_PARTY") for _ in range(2)] == [None, "out_of_turn"]


def test_the_host_can_end_early_and_a_removed_guests_award_goes(party, host):
    for person in party.people:
        person.pace = 1
    party.skip_to("numbergame", host, "result")
    party.run(until=lambda: host.socket.table is party.table)
    host.send("END_NIGHT")
    first = party.board["party"]["awards"]
    guest = next(award["seat"] for award in first if award["name"] != "Max")
    host.send("REMOVE_PLAYER", seat=guest)
    assert guest not in [award["seat"] for award in party.board["party"]["awards"]]
    assert party.table.game.results.count() == 2


def test_an_award_follows_a_correction_that_moves_nobody(party, monkeypatch):
    usual = Order.draw
    monkeypatch.setattr(Order, "draw", lambda *args: usual(*args) | {"draw_topics": "flags"})
    host = party.join("Max", 1, hosts=True)
    host._guess = lambda question: question.correct[0]
    host.send("START_PARTY")
    quiz = party.run_to("quiz", "result")
    party.run(until=lambda: host.socket.table is party.table)
    host.send("END_NIGHT")
    asked = quiz.game.options["draw_questions"]
    assert party.board["party"]["awards"][0]["sentence"] == f"{asked} right answers"
    quiz.host().send("VOID", index=0, void=True)
    party.run(1)
    assert party.board["party"]["awards"][0]["sentence"] == f"{asked - 1} right answers"


def test_the_home_page_and_the_api_make_a_party(owner, client):
    client.force_login(owner)
    assert 'action="/games/new/party/"' in client.get("/").text
    made = client.post("/games/new/party/", {"minutes": "40", "children": "on"})
    assert made.url == f"/host/{owner.games.get().code}/"
    assert owner.games.get().options == {"minutes": 40, "children": True}
    body = {"game": "party", "minutes": 30}
    refused = client.post("/api/games/", body, content_type="application/json")
    assert (refused.status_code, "minutes" in refused.text) == (400, True)
    made = client.post("/api/games/", body | {"minutes": 60}, content_type="application/json")
    assert made.status_code == 201


def test_a_groups_members_stay_themselves_from_round_to_round(owner, client):
    group = Group.objects.create(name="Family")
    group.hosts.add(owner)
    [member] = Member.objects.bulk_create([Member.named(group.pk, "Ann")])
    client.force_login(owner)
    assert (
        "Family"
        in client.get("/").text.partition('action="/games/new/party/"')[2].split("</form>")[0]
    )
    client.post("/games/new/party/", {"minutes": "20", "group": group.pk})
    party = Party(owner.games.get())
    host = party.join("Max", hosts=True)
    party.join("Ann", pin="1234")
    host.send("START_PARTY")
    table = party.skip_to("tetris", host)
    assert table.game.group == group
    assert [seat.member for seat in table.room.seats.values()] == [None, member.pk]


def test_a_crash_at_each_handover_loses_nothing_and_the_final_ends_the_party(party, host):
    for person in party.people:
        person.pace = 1
    party.skip_to("numbergame", host, "card")
    party.crash()
    party.run_to("numbergame", "result")
    party.crash()
    party.run(until=lambda: host.socket.table is party.table)
    leaders = party.board["leaders"]
    assert leaders[0]["score"] == 10
    # A round that was made, but that the party had not yet saved.
    stray = lobby.create_game(party.table.game.owner, "tetris", {}, parent_id=party.table.game.pk)
    party.crash()
    assert party.board["leaders"] == leaders
    party.run_to("quiz", "card")
    assert not Game.objects.filter(code=stray.code).exists()
    while not party.table.room.over:
        host.send("SKIP_ROUND")
        party.run(1)
    party.crash()
    assert party.run(until=party.is_over) < 30
    scores = party.table.game.results.values_list("score", flat=True)
    assert list(scores) == [leader["score"] for leader in leaders]


def test_a_party_draws_in_the_language_of_the_host_who_starts_it(party):
    party.table.language = "zh-hans"
    party.join("Max", hosts=True).send("START_PARTY")
    assert party.run_to("quiz").game.options["draw_language"] == "zh"
