import random

import pytest
from django.db.models import Sum

from quiz.live.match import QuizMatch
from quiz.models import Answer
from rooms.core.commands import Who, commands_of
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, latest


def test_only_the_host_moves_the_game(owner):
    party = Party(owner, [choice()])
    party.host.drop()
    party.table.advance(60_000)
    steering = [name for name, each in commands_of(QuizMatch).items() if each.who is Who.HOST]
    assert len(steering) == 25
    for guest in (party.players[0], party.screen):
        assert {guest.refusal(event) for event in steering} == {"forbidden"}


def test_a_double_click_moves_once_and_a_move_out_of_turn_is_refused(owner):
    party = Party(owner, [q.SLIDE, q.SLIDE, choice()])
    assert party.host.refusal("CLOSE") == "out_of_turn"
    for _click in range(2):
        party.move("NEXT", step=0)
    assert len(party.screen.all("OPEN")) == 1
    party.open()
    party.open()
    assert party.host.refusal("NEXT") == "out_of_turn"


def test_a_question_waits_for_the_host_when_time_is_up_and_time_can_be_added(owner):
    party = Party(owner, [choice()])
    party.open()
    party.table.advance(60_000)
    assert party.answer(party.players[0], 1) == "too_late"
    assert not party.screen.all("REVEAL")
    party.move("ADD_TIME", seconds=10)
    party.table.advance(9_900)
    assert party.answer(party.players[0], 1) is None
    party.table.advance(200)
    assert party.answer(party.players[1], 1) == "too_late"
    party.close()
    assert party.scores == [500, 0, 0]


def test_a_question_can_close_by_itself_but_never_early(owner):
    party = Party(owner, [choice()] * 2, auto_close=True)
    party.open()
    party.players[2].drop()
    for player in party.players[:2]:
        party.answer(player, 1)
    party.table.advance(20_499)
    assert not party.screen.all("REVEAL")
    party.table.advance(2)
    party.players[2].connect()
    party.open()
    for player in party.players:
        party.answer(player, 1)
    party.table.advance(0)
    assert len(party.screen.all("REVEAL")) == 2


def test_a_pause_costs_no_points_and_takes_only_answers_already_in_flight(owner):
    party = Party(owner, [choice()])
    ada, bob, _ = party.players
    party.open()
    party.table.advance(4000)
    party.move("PAUSE")
    tapped = party.table.now
    party.table.advance(60_000)
    assert party.answer(ada, 1, stamp=tapped) is None
    assert party.answer(bob, 1) == "paused"
    party.move("RESUME")
    assert bob.last("TIMER")["at"] == pytest.approx(party.table.now - 4000)
    party.table.advance(4000)
    party.answer(bob, 1)
    party.close()
    assert party.scores == [900, 800, 0]


@pytest.mark.parametrize("crash", [False, True])
def test_closing_a_paused_question_calls_in_unsent_answers_at_the_time_of_the_pause(owner, crash):
    party = Party(owner, [q.TYPED])
    ada = party.players[0]
    party.open()
    party.table.advance(4000)
    party.move("PAUSE")
    if crash:
        party.restart()
    party.table.advance(60_000)
    party.move("CLOSE")
    assert ada.last("LAST_CALL") == {"turn": 1}
    assert party.answer(ada, "Sao Paulo", turn=1) is None
    party.table.advance(500)
    assert party.scores == [900, 0, 0]


def test_no_question_waits_for_a_player_who_has_left_not_even_after_a_restart(owner):
    party = Party(owner, [choice()] * 3, auto_close=True)
    party.ask(None)
    cy = party.players.pop()
    party.move("EXTRA_TIME", seat=cy.seat, factor=5)
    cy.send("LEAVE_GAME")
    party.table.advance(1000)
    party.restart()
    party.open()
    party.table.advance(21_000)
    assert party.screen.last("REVEAL")["index"] == 1
    party.open()
    for player in party.players:
        party.answer(player, 1)
    party.table.advance(0)
    assert party.screen.last("REVEAL")["index"] == 2


def test_skipping_drops_the_open_question_or_passes_over_the_next(owner):
    party = Party(owner, [choice(f"Question {n}") for n in range(6)])
    ada = party.players[0]
    for _skipped in range(3):
        party.move("SKIP")
    party.open()
    assert q.question_on(ada)["text"] == "Question 3"
    party.answer(ada, 1)
    party.open("SKIP")
    assert q.question_on(ada)["text"] == "Question 4"
    party.close()
    assert party.scores == [0, 0, 0]
    party.open("REPLAY", index=0)
    assert q.question_on(ada)["text"] == "Question 0"
    party.close()
    assert party.host.refusal("REPLAY", index=5) == "no_question"
    assert party.open()["index"] == 5


def test_after_everyone_is_cut_off_the_host_replays_and_earlier_scores_stand(owner):
    party = Party(owner, [choice(), choice()])
    party.ask(1, 1, 0, after=2000)
    party.open()
    party.answer(party.players[0], 1)
    for guest in (party.host, *party.players):
        guest.drop()
    party.table.advance(30_000)
    for guest in (party.host, *party.players):
        assert guest.connect().welcome["state"]["reveal"] is None
    party.open("REPLAY")
    assert party.scores == [950, 950, 0]
    for player, value in zip(party.players, (0, 1, 1), strict=True):
        assert party.answer(player, value) is None
    party.close()
    assert party.scores == [950, 1950, 1000]


def test_replaying_a_revealed_question_takes_back_its_points(owner):
    party = Party(owner, [choice()])
    party.ask(1, 0)
    party.open("REPLAY")
    assert party.scores == [0, 0, 0]


def test_voiding_a_question_mends_the_streaks_across_it_and_can_be_undone(owner):
    party = Party(owner, [choice()] * 4, names="AB", streak_bonus=True)
    for values in ((1, 1), (0, 1), (1, 1)):
        party.ask(*values)
    party.move("VOID", index=1)
    assert party.scores == [2100, 2100]
    party.move("VOID", index=1, void=False)
    party.open()
    party.answer(party.players[0], 1)
    party.move("VOID", index=3)
    assert party.screen.last("REVEAL")["void"]
    assert party.scores == [2000, 3300]


def test_a_changed_key_and_an_accepted_answer_rescore_even_after_the_end(owner):
    party = Party(owner, [choice(), q.NUMBER, q.TYPED])
    party.ask(1, 2, 2, after=4000)
    party.ask(206, 300, 1)
    party.open()
    assert party.host.refusal("REKEY", index=2, key=["Rio"]) == "no_question"
    party.answer(party.players[2], "San Paulo")
    party.close()
    assert party.host.last("HOST")["spread"][0]["value"] == "San Paulo"
    assert party.host.refusal("REKEY", index=0, key=[9]) == "bad_answer"
    party.move("REKEY", index=0, key=[2])
    party.move("REKEY", index=1, key=290)
    party.move("NEXT")
    party.move("ACCEPT", index=2, value="san paulo")
    party.move("ADJUST", seat=party.players[0].seat, points=-50)
    assert party.scores == [-50, 1900, 1900]
    assert sorted(party.game.results.values_list("rank", "score")) == [
        *((1, 1900), (1, 1900), (3, -50))
    ]


def test_extra_time_is_scored_on_its_own_scale_and_shows_to_nobody_else(owner):
    party = Party(owner, [choice()])
    ada, bob, _ = party.players
    heard = len(bob.events), len(party.screen.events)
    party.move("EXTRA_TIME", seat=ada.seat, factor=2)
    assert ada.last("ME")["factor"] == 2
    assert (len(bob.events), len(party.screen.events)) == heard
    party.open()
    party.table.advance(30_000)
    assert party.answer(bob, 1) == "too_late"
    assert party.answer(ada, 1) is None
    party.table.advance(1000)
    assert party.host.last("PROGRESS")["answered"] == 1
    assert party.screen.last("PROGRESS")["answered"] == 0
    party.close()
    assert party.scores == [625, 0, 0]


def test_a_removed_player_leaves_the_standings_and_the_nearest_guess_passes_on(owner):
    party = Party(owner, [q.NUMBER])
    party.ask(206, 200, 1)
    party.move("REMOVE_PLAYER", seat=party.players.pop(0).seat)
    assert "Ada" not in str(party.screen.last("REVEAL"))
    assert party.scores == [1000, 0]


def test_the_host_can_end_the_game_at_any_point(owner):
    unplayed, party = Party(owner, [choice()]), Party(owner, [choice()] * 3)
    unplayed.move("END")
    assert len(unplayed.screen.last("SUMMARY")["standings"]["players"]) == 3
    party.ask(1)
    party.open()
    party.answer(party.players[1], 1)
    party.move("END")
    assert party.scores == [1000, 0, 0]
    assert party.host.refusal("NEXT") == "out_of_turn"


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_the_screens_the_rows_and_a_restart_agree(owner, seed):
    dice = random.Random(seed)
    questions = [choice(), q.NUMBER, q.SLIDE, q.TYPED, q.POLL, q.MULTI, q.ORDER, choice(seconds=0)]
    settings = {"teams": "own", "streak_bonus": True, "shuffle": True, "auto_close": seed % 2 == 0}
    party = Party(owner, questions, questions, questions, **settings)
    events = [*commands_of(QuizMatch).keys() - {"END"}]
    events = sorted(events) + ["NEXT", "CLOSE"] * 4
    values = [0, 1, 200, [0, 2], [0, 1, 2, 3], "Rio", "sao paulo", ["Rio"], None]
    for _step in range(150):
        turn = (party.host.last("OPEN") or {"turn": 0})["turn"]
        for player in party.players:
            player.send("ANSWER", turn=turn, value=dice.choice(values), stamp=party.table.now - 50)
        party.host.send(
            dice.choice(events),
            **{name: dice.randint(1, 3) for name in ("seat", "team", "factor", "seconds")},
            **{"index": dice.randrange(8), "points": dice.randint(-99, 99), "void": turn % 3 > 0},
            **{"key": dice.choice(values), "value": dice.choice(values)},
        )
        party.table.advance(dice.choice([200, 600, 9000]))
    party.table.advance(1000)
    party.host.send("END")

    scores, summary = party.scores, latest(party.screen, "SUMMARY")
    adjustments = [row[3] for row in party.host.last("SCORES")["players"]]
    paid = dict(Answer.objects.values_list("seat").annotate(Sum("points")))
    assert scores == [paid[seat] + extra for seat, extra in enumerate(adjustments, 1)]
    party.restart()
    assert (party.scores, latest(party.screen, "SUMMARY")) == (scores, summary)


def test_a_newcomer_ranks_above_a_player_whose_points_were_taken_away(owner):
    party = Party(owner, [choice()], names=["Ada", "Bob"])
    party.move("ADJUST", seat=1, points=-5)
    party.table.join("Cy")
    ranks = {line.seat: line.rank for line in party.table.match.standings()}
    assert ranks == {2: 1, 3: 1, 1: 3}


def test_a_correction_does_not_restart_the_timers_of_an_abandoned_quiz(owner):
    party = Party(owner, [choice()], auto_close=True)
    party.open()
    party.table.step(party.table.room.abandon)
    party.restart()
    party.move("EXTRA_TIME", seat=1, factor=2)
    party.table.advance(60_000)
    assert party.host.last("REVEAL") is None


@pytest.mark.parametrize("change", ["join", "move", "remove"])
def test_a_restart_leaves_an_adjusted_teams_score_as_it_was(owner, change):
    party = Party(owner, [choice()], teams="own", team_names="Red, Blue")
    party.move("ADJUST", seat=2, points=100)
    if change == "join":
        party.table.join("Di")
    elif change == "move":
        party.move("SET_TEAM", seat=2, team=0)
    else:
        party.move("REMOVE_PLAYER", seat=2)
    before = party.table.match.play.board.teams()
    party.restart()
    assert party.table.match.play.board.teams() == before
