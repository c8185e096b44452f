"""The pace `sheet`: a pub quiz, from the first title card to the report."""

import json

import pytest
from rest_framework.exceptions import ValidationError

from quiz.rules.pub.play import HAND_IN_MS
from rooms.core.scores import format_score
from tests.quiz import playing as q
from tests.quiz.playing import NUMBER, POLL, SLIDE, TYPED, choice, latest, rows_of

CLOUD = {"type": "wordcloud", "text": "A word for tonight?"}


class Pub(q.Party):
    def __init__(self, owner, *rounds, **settings):
        super().__init__(owner, *rounds, pace="sheet", **settings)

    @property
    def sheet(self):
        return latest(self.screen, "SHEET")

    @property
    def desk(self):
        self.table.advance(300)
        return latest(self.host, "DESK")

    def until(self, phase):
        while self.sheet["phase"] != phase:
            if "NEXT" in latest(self.host, "HOST")["can"]:
                self.move("NEXT")
            else:
                self.close()

    def close(self):
        self.move("CLOSE")
        self.table.advance(HAND_IN_MS)

    def write(self, *values):
        """Read out the next question, and have each table answer it."""
        turn = self.open()["turn"]
        for player, value in zip(self.players, values, strict=False):
            assert value is None or self.answer(player, value) is None
        return turn

    def play_round(self, *values):
        self.until("title")
        self.write(*values)
        self.until("summary")

    def paper_team(self, name="Old School"):
        self.move("ADD_PAPER_TEAM", name=name)
        return self.desk["tables"][-1]["seat"]

    def standings(self):
        players = latest(self.screen, "SUMMARY")["standings"]["players"]
        return [(each["rank"], each["name"], each["score"]) for each in players]


def test_a_table_changes_any_answer_until_the_round_closes_and_a_crash_loses_none(owner):
    pub = Pub(owner, [choice(seconds=5), SLIDE, TYPED, NUMBER], [choice()])
    ada, bob, _cy = pub.players
    pub.move("NEXT")
    first = pub.write(0, 1)
    assert [each["index"] for each in pub.sheet["asked"]] == [0]
    assert q.question_on(ada)["seconds"] == 0
    pub.open()
    typed = pub.write("Rio", "sao paulo")
    pub.table.advance(60_000)
    assert ada.refusal("ANSWER", turn=first, value=1) is None
    assert bob.refusal("ERASE", turn=typed) is None
    assert ada.refusal("ANSWER", turn=typed + 1, value=1) == "no_question"
    pub.table.advance(100)
    pub.restart()
    assert latest(ada, "WRITTEN")["answers"] == {"1": 1, "3": "Rio"}
    assert latest(bob, "WRITTEN")["answers"] == {"1": 1}

    late = pub.table.join("Di")
    boxes, asked = q.sealed_for(late), latest(late, "SHEET")["asked"]
    texts = [json.loads(q.unseal(boxes[each["index"]]["box"], each))["text"] for each in asked]
    assert texts == [choice()["text"], SLIDE["text"], TYPED["text"]]
    assert late.refusal("ANSWER", turn=first, value=1) is None
    pub.write(200, 100)
    assert [table["blank"] for table in pub.desk["tables"]] == [0, 1, 3, 2]

    pub.move("CLOSE")
    assert ada.refusal("ANSWER", turn=typed, value="São Paulo") is None
    pub.table.advance(HAND_IN_MS)
    assert bob.refusal("ANSWER", turn=typed, value="São Paulo") == "too_late"
    pub.move("RESUME")
    assert bob.refusal("ANSWER", turn=typed, value="São Paulo") is None
    assert ada.refusal("ERASE", turn=4) is None
    pub.until("summary")
    assert pub.standings() == [(1, "Bob", 3000), (2, "Ada", 2000), (3, "Di", 1000), (4, "Cy", 0)]


def test_the_host_marks_in_groups_and_nobody_hears_of_it_before_the_reveal(owner):
    pub = Pub(owner, [TYPED, choice()], names=("Ada", "Bob", "Cy", "Di", "Ed"))
    pub.move("NEXT")
    pub.write("Rio", "San Paulo", "san paulo", "sao paulo", "Rio")
    assert pub.host.refusal("MARK", index=0, value="Rio", credit=1) == "no_question"
    pub.write(1)
    pub.close()
    assert pub.desk["near"] == 1
    heard = [len(guest.events) for guest in (pub.screen, *pub.players)]
    pub.move("MARK", index=0, value="SAN PAULO", credit=0.5)
    [marked] = pub.host.last("MARKS")["questions"]
    piles = [(p["value"], p["count"], p["credit"], p["near"]) for p in marked["piles"]]
    assert piles == [("San Paulo", 2, 0.5, True), ("Rio", 2, 0, False), ("sao paulo", 1, 1, False)]
    assert heard == [len(guest.events) for guest in (pub.screen, *pub.players)]

    pub.restart()
    for guest in (pub.screen, *pub.players):
        guest.send("REVIEW")
        told = json.dumps(guest.events, ensure_ascii=False)
        assert "São Paulo" not in told
        assert '"credit": 0.5' not in told
    pub.move("NEXT")
    assert pub.screen.last("REVEAL")["key"] == ["São Paulo"]
    assert pub.scores == [0, 500, 500, 1000, 0]
    pub.move("MARK", index=0, value="Rio", credit=1)
    pub.move("REKEY", index=1, key=[0])
    assert pub.scores == [1000, 500, 500, 1000, 1000]
    assert pub.host.refusal("VOID", index=1) == "no_question"
    pub.move("NEXT")
    pub.move("VOID", index=0)
    pub.move("ACCEPT", index=1, value=1)
    assert pub.scores == [1000, 0, 0, 0, 0]


def test_two_swapped_letters_are_a_near_miss(owner):
    pub = Pub(owner, [TYPED | {"accepted": ["iron"]}])
    pub.move("NEXT")
    pub.write("Iorn", "tin", "copper")
    pub.close()
    assert pub.desk["near"] == 1


def test_gaps_that_the_host_calls_right_show_no_wrong_part(owner):
    pub = Pub(owner, [q.GAPS])
    pub.move("NEXT")
    pub.write(slip := ["Rhome", None, "Italy"])
    pub.close()
    pub.move("NEXT")
    for credit, parts in (1, 0b111), (0.5, 0b100):
        pub.move("MARK", index=0, value=slip, credit=credit)
        assert pub.players[0].last("ME")["answer"]["parts"] == parts


def test_a_mark_by_hand_outlasts_the_removal_of_another_team(owner):
    pub = Pub(owner, [NUMBER])
    pub.move("NEXT")
    pub.write(205, 200, 1)
    pub.close()
    pub.move("MARK", index=0, value=200, credit=0.5)
    pub.move("REMOVE_PLAYER", seat=pub.players.pop().seat)
    pub.move("NEXT")
    assert pub.scores == [1000, 500]


@pytest.mark.parametrize(
    ("question", "first", "late", "scores"),
    [
        (TYPED, ["San Paulo", "Rio"], [None, "san paulo", "SAN PAULO"], [500, 500, 500]),
        (NUMBER, [200, 205], [None, None, 206], [500, 0, 1000]),
        (NUMBER, [200, 205, 203], [None, 200], [500, 500, 1000]),
    ],
)
def test_a_mark_by_hand_outlasts_reopening_and_holds_for_late_answers(
    owner, question, first, late, scores
):
    pub = Pub(owner, [question])
    pub.move("NEXT")
    pub.write(*first)
    pub.close()
    pub.move("MARK", index=0, value=first[0], credit=0.5)
    pub.move("RESUME")
    for player, value in zip(pub.players, late, strict=False):
        assert value is None or pub.answer(player, value) is None
    pub.restart()
    pub.until("reveal")
    assert pub.scores == scores


def test_a_question_is_worth_whole_points_and_earns_halves(owner):
    pub = Pub(owner, [choice(points=100), choice(points=2000), q.GAPS], streak_bonus=True)
    pub.move("NEXT")
    pub.write(1)
    pub.write(1, 1)
    pub.write(None, None, ["Rome", None, "Italy"])
    pub.move("END")
    assert pub.scores == [3000, 2000, 500]


def test_an_opinion_that_is_changed_counts_once(owner):
    pub = Pub(owner, [POLL, CLOUD], live_results=True)
    pub.move("NEXT")
    poll = pub.write(0, 0)
    assert pub.players[0].refusal("ANSWER", turn=poll, value=1) is None
    pub.write(["fun"], ["dull"])
    pub.move("MODERATE", index=1, texts=["dull"], show=False)
    pub.until("reveal")
    assert [bar["count"] for bar in pub.screen.last("REVEAL")["spread"]] == [1, 1]
    pub.move("NEXT")
    assert [bar["label"] for bar in pub.screen.last("REVEAL")["spread"]] == ["fun"]


def test_a_joker_doubles_one_round_that_the_table_has_not_seen(owner):
    pub = Pub(owner, [choice()], [choice()], [choice()])
    ada, bob, cy = pub.players
    pub.move("NEXT")
    assert ada.refusal("JOKER", round=0) is None
    assert ada.refusal("JOKER", round=0, seat=bob.seat) == "forbidden"
    assert ada.refusal("JOKER", round=3) == "no_joker"
    pub.write(1, 1, 1)
    assert bob.refusal("JOKER", round=0) == "too_late"
    assert ada.refusal("JOKER", round=None) == ada.refusal("JOKER", round=1) == "joker_spent"
    pub.until("summary")
    assert (pub.scores, latest(pub.screen, "JOKERS")["seats"]) == ([2000, 1000, 1000], [ada.seat])
    pub.move("JOKER", seat=cy.seat, round=0)
    assert pub.scores == [2000, 1000, 2000]

    pub.move("NEXT")
    assert bob.refusal("JOKER", round=1) is None
    pub.move("SKIP")
    assert bob.refusal("JOKER", round=2) is None
    pub.play_round(1, 1, 0)
    pub.restart()
    assert pub.scores == [3000, 3000, 2000]


def test_a_break_keeps_the_game_where_it_is_and_waits_for_the_host(owner):
    pub = Pub(owner, [TYPED])
    pub.move("NEXT")
    pub.write("Rio")
    assert pub.host.refusal("BREAK", minutes=5) == "out_of_turn"
    pub.close()
    pub.move("BREAK", minutes=5)
    pub.table.advance(60_000)
    pub.move("MARK", index=0, value="Rio", credit=0.5)
    pub.restart()
    assert pub.sheet["break_ends"] - pub.table.now == pytest.approx(240_000, abs=2000)
    pub.table.advance(600_000)
    pub.move("NEXT")
    assert (pub.sheet["phase"], pub.sheet["break_ends"]) == ("marking", None)


def test_every_team_is_listed_and_the_host_names_the_top_three(owner):
    pub = Pub(owner, [choice()], names=[f"T{n}" for n in range(60)], show=True)
    pub.play_round(1, 1)
    assert len(pub.standings()) == 60
    veils = []
    while pub.sheet["phase"] == "summary":
        veils.append(pub.sheet["veiled"])
        pub.move("NEXT")
    assert veils == [3, 2, 0]


def test_paper_teams_count_everywhere_and_nobody_waits_for_them(owner, client):
    pub = Pub(owner, [TYPED, choice()], [choice()])
    seat = pub.paper_team()
    assert pub.host.refusal("ADD_PAPER_TEAM", name="ada") == "name_taken"
    assert pub.host.refusal("PAPER_SCORE", seat=seat, round=0, points=500) == "no_round"
    pub.move("JOKER", seat=seat, round=1)
    pub.move("NEXT")
    pub.write("San Paulo")
    pub.table.advance(300)
    assert latest(pub.screen, "PROGRESS")["players"] == 3
    pub.write(1, 1)
    pub.close()
    pub.move("MARK", index=0, value="San Paulo", credit=0.5)
    for points, code in [(2500, "too_many"), (250, "malformed"), (2000, None)]:
        assert pub.host.refusal("PAPER_SCORE", seat=seat, round=0, points=points) == code
    assert pub.host.refusal("PAPER_SCORE", seat=1, round=0, points=0) == "not_on_paper"
    pub.until("summary")
    assert pub.screen.last("REVEAL")["players"] == 3
    pub.play_round()
    pub.move("PAPER_SCORE", seat=seat, round=1, points=1000)
    pub.move("NEXT")
    pub.restart()
    pub.move("PAPER_SCORE", seat=seat, round=0, points=1500)
    assert pub.standings()[:2] == [(1, "Old School", 3500), (2, "Ada", 1500)]

    client.force_login(owner)
    code = pub.game.code
    results = client.get(f"/api/games/{code}/results/").json()
    line = results["players"][0]
    assert (results["winners"], line["score"]) == (["Old School"], 3500)
    assert (line["details"]["points"], line["details"]["rounds"]) == (3.5, {"0": 1500, "1": 2000})
    for page in ("", "report/"):
        html = client.get(f"/games/{code}/{page}").text
        assert "3½" in html
        assert "On paper" in html
        assert "3,500" not in html
    paper, ada, *_rest = rows_of(client.get(f"/games/{code}/report.csv"))
    assert (paper["Score"], paper["Joker"], paper["Round: Round 2"]) == ("3.5", "Round 2", "2")
    assert (ada["Score"], ada["Q1 points"], ada["Q1 seconds"]) == ("1.5", "0.5", "")


def test_a_tiebreak_orders_the_tied_teams_alone_and_changes_no_score(owner, client):
    pub = Pub(owner, [choice()], names=("Ada", "Bob", "Cy", "Di"))
    ada, bob, cy, di = pub.players
    pub.play_round(1, 1, 1, 0)
    assert pub.desk["ties"] == [{"rank": 1, "seats": [1, 2, 3]}]
    assert pub.host.refusal("TIEBREAK", rank=4, text="How many?", answer=1) == "no_tie"
    assert pub.host.refusal("TIEBREAK") == "no_question"
    pub.move("TIEBREAK", text="Steps up the tower?", answer=1665)
    assert di.refusal("GUESS", value=1665) == "not_tied"
    for player, value in [(ada, 1), (ada, 1670), (bob, 1660), (cy, 1664)]:
        assert player.refusal("GUESS", value=value) is None
    pub.table.advance(300)
    pub.restart()
    assert not any(figure in json.dumps(pub.sheet) for figure in ("1665", "1670"))
    pub.move("CLOSE")
    pub.move("NEXT")
    assert pub.standings() == [(1, "Cy", 1000), (2, "Ada", 1000), (2, "Bob", 1000), (4, "Di", 0)]

    pub.move("TIEBREAK", rank=2, text="Metres?", answer=330)
    pub.move("GUESS", seat=bob.seat, value=1)
    pub.until("finished")
    pub.restart()
    assert [name for _rank, name, _score in pub.standings()] == ["Cy", "Bob", "Ada", "Di"]
    client.force_login(owner)
    assert client.get(f"/api/games/{pub.game.code}/results/").json()["winners"] == ["Cy"]
    rows = rows_of(client.get(f"/games/{pub.game.code}/report.csv"))
    assert [row["Rank"] + row["Name"] for row in rows] == ["1Cy", "2Bob", "3Ada", "4Di"]

    pub.move("ADJUST", seat=di.seat, points=1000)
    assert {rank for rank, _name, _score in pub.standings()} == {1}


def test_a_last_round_called_tiebreak_is_held_back(owner, client, monkeypatch):
    file = q.quiz_file([choice()], [NUMBER])
    file["rounds"][1]["title"] = "Tie-breaker"
    monkeypatch.setattr(q, "quiz_file", lambda *rounds, **fields: file)
    pub = Pub(owner)
    pub.play_round(1, 1)
    assert pub.players[0].refusal("FETCH", index=1) == "no_question"
    assert pub.desk["reserve"] == 1
    pub.move("TIEBREAK")
    assert pub.sheet["tiebreak"]["question"]["text"] == NUMBER["text"]
    client.force_login(owner)
    for address in (f"/games/{pub.game.code}/print/", f"/quizzes/{pub.quiz.pk}/print/"):
        assert NUMBER["text"] in client.get(address).text
        assert NUMBER["text"] not in client.get(address, {"paper": "questions"}).text


@pytest.mark.parametrize("setting", [{"teams": "own"}, {"anonymous": True}])
def test_what_a_sheet_cannot_be_is_refused(owner, setting):
    with pytest.raises(ValidationError) as refused:
        Pub(owner, [choice()], **setting)
    assert refused.value.detail.keys() == setting.keys()


def test_other_paces_take_none_of_this(owner):
    party = q.Party(owner, [choice()], [choice()])
    assert party.players[0].refusal("JOKER", round=0) == "out_of_turn"
    assert party.host.refusal("ADD_PAPER_TEAM", name="Old School") == "out_of_turn"


def test_scores_read_as_a_pubs_do():
    scores = [0, 500, 7500, 8000, -500, -1500, 250]
    assert [format_score(s, 1000) for s in scores] == ["0", "½", "7½", "8", "-½", "-1½", "0.25"]
    assert format_score(7500) == "7,500"
