"""Whatever a release stored opens whole today, as seen over HTTP and sockets."""

import json

import pytest
import requests
from django.conf import settings

from tests.released import evening
from tests.released.changes import as_of_today
from tests.released.party import Party
from tests.released.stored import Release, StoredAccount, known_part, read, releases
from tests.support.server import LiveServer, until

pytestmark = pytest.mark.database


@pytest.fixture(scope="module", params=releases(), ids=lambda folder: folder.name)
def release(request):
    return Release(request.param)


@pytest.fixture(scope="module")
def upgraded(request, release, tmp_path_factory):
    server = LiveServer(tmp_path_factory.mktemp("upgraded"))
    release.unpack(server.data)
    if settings.TEST_DATABASE == "postgresql":
        postgres = request.getfixturevalue("postgres")
        server.environment["DATABASE_URL"] = postgres.url(postgres.create())
        release.move_to_postgresql(server)
        done = server.manage("migrate")
        assert done.returncode == 0, done.stderr
    with server:
        yield server


@pytest.fixture
def host(release, upgraded):
    yield StoredAccount(upgraded, *release.expected["accounts"][0])
    upgraded.close_sockets()
    assert upgraded.errors() == []


@pytest.fixture
def resume(release, host):
    """Brings everyone back to a game in play, and checks that it is as they left it."""

    def resume(name):
        stored = release.expected["in play"][name]
        party = Party(host, stored["game"], stored["code"]).rejoin(stored["tokens"])
        welcomes = {name: guest.welcome for name, guest in party.guests.items()}
        assert known_part(welcomes, stored["welcomes"]) == stored["welcomes"]
        if banned := stored["banned"]:
            for entry, code in [
                ({"token": banned["token"]}, "removed"),
                ({"userName": banned["name"]}, "banned"),
                ({"userName": "Somebody else", "device": banned["device"]}, "banned"),
            ]:
                assert party.knock(**entry).expect("ERROR")["code"] == code
        return party

    return resume


def assert_same_answers(release, account):
    for path, then in release.expected["answers"].items():
        expected = as_of_today(path, then)
        assert known_part(read(account, path), expected) == expected, path


def results(party):
    until(lambda: party.status() == "finished")
    return [(line["name"], line["score"]) for line in party.account.results(party.code)]


def test_an_upgraded_site_gives_the_same_answers(release, host):
    assert_same_answers(release, host)


def test_a_restored_backup_gives_the_same_answers(release, tmp_path):
    server = LiveServer(tmp_path)
    done = server.manage("restore", str(release.backup))
    assert done.returncode == 0, done.stderr
    release.make_recent(tmp_path)
    with server:
        assert_same_answers(release, StoredAccount(server, *release.expected["accounts"][0]))
    assert server.errors() == []


def test_passwords_still_sign_in(release, upgraded):
    for name, *_ in release.expected["accounts"]:
        with requests.Session() as browser:
            browser.trust_env = False
            page = browser.get(f"{upgraded.url}/accounts/login/")
            form = {"username": name, "password": release.expected["password"]}
            browser.post(page.url, form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]})
            assert browser.get(f"{upgraded.url}/api/quizzes/").json()["count"] > 0


def test_a_share_is_still_usable_but_is_not_the_quick_start(host):
    [shared] = [quiz for quiz in read(host, "/api/quizzes/")["results"] if not quiz["mine"]]
    assert host.request("DELETE", f"/api/games/{host.create_game('quiz', quiz=shared['id'])}/").ok
    home = host.server.request("GET", "/", cookies={"sessionid": host.session}).text
    assert 'name="quiz"' in home
    assert f'name="quiz" value="{shared["id"]}"' not in home


def test_stored_quizzes_are_found_by_the_words_of_their_questions(host):
    found = read(host, "/api/quizzes/questions/?search=HILLS+rome")["results"]
    assert {each["question"]["text"] for each in found} == {"Hills of Rome?"}
    quizzes = read(host, "/api/quizzes/?search=HILLS+rome")["results"]
    assert {quiz["title"] for quiz in quizzes} == {each["quiz"] for each in found}


def test_only_the_oldest_account_is_trusted(upgraded):
    first, *others = upgraded.run(
        "from accounts.models import User\n"
        "result = [user.trusted for user in User.objects.order_by('pk')]"
    )
    assert (first, set(others)) == (True, {False})


def test_the_pages_of_finished_games_open_with_the_old_cookies(release, host):
    for game in release.expected["finished"].values():
        code, seat = game["code"], {f"seat-{game['code']}": game["tokens"]["Ada"]}
        pages = [("", {"sessionid": host.session})]
        if game["game"] == "quiz":
            pages += [("report/", {"sessionid": host.session}), ("answers/", seat)]
        if game["game"] == "tetris":
            pages += [("replay/", seat)]
        for page, cookies in pages:
            response = host.server.request("GET", f"/games/{code}/{page}", cookies=cookies)
            assert (response.status_code, "Ada" in response.text) == (200, True), response.url


def test_an_exported_quiz_file_imports_whole(release, host):
    file = json.loads(release.quiz_file.read_bytes())
    copy = f"/api/quizzes/{host.import_quiz(file)}/"
    rounds = release.expected["answers"][release.expected["exported"]]["rounds"]
    assert known_part(read(host, copy)["rounds"], rounds) == rounds
    assert read(host, f"{copy}export/")["media"] == file["media"]
    assert host.request("DELETE", copy).status_code == 204


def test_a_finished_quiz_is_corrected_from_its_old_marks(release, host):
    code = release.expected["finished"]["streak quiz"]["code"]
    party = Party(host, "quiz", code)
    before = results(party)
    evening.move(party, "VOID", index=0, void=True)
    until(lambda: results(party) != before)
    evening.move(party, "VOID", index=0, void=False)
    until(lambda: results(party) == before)


def test_a_locked_lobby_is_still_locked_and_its_quiz_is_played(resume):
    party = resume("lobby")
    assert party.knock(userName="Cy").expect("ERROR")["code"] == "locked"
    assert party.host.welcome["room"]["nameFilter"]
    evening.short_quiz(party)
    assert [(name, score > 0) for name, score in results(party)] == [("Ada", True), ("Bo", False)]


def finish_quiz(party):
    """Ada had the first question right, and has answered the open one rightly. Bo now does too."""
    ada, bo = party.guests.values()
    opened = bo.welcome["state"]["open"]
    options = [option["text"] for option in evening.unsealed(bo, opened)["options"]]
    evening.move(party, "RESUME")
    bo.send("ANSWER", turn=opened["turn"], value=options.index("Vienna"))
    bo.expect("ANSWERED")
    party.host.send("CLOSE")
    gains = [guest.expect("ME")["answer"]["points"] for guest in (ada, bo)]
    assert min(gains) > 500
    evening.move(party, "END")
    earlier = ada.welcome["state"]["me"]["score"]
    assert results(party) == [("Ada", earlier + gains[0]), ("Bo", gains[1])]


def test_a_quiz_goes_on_from_its_open_question(resume):
    finish_quiz(resume("quiz"))


def test_a_night_goes_on_from_the_middle_of_a_game(release, resume):
    night, quiz = resume("night"), resume("night's quiz")
    assert {guest.expect("FORWARD")["code"] for guest in night.guests.values()} == {quiz.code}
    quiz.rejoin(release.expected["in play"]["night's quiz"]["passes"])
    assert [guest.welcome["seat"]["seat"] for guest in quiz.guests.values()] == [1, 2]
    finish_quiz(quiz)
    evening.back_to(night, quiz)
    night.host.send("END_NIGHT")
    # Ada had won the number game too.
    assert results(night) == [("Ada", 20), ("Bo", 16)]


def test_the_number_game_remembers_which_numbers_are_used(resume):
    party = resume("numbers")
    party.guests["Bo"].send("SUBMIT_NUMBER", round=2, number=1)
    assert results(party) == [("Ada", 2), ("Bo", 1)]


@pytest.mark.parametrize("mode", ["straight", "last_man_standing", "championship"])
def test_tetris_goes_on_and_its_replay_has_both_halves(resume, mode):
    party = resume(mode)
    ada, bo = party.guests.values()
    well = ada.welcome["state"]["well"]
    score = evening.place_pieces(ada, well, 1)[7]
    bo.send("USER_GAME_OVER")
    assert results(party) == [("Ada", score), ("Bo", bo.welcome["state"]["well"]["score"])]
    api = f"/api/games/{party.code}/replays/"
    [heat] = read(party.account, api)["results"]
    steps = read(party.account, f"{api}{heat['heat']}/?seats=1")["steps"]
    assert [step[3] for step in steps if step[0] == "lock"] == list(range(well["n"] + 1))
