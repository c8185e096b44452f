"""The plain dialect and the server's guards, with no socket."""

import gc
import random
import tracemalloc

import pytest

from numbergame.rules.game import Phase
from numbergame.udp import limits, wire
from numbergame.udp.server import Server
from tests.numbergame.bench import Bench, address

MARKERS = ["New round started!", "INVALID NUMBER", "WINNER", "GAME OVER", "Server shutting down"]


def test_replies_end_with_a_newline_only_if_the_join_did():
    bench = Bench().start("Ann\n", "Bob")
    assert bench.say(1, "5") == ["OK\n"]
    assert bench.say(2, "6\n")[0] == "OK"
    assert all(line.endswith("\n") for line in bench.inboxes[1])
    assert not any(line.endswith("\n") for line in bench.inboxes[2])


def test_a_repeated_number_is_acknowledged_again_even_just_after_its_round():
    bench = Bench().start("Ann", "Bob")
    assert [bench.say(1, 5), bench.say(1, 5)] == [["OK"], ["OK"]]
    assert bench.say(2, 6) == ["OK", "Round 1 is over: 2 players and 98 numbers remain."]
    assert bench.say(2, 6) == ["OK"]


def test_a_repeated_join_a_blank_line_and_text_between_rounds_are_no_submissions():
    bench = Bench().start("Ann", "Bob")
    assert bench.say(1, "Ann\n")[0].startswith("Welcome, Ann")
    assert bench.say(1, " \r\n") == bench.say(1, "") == []
    bench.say(1, 5)
    bench.say(2, 6)
    bench.say(1, "hello")
    bench.say(1, 6)
    assert bench.game.still_in == {1, 2}
    assert sum("submitted" in line for line in bench.console) == 2


@pytest.mark.parametrize("text", ["abc", "0", "101", "-5", "5.0", "1_0", "²", "5 6", "9" * 200])
def test_an_invalid_submission_eliminates_with_that_reason(text):
    assert Bench().start("Ann", "Bob").say(1, text)[0].startswith("ELIMINATED: invalid")
    lenient = Bench(lenient=True).start("Ann", "Bob")
    assert [lenient.say(1, text), lenient.say(1, " 07 ")] == [["INVALID NUMBER"], ["OK"]]


def test_an_eliminated_client_hears_no_more_rounds_and_cannot_return():
    bench = Bench().start("Ann", "Bob", "Cy").play(5, 6, 5)
    assert bench.inboxes[3][-1] == "ELIMINATED: that number was already used."
    assert bench.say(3, "Someone else") == ["ELIMINATED: that number was already used."]


def test_no_used_number_reaches_another_player():
    bench = Bench().start("Ann", "Bob", "Cy").play(41, 42, 41).play(43, 44)
    heard = " ".join(line for inbox in bench.inboxes.values() for line in inbox)
    assert not any(str(number) in heard for number in (41, 42, 43, 44))


@pytest.mark.parametrize("name", [*MARKERS, "OK", "ELIMINATED", "WINNERWINNER", "GAME  OVER"])
def test_a_name_never_passes_for_a_marker(name):
    def markers_heard(first_name):
        bench = Bench().start(first_name, "Bob").play(5, 5)
        return [
            (line == "OK", line.startswith("ELIMINATED"), [line.count(m) for m in MARKERS])
            for port in (1, 2)
            for line in bench.inboxes[port]
        ]

    assert markers_heard(name) == markers_heard("Ann")


@pytest.mark.parametrize(
    "datagram",
    [
        *(b"42", b"-3", b"2.5", b"EXIT", b"exit\n", b"x" * 25, b"x" * 60_000, b"\xff\xfe", b"\0"),
        *(b"\x1b[31mEve", "\x9b2J".encode(), "a\u202eb".encode(), "\u200b".encode(), b"a\nb"),
        *(b"GN1 {", b"GN1 " + b"[" * 1000, b'GN1 {"session":"a","sequence":1,"heard":0}'),
    ],
    ids=lambda datagram: repr(datagram[:12]),
)
def test_what_is_not_a_name_takes_no_seat(datagram):
    bench = Bench()
    bench.say(1, datagram)
    assert bench.referee.table.seats == {}
    assert bench.console == []


def test_names_in_any_script_are_welcome_and_twins_are_told_apart():
    bench = Bench().start("Li", "محمد", "👩‍👩‍👧", "LI", "L\u200bi")
    names = [seat.name for seat in bench.referee.table.seats.values()]
    assert names == ["Li", "محمد", "👩‍👩‍👧", "LI (2)", "L\u200bi (3)"]


def test_a_submission_puts_no_escape_code_on_the_console():
    bench = Bench().start("Ann", "Bob")
    bench.say(1, "\x1b[2J\0")
    assert 'Ann (192.0.2.7:1) submitted "�[2J�" in round 1: invalid.' in bench.console


def test_a_full_game_refuses_the_next_client_and_its_ending_fits_a_datagram(monkeypatch):
    monkeypatch.setattr(limits, "SEATS", 120)
    bench = Bench().start(*["😀" * limits.NAME_LENGTH] * limits.SEATS)
    assert bench.say(9999, "Late") == ["Cannot join: this game is full."]
    bench.play(*range(1, 101))
    assert bench.inboxes[1][-2].endswith(f"and {limits.SEATS - 5} more.")


def test_a_flood_of_joins_from_one_machine_leaves_seats_for_others():
    bench = Bench()
    for port in range(1, 2 * limits.SEATS):
        bench.say(port, f"Flood {port}")
    bench.referee.receive(b"Ann", ("192.0.2.8", 9999), bench.now)
    assert bench.inboxes[9999][0].startswith("Welcome, Ann")
    assert len(bench.game.still_in) == limits.SEATS_PER_HOST + 1


def test_passers_by_fill_neither_the_lobby_nor_the_record():
    bench = Bench()
    for port in range(10, 10 + limits.SEATS):
        bench.say(port, "Visitor")
        bench.say(port, "EXIT")
    assert sum("joined" in line for line in bench.console) == limits.for_a_host().burst
    bench.wait()
    assert bench.start("Ann", "Bob").game.phase is Phase.ROUND


def test_replies_to_strangers_are_limited_for_each_and_for_all():
    bench = Bench()
    assert sum(len(bench.say(1, 42)) for _ in range(500)) == 10
    assert sum(len(bench.say(port, 42)) for port in range(2, 500)) == 90
    assert bench.say(600, "Ann")[0].startswith("Welcome")


def test_a_player_who_floods_can_still_submit():
    bench = Bench(lenient=True).start("Ann", "Bob")
    assert sum(len(bench.say(1, "oops")) for _ in range(500)) == 60
    assert sum("submitted" in line for line in bench.console) == limits.STORED_TRIES
    assert bench.say(1, 5) == ["OK"]


def test_forever_opens_a_new_game_to_everyone():
    bench = Bench(forever=True).start("Ann", "Bob").play(5, 5)
    assert not any("shutting down" in line for line in bench.inboxes[1])
    assert bench.start("Ann", "Bob").say(2, 5) == ["OK"]


def mangled(rng):
    command = rng.choice([wire.Join("Eve"), wire.Play(rng.randrange(3), "7"), wire.Exit(), None])
    request = wire.Request(rng.choice("ab"), rng.randrange(9), rng.randrange(99), command)
    plain = [b"Eve", b"EXIT", b"%d" % rng.randrange(120), rng.randbytes(rng.randrange(1500))]
    datagram = bytearray(rng.choice([*plain, *[wire.encode(request)] * 4]))
    for _ in range(rng.choice([0, 0, 1, 3])):
        at = rng.randrange(len(datagram) + 1)
        datagram[at : at + rng.randrange(2)] = rng.choice([rng.randbytes(1), b"\\ud800", b"9" * 30])
    return bytes(datagram)


@pytest.mark.django_db
@pytest.mark.parametrize("lenient", [False, True])
def test_fuzzed_datagrams_leave_a_working_server_and_storable_rows(lenient):
    rng, bench = random.Random(3), Bench(forever=True, round_ms=2000, lenient=lenient)
    for _ in range(150):
        for _ in range(40):
            bench.say(rng.randrange(10, 16), mangled(rng))
        bench.wait(200)
    bench.recorder.write()
    assert sum("submitted" in line for line in bench.console) > 20
    assert all(line == wire.printable(line) for line in bench.console)
    bench.wait(20_000)
    assert bench.start("Ann", "Bob").say(1, 5) == ["OK"]


def test_a_flood_from_many_addresses_grows_no_memory():
    bench = Bench(send=lambda datagram, to: None).start("Ann", "Bob")

    def memory_after_flood(ports):
        for port in ports:
            for datagram in (b"42", b"\xff"):
                bench.referee.receive(datagram, address(port), 600)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        settled = memory_after_flood(range(10, 3000))
        assert memory_after_flood(range(3000, 8000)) < settled + 100_000
    finally:
        tracemalloc.stop()
    assert bench.game.still_in == {1, 2}


def test_the_machine_is_needed_awake_while_someone_has_a_seat():
    bench = Bench()
    server = Server(lambda: bench.referee.table, bench.console.append, forever=False)
    assert not server.has_game_on()
    bench.say(1, "Ann")
    assert server.has_game_on()
