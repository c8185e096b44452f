"""Ratings follow from the games that are stored, whatever has happened to them."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz import library
from quiz.rules.document import parse_quiz
from rooms.core import tokens
from rooms.models import Game, Group, Member, Participant
from tests.quiz.playing import choice, quiz_file
from tests.support.table import Table
from tests.tetris.helpers import play
from tetris.models import Replay
from tetris.ratings import START, ratings_of
from tetris.ratings.bouts import ladder_of
from tetris.ratings.ladder import Bout, Ladder, head_to_head

KNOCKOUT = {"goal": "knockout"}


@pytest.fixture
def club(owner):
    group = Group.objects.create(name="Club")
    group.hosts.add(owner)
    Member.objects.bulk_create(Member.named(group.pk, f"P{n}") for n in range(1, 5))
    return group


def match_to(club, table):
    Game.objects.filter(code=table.code).update(group=club)
    for member in club.members.all():
        Participant.objects.filter(game__code=table.code, name=member.name).update(member=member)


def concede(table, guests, *losers):
    """Everyone plays for a moment, and then these give up, in this order."""
    play(table, guests, 4000, every=1000)
    for loser in losers:
        loser.send("USER_GAME_OVER")
        table.advance(10)
    table.advance(1000)


@pytest.fixture
def duel(start, club):
    def duel(loser=2, **settings):
        table, guests = start(2, **KNOCKOUT | settings)
        concede(table, guests, guests[loser - 1])
        match_to(club, table)
        return table

    return duel


def by_name(club):
    ratings = ratings_of(club.pk)
    return {each.name: round(ratings[each.pk]) for each in club.members.all() if each.pk in ratings}


def test_a_game_counts_once_matched_to_the_group_and_no_longer_once_deleted(start, club, duel):
    duel(loser=1)
    alone = by_name(club)
    assert alone["P2"] - START == START - alone["P1"] > 0
    table, guests = start(2, **KNOCKOUT)
    concede(table, guests, guests[1])
    assert by_name(club) == alone
    match_to(club, table)
    assert by_name(club)["P1"] > START
    Game.objects.exclude(code=table.code).delete()
    assert by_name(club) == {"P1": alone["P2"], "P2": alone["P1"]}


def test_a_crash_in_a_match_rates_each_of_its_games_once(start, club):
    table, guests = start(2, mode="championship", best_of=3, **KNOCKOUT)
    concede(table, guests, guests[1])
    table.advance(1000)
    table.restart()
    for guest in guests:
        guest.connect()
    table.advance(5000)
    concede(table, guests, guests[1])
    match_to(club, table)
    assert table.room.over
    assert list(ladder_of(club.pk).games.values()) == [2, 2]


def test_bots_are_left_out_and_members_are_rated_against_each_other(owner, club, duel):
    duel()
    expected = by_name(club)
    Game.objects.all().delete()
    table = Table.create(owner, "tetris", goal="time", seconds=4)
    guests = [table.host("P1"), table.join("P2")]
    guests[0].send("ADD_BOTS", strength="hard", count=2)
    guests[0].send("START_TETRIS_GAME")
    play(table, guests, 4000, every=1000)
    play(table, guests[:1], 9000)
    match_to(club, table)
    assert by_name(club) == expected


def test_a_handicap_keeps_a_game_out_of_the_ratings(owner, club):
    table = Table.create(owner, "tetris", **KNOCKOUT)
    guests = [table.host("P1"), table.join("P2")]
    assert guests[0].refusal("SET_HANDICAP", seat=2, handicap={"sent": 200}) is None
    guests[0].send("START_TETRIS_GAME")
    concede(table, guests, guests[1])
    match_to(club, table)
    assert (Replay.objects.count(), by_name(club)) == (1, {})


def test_a_quiz_keeps_a_game_out_of_the_ratings(owner, club, duel):
    duel(quiz=library.save_document(parse_quiz(quiz_file([choice()])), owner).pk)
    assert (Replay.objects.count(), by_name(club)) == (1, {})


@pytest.mark.parametrize(
    ("players", "ending", "rated"),
    [(1, "forfeit", False), (2, "forfeit", True), (2, "decided", False)],
)
def test_a_forfeit_counts_only_if_both_played_and_a_decision_never(
    start, club, players, ending, rated
):
    table, guests = start(2, mode="championship", grace_seconds=1, **KNOCKOUT)
    concede(table, guests[:players])
    if ending == "forfeit":
        guests[1].drop()
    else:
        guests[0].send("DECIDE_MATCH", match=1, winner=1)
    table.advance(3000)
    match_to(club, table)
    assert (Replay.objects.get().ending, bool(by_name(club))) == (ending, rated)


def test_a_team_rises_together_unless_a_stranger_played(start, club):
    table, guests = start(4, teams=2, **KNOCKOUT)
    teams = {seat: well.team for seat, well in table.match.play.contest.heat.wells.items()}
    losers = [guest for guest in guests if teams[guest.seat] == 1]
    first_out = next(guest for guest in guests if guest not in losers)
    concede(table, guests, first_out, *losers)
    match_to(club, table)
    risen = {name for name, rating in by_name(club).items() if rating > START}
    assert risen == {f"P{seat}" for seat, team in teams.items() if team == 2}
    Participant.objects.filter(seat=4).update(member=None)
    assert by_name(club) == {}


def test_equals_in_teams_of_unequal_size_have_as_much_to_win_as_to_lose():
    three, two = (1, 2, 3), (4, 5)
    won, lost = (Ladder([Bout(1, sides)]).skills for sides in [(three, two), (two, three)])
    for member in (1, 4):
        change = won[member].rating - START
        assert change == pytest.approx(START - lost[member].rating)
        assert change > 20 if member in three else change < -20


def seeded_bouts(count, random):
    """Member n is 60 points better than member n - 1."""
    for replay in range(count):
        field = random.sample(range(12), random.choice([2, 2, 2, 6]))
        field.sort(key=lambda member: -random.gauss(60 * member, 200))
        yield Bout(replay, tuple((member,) for member in field))


def test_ratings_find_the_order_of_strength():
    order = Ladder(list(seeded_bouts(600, Random(1)))).order()
    assert all(abs(11 - place - member) <= 2 for place, member in enumerate(order))


@pytest.mark.parametrize("size", [2, 30])
def test_a_lead_means_the_same_whatever_the_size_of_the_games(size):
    """Odd members beat even ones ten times in eleven, which is 400 points."""
    random = Random(3)

    def bout(replay):
        field = random.sample(range(30), size)
        field.sort(key=lambda member: random.expovariate(10 if member % 2 else 1))
        return Bout(replay, tuple((member,) for member in field))

    skills = Ladder([bout(replay) for replay in range(4500 // size)]).skills
    lead = sum(skill.rating * (1 if member % 2 else -1) for member, skill in skills.items()) / 15
    assert 320 < lead < 500


def test_a_head_start_never_changes_the_answer():
    random = Random(2)
    bouts, ladder = list(seeded_bouts(40, random)), None
    for _ in range(30):
        kept = [bout for bout in bouts[: random.randint(30, 40)] if random.random() < 0.97]
        ladder, fresh = Ladder(kept, ladder), Ladder(kept)
        assert (ladder.skills, ladder.history(3)) == (fresh.skills, fresh.history(3))


def test_head_to_head_keeps_duels_apart_and_leaves_out_team_mates():
    bouts = [Bout(1, ((1,), (2,))), Bout(2, ((2,), (3,), (1,))), Bout(3, ((1, 3), (2, 4)))]
    records = head_to_head(Ladder(bouts).history(1))
    assert {member: tuple(vars(record).values()) for member, record in records.items()} == {
        2: (1, 0, 2, 1),
        3: (0, 0, 0, 1),
        4: (0, 0, 1, 0),
    }


def test_the_api_gives_history_records_and_bests(client, owner, club, duel):
    tables = [duel(), duel(), duel(loser=1)]
    client.force_login(owner)
    first, second = client.get(f"/api/groups/{club.pk}/ratings/").json()["members"]
    assert (first["rank"], first["games"], first["provisional"]) == (1, 3, True)
    p1 = first if first["name"] == "P1" else second
    profile = client.get(f"/api/groups/{club.pk}/ratings/{p1['member']}/").json()
    history = profile["history"]
    assert [(game["code"], game["place"], game["opponent"]) for game in history] == [
        (table.code, place, "P2") for table, place in zip(tables, (1, 1, 2), strict=True)
    ]
    assert START + sum(game["change"] for game in history) == profile["rating"] == p1["rating"]
    assert (profile["peak"], profile["change"]) == (history[1]["rating"], history[2]["change"])
    (rival,) = profile["head_to_head"]
    assert (rival["name"], rival["won"], rival["lost"]) == ("P2", 2, 1)
    best = max(table.match.play.contest.heat.wells[1].score for table in tables)
    assert profile["bests"] == {"score": best, "lines": 0, "pps": None, "apm": None}


def test_a_member_sees_only_their_own_until_the_host_shows_the_table(client, owner, club, duel):
    duel()
    own, other, *_ = club.members.all()
    api, page = f"/api/groups/{club.pk}/ratings/", f"/g/{club.key}/ratings/"
    client.cookies[f"member-{club.pk}"] = tokens.sign_member(own.pk, own.stamp)

    def allowed():
        return [
            client.get(url).status_code for url in (api, f"{api}{own.pk}/", f"{api}{other.pk}/")
        ]

    assert allowed() == [401, 200, 401]
    assert client.put(api, {"shown": True}, "application/json").status_code == 401
    assert "Everyone</h2>" not in client.get(page).text
    client.force_login(owner)
    client.post(f"/groups/{club.pk}/ratings/", {"show": ""})
    client.logout()
    client.cookies[f"member-{club.pk}"] = tokens.sign_member(own.pk, own.stamp)
    assert allowed() == [200, 200, 401]
    assert "Everyone</h2>" in client.get(page).text


def test_pages_take_as_many_queries_however_many_games_there_are(client, owner, club, duel):
    client.force_login(owner)
    table = f"/groups/{club.pk}/ratings/"
    costs = set()
    for _ in range(2):
        duel()
        with CaptureQueriesContext(connection) as queries:
            for url in (table, f"{table}{club.members.first().pk}/"):
                assert "P2" in client.get(url).text
        costs.add(len(queries))
    assert len(costs) == 1
