"""The mark that a played quiz stores."""

from importlib import import_module

import pytest
from django.apps import apps

from rooms.models import Result
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice


def marks(party):
    return dict(Result.objects.filter(game=party.game).values_list("participant__name", "mark"))


def with_a_latecomer(owner):
    party = Party(owner, [q.POLL, choice(), q.GAPS, choice(), choice()], names=["Ada", "Bob"])
    party.ask(0, 1)
    party.ask(1, 0)
    party.open()
    party.players.append(party.table.join("Cy"))
    party.answer(party.players[0], ["Rome", None, None])
    party.close()
    party.ask(1, 0, 1)
    party.ask(1, 0, 0)
    party.table.join("Di")
    party.move("END")
    return party


def test_speed_bonuses_adjustments_teams_and_hidden_standings_change_no_mark(owner):
    settings = {"streak_bonus": True, "teams": "own", "standings": "never"}
    party = Party(owner, [choice(points=2000), choice(), q.POLL], **settings)
    party.ask(1, 0, None)
    party.ask(0, 1, None, after=15_000)
    party.ask(0, 0, 0)
    party.move("ADJUST", seat=party.players[2].seat, points=5000)
    party.move("END")
    assert marks(party) == {"Ada": 0.5, "Bob": 0.5, "Cy": 0}


def test_a_latecomer_is_marked_on_what_was_left_and_a_part_counts_as_its_share(owner):
    party = with_a_latecomer(owner)
    assert marks(party) == {"Ada": (3 + 1 / 3) / 4, "Bob": 0, "Cy": 0.5, "Di": None}
    assert Result.objects.get(participant__name="Cy").details["asked"] == 2


def test_walking_out_does_not_keep_a_good_mark(owner):
    party = Party(owner, [choice(), choice()], names=["Ada", "Bob"])
    party.ask(1, 1)
    party.players.pop().send("LEAVE_GAME")
    party.ask(1)
    party.move("END")
    assert marks(party) == {"Ada": 1, "Bob": 0.5}


def test_voiding_and_correcting_after_the_end_reach_the_gradebook(owner, school):
    party = Party(owner, [choice(), choice()])
    party.ask(1, 0, 2)
    party.ask(0, 1, 2)
    school.adopt(party)
    assert school.sheet() == {"Ada": ["50"] * 2, "Bob": ["50"] * 2, "Cy": ["0"] * 2, "Di": [""] * 2}
    party.restart()
    party.move("VOID", index=1)
    assert [cells[0] for cells in school.sheet().values()] == ["100", "0", "0", ""]
    party.move("REKEY", index=0, key=[2])
    assert [cells[0] for cells in school.sheet().values()] == ["0", "0", "100", ""]


def test_the_migration_gives_an_old_game_the_marks_that_it_would_get_today(owner):
    party = with_a_latecomer(owner)
    stored = Result.objects.order_by("pk").values_list("details")
    today, details = marks(party), list(stored.all())
    for result in Result.objects.all():
        result.mark = None
        result.details.pop("asked", None)
        result.save()
    import_module("quiz.migrations.0014_marks").give_marks(apps, None)
    assert (marks(party), list(stored.all())) == (pytest.approx(today), details)
