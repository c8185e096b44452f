import pytest

from groups.models import League
from rooms import limits


def table(school, **rules):
    made = school.send("post", "leagues/", name="Autumn", **rules).json()
    lines = school.teacher.get(f"{school.api}leagues/{made['id']}/table/").json()["lines"]
    return [(line["rank"], line["name"], line["points"]) for line in lines]


def test_only_the_best_results_count_and_ties_share_a_rank(school):
    school.stored(scores={"Ada": 3, "Bob": 2, "Cy": 1})
    school.stored(scores={"Bob": 3, "Cy": 2})
    school.stored(scores={"Cy": 3, "Ada": 2, "Bob": 1})
    assert table(school) == [(1, "Bob", 24), (1, "Cy", 24), (3, "Ada", 18)]
    assert table(school, best=2) == [(1, "Ada", 18), (1, "Bob", 18), (1, "Cy", 18)]
    assert table(school, since="2026-09-02", until="2026-09-02") == [(1, "Bob", 10), (2, "Cy", 8)]
    league = League.objects.earliest("pk")
    lines = school.teacher.get(f"{league.get_absolute_url()}screen/").context["lines"]
    assert [(line.played, line.wins, line.moved) for line in lines] == [
        *((3, 1, 0), (3, 1, 1), (2, 1, 0))
    ]


def test_a_night_and_its_games_never_both_count(school):
    night = school.stored("night", scores={"Ada": 18, "Bob": 16, "Di": 0})
    school.stored("quiz", marks={"Ada": 0.5, "Bob": 0.9}, parent=night)
    school.stored("tetris", scores={"Ada": 5}, parent=night)
    assert table(school) == table(school, games="night") == [(1, "Ada", 10), (2, "Bob", 8)]
    assert table(school, games="each") == [(1, "Ada", 18), (2, "Bob", 10)]
    assert table(school, games="quiz") == [(1, "Bob", 10), (2, "Ada", 8)]
    assert table(school, points="mark") == [(1, "Bob", 90), (2, "Ada", 50)]
    school.send("put", f"gradebook/counts/{night.code}/", counts=False)
    assert table(school) == table(school, games="each") == []


def test_visitors_push_nobody_down_and_a_team_shares_its_place(school):
    school.stored(scores={"Visitor": 9, "Ada": 2, "Bob": 1})
    assert table(school) == [(1, "Ada", 10), (2, "Bob", 8)]
    teams = {"Guest": ("Away", 1), "Ada": ("Red", 2), "Bob": ("Red", 2), "Cy": ("Blue", 3)}
    details = {n: {"team": {"name": t, "rank": r, "score": 9 - r}} for n, (t, r) in teams.items()}
    school.stored("quiz", scores={"Cy": 9, "Ada": 5, "Guest": 4, "Bob": 0}, details=details)
    assert table(school, games="quiz") == [(1, "Ada", 10), (1, "Bob", 10), (3, "Cy", 8)]


def test_equal_tetris_scores_earn_equal_points(school):
    scores = {"Ada": 9, "Bob": 2, "Cy": 1}
    school.stored("tetris", scores=scores, details={"Cy": {"shared_rank": 2}})
    assert table(school) == [(1, "Ada", 10), (2, "Bob", 8), (2, "Cy", 8)]


def test_a_pub_adds_up_its_scores_with_their_halves(school):
    for score in (7500, 3000):
        school.stored("quiz", scores={"Ada": score}, options={"quiz": 1, "pace": "sheet"})
    assert table(school, points="score") == [(1, "Ada", 10.5)]
    assert "10½" in school.teacher.get(League.objects.get().get_absolute_url()).text


def test_no_points_for_a_game_that_is_hidden_unfinished_or_without_a_winner(school):
    school.stored("quiz", marks={"Ada": 1}, options={"quiz": 1, "standings": "never"})
    school.stored("quiz", marks={"Ada": 1}, status="playing")
    school.stored("quiz", marks={"Ada": 1}, status="expired")
    school.stored("quiz", scores={"Ada": 0})
    assert table(school) == []
    page = school.teacher.get(League.objects.get().get_absolute_url())
    assert "1 game is left out" in page.text


def test_members_see_a_table_only_while_it_is_shown(school):
    school.stored(scores={"Ada": 2, "Bob": 1})
    pk, bob = school.send("post", "leagues/", name="Autumn").json()["id"], school.pupil("Bob")
    own = f"/g/{school.group.key}/results/"
    paths = [f"{own}leagues/{pk}/", f"{school.api}leagues/{pk}/table/"]
    assert [bob.get(path).status_code for path in paths] == [404, 404]
    assert "Autumn" not in bob.get(own).text
    school.send("patch", f"leagues/{pk}/", shown=True)
    assert ["Ada" in bob.get(path).text for path in paths] == [True, True]
    assert "Autumn" in bob.get(own).text


def test_a_seasons_days_are_its_hosts_for_every_reader(school):
    school.stored(scores={"Ada": 1}, started="2026-09-02T02:00Z")
    school.teacher.cookies["zone"] = "America/Chicago"
    form = {"name": "Autumn", "until": "2026-09-01", "games": "any", "points": "place"}
    school.teacher.post(f"{school.pages}leagues/", form | {"shown": "on"})
    path = f"{school.api}leagues/{League.objects.get().pk}/table/"
    assert [game["day"] for game in school.pupil("Ada").get(path).json()["games"]] == ["2026-09-01"]


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"best": 0}, "best"),
        ({"games": "chess"}, "games"),
        ({"since": "2026-02-02", "until": "2026-01-01"}, "until"),
        ({}, "non_field_errors"),
    ],
)
def test_a_bad_league_and_one_too_many_are_refused(school, monkeypatch, rules, field):
    monkeypatch.setattr(limits, "LEAGUES_PER_GROUP", 0)
    assert list(school.send("post", "leagues/", name="Autumn", **rules).json()) == [field]
