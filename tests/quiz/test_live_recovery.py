import msgspec
import pytest

from quiz.models import Answer
from tests.quiz import playing as q
from tests.quiz.playing import Party, choice, latest
from tests.support.server import until


def test_reloading_before_during_and_after_and_tapping_twice_counts_one_answer(owner):
    party = Party(owner, [choice()] * 3)
    ada = party.players[0]
    seat = ada.seat
    for _question in range(3):
        ada.reload()
        party.open()
        assert q.question_on(ada.reload())["text"] == "Capital of Austria?"
        party.answer(ada, 1)
        party.answer(ada, 2)
        assert latest(ada.reload(), "ME")["answer"]["value"] == 1
        party.close()
        party.answer(ada.reload(), 3)
        assert ada.last("ANSWERED")["value"] == 1
    assert (ada.seat, Answer.objects.count(), party.scores) == (seat, 3, [3000, 0, 0])


def test_a_snapshot_tells_what_the_events_have_told(owner):
    party = Party(owner, [choice()], [q.TYPED])

    def check(*events):
        for guest in (party.players[0], party.host):
            told = {event: latest(guest, event) for event in events}
            guest.reload()
            assert {event: latest(guest, event) for event in events} == told

    party.open()
    party.move("PAUSE")
    check("OPEN", "TIMER", "HOST", "PROGRESS")
    party.answer(party.players[0], 1)
    party.close()
    check("REVEAL", "ME", "HOST", "SCORES")
    party.move("NEXT")
    check("SUMMARY", "ME", "HOST", "SCORES")


def test_after_a_crash_the_question_waits_with_its_answers_and_remaining_time(owner):
    party = Party(owner, [q.ORDER, choice()], shuffle=True)
    ada, bob, _ = party.players
    party.ask([0, 1, 2, 3])
    party.move("REKEY", index=0, key=[0, 1, 2, 3])
    party.move("EXTRA_TIME", seat=bob.seat, factor=2)
    party.open()
    shown = q.question_on(ada)
    vienna = shown["options"].index({"text": "Vienna"})
    party.table.advance(8000)
    party.answer(ada, vienna)
    party.move("CLOSE")

    party.restart()
    timer = latest(bob, "TIMER")
    assert round(timer["paused_at"] - timer["at"]) == 8000
    assert q.question_on(party.table.join("Late")) == shown
    party.table.advance(60_000)
    party.move("RESUME")
    party.answer(bob, vienna)
    party.close()
    assert party.scores == [1800, 900, 0]


def test_the_saved_state_is_small_and_no_answer_rewrites_it(owner):
    party = Party(owner, [choice()], names=map(str, range(50)), teams="own")
    party.open()
    party.table.advance(1000)
    room = party.table.room
    room.dispatcher.handle("here", party.players[0].socket, "ANSWER", b'{"turn": 1, "value": 1}')
    batch, _journal = room.take_batch()
    assert (batch.state, len(batch.records)) == (None, 1)
    assert len(msgspec.json.encode(party.table.match.dump())) < 300


def test_two_games_at_once_share_no_count_or_event(owner):
    one, other = (Party(owner, [choice()], names="AB", auto_close=True) for _ in range(2))
    one.open()
    other.open()
    other.answer(other.players[0], 0)
    for player in one.players:
        one.answer(player, 1)
    for party in (one, other):
        party.table.advance(1000)
    assert one.scores == [1000, 1000]
    assert other.host.last("PROGRESS")["answered"] == 1
    assert not other.screen.all("REVEAL")
    assert other.close()["answered"] == 1
    other.restart()
    assert other.scores == [0, 0]


def enter(server, code, event, account=None, **entry):
    socket = server.socket("quiz", account)
    socket.send(event, roomName=code, **entry)
    return socket, socket.expect("WELCOME")


@pytest.mark.database
def test_two_games_on_a_real_server_survive_kill_9_with_every_acknowledged_answer(start_server):
    server = start_server()
    account = server.account()
    quiz = account.import_quiz(q.quiz_file([choice(seconds=600)]))
    tokens = {}
    for value in (0, 1):
        code = account.create_game("quiz", quiz=quiz, scoring="flat", shuffle=False)
        host, _ = enter(server, code, "HOST_GAME", account)
        ada, welcome = enter(server, code, "JOIN_GAME", userName="Ada")
        host.send("NEXT")
        opening = ada.expect("OPEN")
        assert b"Austria" in q.unseal(welcome["state"]["sealed"][0]["box"], opening)
        ada.send("ANSWER", turn=1, value=value, stamp=opening["at"])
        ada.expect("ANSWERED")
        tokens[code] = welcome["token"]
    server.kill()
    server.start()

    for value, (code, token) in enumerate(tokens.items()):
        host, welcome = enter(server, code, "HOST_GAME", account)
        assert (welcome["state"]["timer"]["paused_at"] is not None) or host.expect("TIMER")
        ada, welcome = enter(server, code, "JOIN_GAME", token=token)
        assert welcome["state"]["me"]["answer"]["value"] == value
        host.send("CLOSE")
        assert ada.expect("REVEAL")["answered"] == 1
        host.send("NEXT")
        ada.expect("SUMMARY")
        assert until(lambda code=code: account.results(code))[0]["score"] == 1000 * value
        assert "Ada" in account.request("GET", f"/games/{code}/report.csv").text
    assert server.errors() == []
