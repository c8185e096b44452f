"""Homework on a real server, which is killed."""

from datetime import UTC, datetime, timedelta

from tests.quiz.playing import choice, quiz_file
from tests.support.server import until

WORKERS = """from rooms.models import SavedRoom
result = list(SavedRoom.objects.values_list("worker", flat=True))"""


def test_homework_outlasts_a_kill_and_closes_with_nobody_there(start_server):
    server = start_server()
    account = server.account()
    quiz = account.import_quiz(quiz_file([choice()] * 2))
    deadline = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    code = account.create_game("quiz", quiz=quiz, pace="self", shuffle=False, deadline=deadline)
    pupil, teacher = server.socket("quiz"), server.socket("quiz", account)
    pupil.send("JOIN_GAME", roomName=code, userName="Ada")
    pupil.expect("WELCOME")
    pupil.send("GO_ON", attempt=1)
    pupil.send("ANSWER", attempt=1, index=pupil.expect("WORK")["task"]["index"], value=1)
    pupil.expect("WORK")
    teacher.send("HOST_GAME", roomName=code)
    teacher.expect("WELCOME")
    teacher.send("END")
    teacher.expect("HOMEWORK")
    server.kill()
    server.start()
    [result] = until(lambda: account.results(code))
    assert (result["name"], result["score"]) == ("Ada", 1000)
    until(lambda: server.run(WORKERS) == [""])
