import pytest
from django.db import OperationalError, connection

from numbergame.models import Game, Player, Submission
from tests.numbergame.bench import Bench

pytestmark = pytest.mark.django_db


def fail_on_submissions(execute, sql, *rest):
    if "numbergame_submission" in sql:
        raise OperationalError("disk full")
    return execute(sql, *rest)


def test_rows_of_a_failed_write_go_with_the_next():
    bench = Bench().start("Ann", "Bob").play(5, 6)
    with connection.execute_wrapper(fail_on_submissions), pytest.raises(OperationalError):
        bench.recorder.write()
    assert not Game.objects.exists()
    bench.play(7, 7).recorder.write()
    assert list(Submission.objects.values_list("number", flat=True)) == [5, 6, 7, 7]
    assert Game.objects.get().status == "finished"


def test_a_visitor_who_leaves_before_the_start_leaves_no_row():
    bench = Bench()
    bench.say(9, "Visitor")
    bench.recorder.write()
    bench.say(9, "EXIT")
    bench.start("Ann", "Bob").recorder.write()
    assert [player.name for player in Player.objects.all()] == ["Ann", "Bob"]
