"""What a draw holds, and the command that prints one."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from quiz.bank.drawing import History
from quiz.bank.entries import CannotDraw
from quiz.bank.topics import TOPICS
from quiz.models import Flagged, Quiz
from quiz.rules import document
from quiz.transfer import service
from tests.quiz.bank.support import draw, entries


def topics_of(drawn):
    return Counter(id_.partition("-")[0] for id_ in drawn.entries)


def ids(topic, level=None):
    return [entry.id for entry in entries(topic) if level in (None, entry.level)]


def test_a_mix_spreads_over_topics_levels_and_types_and_starts_gently():
    drawn = draw(60, "animals,history,space")
    level = {e.id: e.level for topic in topics_of(drawn) for e in entries(topic)}
    levels = [level[id_] for id_ in drawn.entries]
    assert set(topics_of(drawn).values()) == {20}
    assert Counter(levels) == {"children": 18, "medium": 30, "hard": 12}
    assert levels[:30].count("hard") < levels[30:].count("hard")
    assert len({question.type for question in drawn.questions()}) >= 5
    assert [len(round_.questions) for round_ in drawn.rounds] == [20, 20, 20]
    assert len(topics_of(draw(15))) == 15


def test_children_get_only_their_level_and_no_chemistry_unasked():
    drawn = draw(40, level="children")
    assert "elements" not in topics_of(drawn)
    written = [id_ for id_ in drawn.entries if not id_.startswith("arithmetic")]
    assert all(id_ in ids(id_.partition("-")[0], "children") for id_ in written)


def test_a_question_that_takes_longer_gets_longer():
    seconds = {}
    for question in draw(200).questions():
        seconds.setdefault(question.type, []).append(question.seconds)
    mean = {name: sum(times) / len(times) for name, times in seconds.items()}
    assert 10 <= mean["truefalse"] < mean["typed"] < mean["matching"] <= 60


def test_answer_sheets_have_a_topic_each():
    drawn = draw(30, sheets=True)
    assert sorted(len(round_.questions) for round_ in drawn.rounds) == [7, 7, 8, 8]
    assert len({round_.title for round_ in drawn.rounds}) == len(topics_of(drawn)) == 4


def test_a_topic_that_has_run_out_repeats_the_oldest_and_says_so():
    first, second, *rest = ids("sport")
    drawn = draw(3, "sport", history=History({id_: (n,) for n, id_ in enumerate(rest, 1)}))
    assert set(drawn.entries) == {first, second, rest[0]}
    assert "1 question has come up before" in drawn.notes()[0]


def test_a_mix_passes_over_what_has_run_out_but_is_not_all_sums():
    had = dict.fromkeys(ids("sport"), (1,))
    assert "sport" not in topics_of(draw(30, history=History(had)))
    had = {id_: (1,) for topic in TOPICS if topic != "arithmetic" for id_ in ids(topic)}
    assert topics_of(draw(20, history=History(had)))["arithmetic"] == 8


def test_a_mix_takes_more_from_the_endless_topics_before_it_repeats():
    written = (name for name, topic in TOPICS.items() if not topic.endless)
    had = {id_: (1,) for topic in written for id_ in ids(topic)}
    assert draw(15, level="children", history=History(had)).repeats == 0


def test_an_endless_topic_goes_on_past_its_facts():
    drawn = draw(60, "flags", level="children")
    assert set(drawn.entries) == set(ids("flags", "children"))
    assert len({(q.text, q.image) for q in drawn.questions()}) == 60


def test_what_is_flagged_is_not_drawn_even_if_nothing_else_is_left():
    kept, *flagged = ids("sport")
    assert draw(1, "sport", history=History({kept: (1,)}, flagged)).entries == [kept]
    with pytest.raises(CannotDraw, match="only 1 such question"):
        draw(2, "sport", history=History(flagged=flagged))
    with pytest.raises(CannotDraw, match="only 0 such"):
        draw(1, "flags", history=History(flagged=ids("flags")))


def test_another_language_gets_no_english_question():
    assert set(topics_of(draw(20, language="nl-BE"))) == {
        *("flags", "outlines", "capitals", "elements", "arithmetic")
    }


@pytest.fixture
def printed(capsysbinary):
    def run(*arguments):
        call_command("draw_quiz", *arguments)
        return capsysbinary.readouterr().out

    return run


def test_a_seed_prints_the_same_quiz_without_a_database(printed):
    arguments = [
        "--questions",
        "25",
        "--topic",
        "flags",
        "--topic",
        "Music, art",
        "--level",
        "hard",
    ]
    file = printed(*arguments, "--seed", "7")
    assert file == printed(*arguments, "--seed", "7") != printed(*arguments, "--seed", "8")
    quiz = document.read_quiz(file)
    assert (quiz.title, quiz.count_questions()) == ("Flags · Music · Art", 25)
    assert json.loads(file).keys() == set(document.Quiz.__struct_fields__)


def test_what_is_printed_imports_unchanged(printed, owner, tmp_path, capsysbinary):
    (path := tmp_path / "drawn.json").write_bytes(printed("--questions", "120", "--seed", "1"))
    call_command("import_quiz", str(path), "--owner", owner.username)
    assert capsysbinary.readouterr().err == b""
    exported = service.export(Quiz.objects.get(), "json", service.here)
    assert document.read_quiz(exported.data) == document.read_quiz(path.read_bytes())


def test_for_a_host_the_command_avoids_what_they_have_had_and_flagged(printed, owner):
    _kept, _other, *flagged = ids("sport")
    Flagged.objects.bulk_create(Flagged(host=owner, entry=id_) for id_ in flagged)
    arguments = ["--questions", "1", "--topic", "sport", "--host", "owner", "--seed", "1"]
    texts = [document.read_quiz(printed(*arguments)).questions()[0].text for _ in range(3)]
    assert texts[0] == texts[2] != texts[1]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--questions 0", "from 1 to 2000"),
        ("--topic dragons", "no topic “dragons”. The bank has: animals"),
        ("--level easy", "children"),
        ("--language ../x", "no language “../x”"),
        ("--language nl --topic sport", "It has: flags, outlines"),
        ("--questions 500 --topic sport", "The bank has only"),
        ("--host nobody", "no account 'nobody'"),
        ("--group 1", "needs --host"),
        ("--host owner --group 1", "hosts no group 1"),
    ],
)
def test_the_command_says_what_is_wrong(owner, arguments, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("draw_quiz", *arguments.split())


def test_a_server_that_draws_nothing_reads_nothing_of_the_bank():
    script = """import sys, django
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
django.setup()
import config.urls"""
    run = subprocess.check_output([sys.executable, "-c", script], cwd=settings.BASE_DIR, text=True)
    opened = run.replace("\\", "/").splitlines()
    assert any("/quiz/bank/" in path for path in opened)
    heavy = ("/babel/", "/bank/data/", "/bank/written/")
    assert [path for path in opened if any(part in path for part in heavy)] == []
