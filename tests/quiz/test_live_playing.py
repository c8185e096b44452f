import pytest
from rest_framework.exceptions import ValidationError

from quiz import samples
from quiz.live import creation
from quiz.models import Answer
from rooms.core.draws import DRAWN
from rooms.games.lobby import create_game
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, latest
from tests.support.table import Table


def results(party):
    return list(party.game.results.order_by("pk").values_list("participant__name", "rank", "score"))


def test_a_game_of_every_type_is_played_to_its_podium(owner):
    party = Party(
        owner, [choice(), q.TRUE_FALSE, q.MULTI, q.POLL], [q.SLIDE, q.TYPED, q.NUMBER, q.ORDER]
    )
    ada = party.players[0]
    reveal = party.ask(1, 0, None, after=5000)
    assert (reveal["key"], reveal["answered"], reveal["right"]) == ([1], 2, 1)
    assert [bar["count"] for bar in reveal["spread"]] == [1, 1, 0, 0]
    assert party.scores == [875, 0, 0]
    party.ask(1, 1, 0)
    party.ask([2, 0], [0], [0, 2])
    party.ask(0, 1, 1)
    assert ada.last("ME")["answer"]["right"] is None
    party.move("NEXT")
    assert (ada.last("SUMMARY")["round"], ada.last("SUMMARY")["final"]) == (0, False)

    party.open()
    assert q.question_on(ada)["text"] == "Time for a break"
    assert party.answer(ada, 0) == "too_late"
    party.ask("sao paulo", "Rio", "Rio")
    party.ask(300, 210, 100.5)
    party.open()
    shown = [option["text"] for option in q.question_on(ada)["options"]]
    party.answer(ada, [shown.index(text) for text in sorted(shown)])
    party.close()
    party.move("NEXT")

    assert ada.last("SUMMARY")["final"]
    assert party.scores == [4875, 2000, 1000]
    assert results(party) == [("Ada", 1, 4875), ("Bob", 2, 2000), ("Cy", 3, 1000)]
    assert Answer.objects.count() == 18


def test_a_question_costs_a_player_three_frames_and_brings_a_later_question_with_it(owner):
    party = Party(owner, [choice()] * 5)
    party.ask(1, 1, 1)
    ada = party.players[0]
    frames, events = len(ada.frames), len(ada.events)
    party.ask(1, 0, 2, after=3000)
    assert len(ada.frames) - frames == 3
    assert [name for name, _ in ada.events[events:]] == [
        *("OPEN", "ANSWERED", "REVEAL", "ME", "SEALED")
    ]


def test_ties_share_a_rank(owner):
    party = Party(owner, [choice()], names="ABCD", scoring="flat")
    reveal = party.ask(0, 1, 1, 0, after=7000)
    rows = [(row["name"], row["rank"], row["score"]) for row in reveal["standings"]["players"]]
    assert rows == [("B", 1, 1000), ("C", 1, 1000), ("A", 3, 0), ("D", 3, 0)]


def test_an_untimed_question_pays_in_full_and_a_question_may_pay_nothing(owner):
    party = Party(owner, [choice(seconds=0, points=300), choice(points=0)], streak_bonus=True)
    party.ask(1, after=3_600_000)
    party.ask(1)
    assert party.scores == [300, 0, 0]
    assert party.players[0].last("ME")["answer"]["right"]


def test_the_streak_bonus_grows_to_a_cap_and_only_a_miss_ends_it(owner):
    party = Party(owner, [choice(), q.POLL, *[choice()] * 8], names=["Ada"], streak_bonus=True)
    paid = []
    for value in (1, 0, 1, 1, 1, 1, 1, 1, 0, 1):
        party.ask(value)
        paid.append(party.players[0].last("ME")["answer"]["points"])
    assert paid == [1000, 0, 1100, 1200, 1300, 1400, 1500, 1500, 0, 1000]


@pytest.mark.parametrize(
    ("policy", "shown"),
    [("question", [True] * 3), ("round", [False, True, True]), ("never", [False] * 3)],
)
def test_ranks_reach_players_only_when_the_policy_says(owner, policy, shown):
    party = Party(owner, [choice()], [choice()], standings=policy)
    bob = party.players[1]

    def sees_ranks(event):
        signs = {latest(bob, "ME")["rank"] is not None}
        for guest in (bob, party.screen):
            signs.add("Ada" in str(latest(guest, event)))
            signs.add("Ada" in str(guest.reload().welcome["state"]))
        [sign] = signs
        return sign

    party.ask(1, 0, 0)
    seen = [sees_ranks("REVEAL")]
    party.move("NEXT")
    seen.append(sees_ranks("SUMMARY"))
    party.ask(1, 1, 0)
    party.move("NEXT")
    assert [*seen, sees_ranks("SUMMARY")] == shown
    assert bool(latest(bob, "ME")["recap"]["ranks"]) == shown[-1]
    assert party.scores == [2000, 1000, 0]


def test_summaries_tell_accuracy_times_streaks_hard_questions_and_climbs(owner):
    party = Party(owner, [choice("One"), choice("Two"), choice("Three")], [choice("Four")])
    party.ask(0, 1, 1, after=1000)
    party.ask(1, 0, 0, after=2000)
    party.ask(1, 0, None, after=4000)
    party.move("NEXT")
    summary = party.screen.last("SUMMARY")
    assert (summary["questions"], summary["accuracy"], summary["average_ms"]) == (3, 4 / 9, 2125)
    assert [hard["text"] for hard in summary["hardest"]] == ["Two", "Three", "One"]
    for name, value in {"fastest": 3000, "streaks": 2, "climbers": 2}.items():
        assert [(row["name"], row["value"]) for row in summary[name]] == [("Ada", value)]
    assert summary["ranks"][0]["ranks"] == [3, 3, 1]
    party.ask(1, 1, 1)
    party.move("NEXT")
    assert party.players[0].last("ME")["recap"] == {
        **{"questions": 4, "answered": 4, "right": 3, "average_ms": 1750},
        **{"best_streak": 3, "ranks": [3, 3, 1, 1], "partly": 0, "credit": 3},
    }


def test_a_rounds_standings_show_the_movement_of_the_whole_round(owner):
    party = Party(owner, [choice()], [choice()] * 3, [choice()], names="AB", standings="round")
    party.ask(1, 0)
    party.move("NEXT")
    for _question in range(3):
        party.ask(0, 1)
    party.move("NEXT")
    rows = party.screen.last("SUMMARY")["standings"]["players"]
    assert [(row["moved"], row["gained"]) for row in rows] == [(1, 3000), (-1, 0)]


def test_a_player_reviews_their_own_answers_to_closed_questions(owner):
    party = Party(owner, [choice(explanation="It is."), q.TYPED])
    bob = party.players[1]
    party.ask(1, 2)
    party.open()
    party.answer(bob, "Rio")
    [(_, review)] = bob.send("REVIEW")
    [entry] = review["entries"]
    assert (entry["key"], entry["explanation"]) == ([1], "It is.")
    assert (entry["answer"]["value"], entry["answer"]["right"]) == (2, False)


def test_teams_on_their_own_phones_score_the_average_of_those_who_were_there(owner):
    party = Party(owner, [choice()] * 2, names="ABCD", teams="own", team_names="Owls, Foxes")
    assert [latest(player, "ME")["team"] for player in party.players] == [0, 1, 0, 1]
    assert party.players[3].refusal("JOIN_TEAM", team=2) == "no_team"
    party.players[3].send("JOIN_TEAM", team=0)
    party.table.advance(100)
    assert [team["size"] for team in party.screen.last("TEAMS")] == [3, 1]
    party.ask(1, 1, 1, 0)
    assert party.players[0].refusal("JOIN_TEAM", team=1) == "out_of_turn"
    party.players.append(party.table.join("Late"))

    def teams():
        rows = latest(party.screen, "REVEAL")["standings"]["teams"]
        return [(row["name"], row["size"], row["score"]) for row in rows]

    party.ask(0, 1, 0, 0, 0)
    assert teams() == [("Foxes", 2, 1500), ("Owls", 3, 667)]
    party.move("SET_TEAM", seat=party.players[4].seat, team=0)
    party.restart()
    assert teams() == [("Foxes", 1, 2000), ("Owls", 4, 667)]
    party.move("NEXT")
    assert party.game.results.get(rank=1).details["team"]["name"] == "Foxes"


def test_a_team_around_one_phone_gets_time_to_confer_for_free(owner):
    party = Party(owner, [choice()] * 2, teams="shared", talk_seconds=10)
    party.ask(1, after=10_000)
    party.ask(None, 1, after=30_000)
    assert q.question_on(party.players[0])["seconds"] == 30
    assert party.scores == [1000, 500, 0]


def test_a_late_joiner_gets_the_open_question_unless_the_host_forbids_it(owner):
    party, strict = Party(owner, [choice()]), Party(owner, [choice()], late_join=False)
    party.open()
    strict.open()
    late = party.table.join("Late")
    assert q.question_on(late)["text"] == "Capital of Austria?"
    assert party.answer(late, 1) is None
    assert strict.table.join("Late").last("TOO_LATE")


def test_deleting_the_quiz_changes_no_running_game(owner):
    party = Party(owner, [choice()])
    party.quiz.delete()
    party.restart()
    party.ask(1)
    assert party.scores == [1000, 0, 0]


def test_a_new_user_is_offered_the_samples_and_can_play_one(owner):
    offered = creation.choices(owner)["quiz"]
    (drawn, _), *others = offered
    assert drawn == DRAWN
    assert len(others) == len(samples.all_samples()) >= 2
    table = Table.create(owner, "quiz", quiz=others[0][0])
    assert table.host().refusal("NEXT") is None
    assert len(creation.choices(owner)["quiz"]) == len(offered)


def test_a_game_needs_a_quiz_of_ones_own_with_questions_and_sound_teams(owner, django_user_model):
    quiz = Party(owner, [choice()]).quiz
    other = django_user_model.objects.create_user("other")
    empty = owner.quizzes.create(title="Empty")
    for user, settings, field in [
        (other, {"quiz": quiz.pk}, "quiz"),
        (owner, {"quiz": empty.pk}, "quiz"),
        (owner, {"quiz": -99}, "quiz"),
        (owner, {"quiz": 10**30}, "quiz"),
        (owner, {"quiz": quiz.pk, "teams": "own", "team_names": "A, a"}, "team_names"),
    ]:
        with pytest.raises(ValidationError) as caught:
            create_game(user, "quiz", settings)
        assert list(caught.value.detail) == [field]
