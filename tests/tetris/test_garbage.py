from collections import deque
from random import Random

import msgspec
import pytest

from tests.tetris.helpers import Client, begun, board, clear_four, painted, place, told
from tetris.live.events import FOR_NOTICE
from tetris.rules.garbage import CROWD_BURST, Attack
from tetris.rules.messages import Garbage, Placement, Refused


def attacked(*rows, players=2):
    heat = begun(pieces="I", attacks=True, players=players)
    for hole, count in enumerate(rows):
        heat.wells[1].inbox.add(Attack(count, hole, 0), by=2)
    return heat


def test_nothing_is_sent_with_attacks_off():
    heat = begun(pieces="I")
    clear_four(heat, 1)
    assert heat.view(2).waiting == 0


def test_an_attack_first_cancels_waiting_garbage():
    heat = attacked(3)
    clear_four(heat, 1)
    assert (heat.view(1).waiting, heat.view(2).waiting) == (0, 1)


def test_garbage_waits_then_comes_eight_rows_a_piece_with_one_hole_an_attack():
    heat = attacked(6, 5)
    place(heat, 1, "H", now=499)
    assert told(heat, 1, Garbage) == []
    place(heat, 1, "H", now=500)
    place(heat, 1, "H", now=600)
    assert told(heat, 1, Garbage) == [Garbage(1, [0] * 6 + [1] * 2, 3), Garbage(2, [1] * 3, 0)]
    assert heat.wells[1].board.height == 8 + 3


def test_a_clear_holds_garbage_back():
    heat = attacked(4)
    heat.wells[1].board = board("G.........", "GGG....GGG")
    place(heat, 1, "H", now=1000)
    assert (told(heat, 1, Garbage), heat.view(1).waiting) == ([], 4)


def test_a_slow_piece_is_not_blamed_for_a_batch_but_ignoring_one_is_refused():
    heat = attacked(4)
    place(heat, 1, "H", now=1000)
    assert place(heat, 1, "H", now=20_000, garbage=0) is None
    assert place(heat, 1, "H", now=21_000, garbage=0) == "garbage"
    assert (heat.view(1).garbage, heat.wells[1].board.height) == (1, 4 + 2)


def test_garbage_that_pushes_cells_out_tops_out():
    heat = attacked(8)
    heat.wells[1].board = board(*["G........."] * 33)
    place(heat, 1, "H", now=1000)
    heat.give_up(1, "resigned", 1100)
    assert heat.wells[1].out == "topped_out"


@pytest.mark.parametrize(
    ("strategy", "target"), [("attackers", 2), ("leader", 7), ("nearly_out", 9)]
)
def test_a_strategy_picks_its_target(strategy, target):
    heat = attacked(1, players=30)
    heat.wells[1].inbox.strategy = strategy
    heat.wells[7].score = 10
    heat.wells[9].board = board(*["G........."] * 15)
    clear_four(heat, 1)
    assert [seat for seat in heat.wells if heat.view(seat).waiting] == [target]


def test_a_crowd_cannot_bury_one_player():
    heat = attacked(players=200)
    heat.wells[1].score = 10**6
    for seat in range(2, 201):
        heat.wells[seat].inbox.strategy = "leader"
        clear_four(heat, seat)
    assert heat.view(1).waiting == CROWD_BURST
    assert max(heat.view(seat).waiting for seat in heat.wells) == CROWD_BURST


def test_the_last_two_players_take_everything_that_is_sent():
    heat = attacked(players=3)
    clear_four(heat, 2)
    heat.give_up(3, "resigned", 0)
    before = heat.view(1).waiting
    for _ in range(4):
        clear_four(heat, 2)
    assert heat.view(1).waiting - before == 5 + 6 + 6 + 6


def test_rows_sent_are_cancelled_received_or_waiting_with_one_player_two_seconds_behind():
    heat = begun(players=3, attacks=True)
    clients = {seat: Client("hard", seat) for seat in heat.wells}
    lag = {1: 0, 2: 150, 3: 1000}
    down = {seat: deque([(0, heat.view(seat))]) for seat in clients}
    up = {seat: deque() for seat in clients}
    random = Random(3)
    for now in range(0, 120_000, 50):
        for seat, client in clients.items():
            while down[seat] and down[seat][0][0] <= now:
                notice = down[seat].popleft()[1]
                client.hear(FOR_NOTICE[type(notice)].name, msgspec.to_builtins(notice))
            if random.random() < 0.1 and (move := client.move()):
                up[seat].append((now + lag[seat], *move))
            while up[seat] and up[seat][0][0] <= now:
                _, event, data = up[seat].popleft()
                if event == "PLACE":
                    heat.place(seat, Placement(**data), now)
                else:
                    heat.give_up(seat, "resigned", now)
        heat.tick(now)
        for seat, notice in heat.notices:
            assert not isinstance(notice, Refused)
            down[seat].append((now + lag[seat], notice))
        heat.notices.clear()
        inboxes = [well.inbox for well in heat.wells.values()]
        assert sum(inbox.sent for inbox in inboxes) == sum(
            inbox.cancelled + inbox.received + inbox.waiting + len(batch_rows(inbox))
            for inbox in inboxes
        )
    assert all(inbox.received for inbox in inboxes)
    assert any(inbox.cancelled for inbox in inboxes)
    boards = {seat: str(well.board) for seat, well in heat.wells.items()}
    assert painted(msgspec.to_builtins(heat.steps)) == boards


def batch_rows(inbox):
    return [hole for batch in inbox.batches for hole in batch.holes]
