from night.series import POLL_MS
from rooms.models import Game
from tests.quiz.authoring import saved
from tests.support.table import Table


def test_in_a_night_every_member_of_a_team_takes_the_teams_place(owner):
    night = Table.create(owner, "night")
    host = night.host()
    guests = [night.join(name) for name in ("Ada", "Bob", "Cy", "Di")]
    settings = {"quiz": saved(owner).pk, "teams": "own", "team_names": "A, B", "shuffle": False}
    host.send("ADD_GAME", game="quiz", settings=settings)
    host.send("PLAY_GAME", id=host.last("GAME_ADDED")["id"])

    quiz = Table(Game.objects.get(code=host.last("FORWARD")["code"]))
    ada, *_others = [quiz.join(token=guest.last("FORWARD")["token"]) for guest in guests]
    quizmaster = quiz.host()
    quizmaster.send("NEXT")
    quiz.advance(1000)
    ada.send("ANSWER", turn=1, value=1)
    quizmaster.send("CLOSE")
    quiz.advance(1000)
    quizmaster.send("NEXT")

    night.advance(POLL_MS)
    assert [guest.last("YOU")["score"] for guest in guests] == [10, 8, 10, 8]
