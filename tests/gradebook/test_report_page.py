"""What a report leads with, and the quiz that is made of what was missed."""

import msgspec
import pytest

from quiz import files, library
from quiz.live import report, storage
from quiz.live.lending import LentQuestions
from quiz.live.played import Played
from quiz.models import Quiz
from quiz.rules.document import parse_quiz
from quiz.rules.questions.base import Option
from rooms.models import Game
from tests.gradebook.test_marks import with_a_latecomer
from tests.quiz import playing as q
from tests.quiz.formats.support import png
from tests.quiz.playing import Party, choice
from tests.support.table import Table


def page(school, party, path=""):
    return school.teacher.get(f"/games/{party.game.code}/report/{path}")


def made_by(response):
    assert response.status_code == 302
    quiz = Quiz.objects.latest("pk")
    assert response.url == quiz.get_absolute_url()
    return library.to_document(quiz).questions()


@pytest.mark.parametrize("ended", [False, True])
def test_it_leads_with_the_weak_and_the_hardest_with_their_commonest_slips(owner, school, ended):
    party = Party(owner, [choice("Easy"), choice("Hard"), q.TYPED], names="ABCDE")
    party.ask(1, 1, 1, 1, 1)
    party.ask(1, 2, 2, 0, None)
    party.ask("sao paulo", "São Paulo", "Rio", "rio!", "Recife")
    if ended:
        party.move("END")
    found = page(school, party).context["report"]
    assert [player.name for player in found.weakest] == ["C", "D", "E"]
    assert [(hard.column.text, hard.slips, hard.silent) for hard in found.hardest] == [
        ("Hard", [("Linz", 2), ("Graz", 1)], 1),
        (q.TYPED["text"], [("Rio", 2), ("Recife", 1)], 0),
    ]
    assert [line.name for line in found.lines] == ["C", "D", "E", "B", "A"]
    assert "rio!" in page(school, party, f"{party.players[3].seat}/").text


def test_the_databases_sums_are_the_ledgers(owner, school, monkeypatch):
    monkeypatch.setattr("quiz.live.overview.PLAYERS_PER_PAGE", 1)
    party = with_a_latecomer(owner)
    party.move("REMOVE_PLAYER", seat=party.players[1].seat)
    whole = report.build(report.Source.read(Played.of(Game.objects.get())))
    found = page(school, party).context["report"]
    assert (found.columns, found.said) == (whole.columns, whole.said)
    assert [(line.name, line.asked) for line in found.lines] == [("Cy", [False] * 3 + [True] * 2)]


def test_a_co_host_makes_a_quiz_of_what_was_missed_though_the_first_quiz_is_gone(
    owner, school, django_user_model
):
    picture = files.clean(png())
    media = {files.id_of(picture): msgspec.to_builtins(picture)}
    hard = choice("Hard", image={"media": files.id_of(picture)})
    party = Party(owner, [choice("Easy"), hard, choice("Void"), q.POLL], media=media)
    for values in ([1, 1, 1], [1, 0, 0], [0, 0, 0], [0, 0, 0]):
        party.ask(*values)
    party.move("VOID", index=2)
    [_easy, written, *_rest] = library.to_document(party.quiz).questions()
    code = school.adopt(party).code
    library.delete(party.quiz)
    colleague = django_user_model.objects.create_user("colleague")
    school.group.hosts.add(colleague)
    school.teacher.force_login(colleague)
    assert f"/games/{code}/report/" in school.teacher.get(f"/games/{code}/").text
    for _click in range(2):
        pressed = school.teacher.post(f"/games/{code}/report/missed/", {"idempotency_key": "k"})
    assert made_by(pressed) == [written]
    assert Quiz.objects.get().owner == colleague


def test_the_new_quiz_has_the_hosts_corrections(owner, school):
    party = Party(owner, [choice(), q.ORDER, q.MATCHING, q.GAPS], shuffle=True)
    for _question in range(4):
        party.ask()
    order, pairs, gaps = (turn.question for turn in party.table.match.ledger.turns[1:])
    party.move("REKEY", index=0, key=[0, 1, 2])
    party.move("REKEY", index=1, key=order.key()[::-1])
    party.move("REKEY", index=2, key=pairs.key()[::-1])
    party.move("REKEY", index=3, key=[["Urbs"], *gaps.key()[1:]])
    keys = [turn.question.describe_key() for turn in party.table.match.ledger.turns]
    made = made_by(school.teacher.post(f"/games/{party.game.code}/report/missed/"))
    assert [question.describe_key() for question in made] == keys
    assert keys[1] == "Orca → Elk → Cat → Ant"


def test_a_groups_quiz_leaves_out_what_it_has_since_learned(owner, school):
    for answer in (0, 1):
        party = Party(owner, [choice("Learned"), choice("Still hard"), choice(f"Only {answer}")])
        party.ask(answer, answer, answer)
        party.ask(0, 0, 1)
        party.ask(0, 0, 0)
        school.adopt(party)
    made = made_by(school.teacher.post(f"{school.pages}gradebook/missed/"))
    assert [question.text for question in made] == ["Still hard", "Only 1", "Only 0"]
    assert school.send("post", "gradebook/missed/").json()["questions"] == 3
    refused = school.send("post", "gradebook/missed/?until=2001-01-01")
    assert (refused.status_code, "no finished quiz" in refused.json()["detail"]) == (400, True)


def test_no_quiz_is_made_where_nothing_was_missed(owner, school):
    party = Party(owner, [choice()])
    party.ask(1, 1, 1)
    school.adopt(party)
    refused = school.send("post", "gradebook/missed/")
    assert (refused.status_code, "Nothing was missed" in refused.json()["detail"]) == (400, True)


def test_in_another_game_a_player_is_judged_on_the_questions_that_they_got(owner, school):
    quiz = library.save_document(parse_quiz(q.quiz_file([choice("One"), choice("Two")])), owner)
    table = Table.create(owner, "tetris", quiz=quiz.pk)
    ada, bob, _cy = (table.join(name).seat for name in ("Ada", "Bob", "Cy"))
    lent = LentQuestions(table.room, bytes(table.game.content.json))
    for seat, number, in_time in [(ada, 1, True), (bob, 1, False), (bob, 0, True)]:
        right = lent.pose(number, "").question["options"].index(Option("Vienna"))
        marked = lent.mark(number, "", right if in_time else None)
        storage.save(table.game.pk, lent.note(seat, number, marked, 900))
    found = page(school, table).context["report"]
    assert [column.percent for column in found.columns] == [100, 50]
    assert [(hard.column.text, hard.slips, hard.silent) for hard in found.hardest] == [
        ("Two", [], 1)
    ]
    assert [(line.name, line.marked.mark) for line in found.lines] == [("Bob", 0.5), ("Ada", 1)]
    made = made_by(school.teacher.post(f"/games/{table.code}/report/missed/"))
    assert [question.text for question in made] == ["Two"]
