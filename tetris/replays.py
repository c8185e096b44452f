"""Writing and reading replays.

Steps are written with the room's state, in one transaction, so a replay equals the game even
across a crash. A row for each player each second would be too many, and one for the whole room
too much to read for a single board, so a row holds a *shelf*: about 32 wells.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

import msgspec

from rooms.models import Participant
from tetris.models import Replay, ReplayChunk, ReplayPlayer
from tetris.rules.contest import Ended
from tetris.rules.messages import Step

VERSION = 1
# The board of version 1, which stays as it is if the rules change.
BOARD = {"width": 10, "height": 40, "visible": 20}
WELLS_PER_SHELF = 32
PAGE_MILLISECONDS = 60_000

Record = Ended | tuple[int, int, Step]
_SEAT, _AT = 1, 2


def shelf_of(heat: int, seat: int, *, duel: bool) -> int:
    return (2 * heat if duel else seat) // WELLS_PER_SHELF


def store(game_id: int, records: Sequence[Record]) -> None:
    chunks: dict[tuple[int, int], list[tuple[int, Step]]] = defaultdict(list)
    ended = []
    for record in records:
        if isinstance(record, Ended):
            ended.append(record)
        else:
            shelf, heat, step = record
            chunks[shelf, step.at // PAGE_MILLISECONDS].append((heat, step))
    ReplayChunk.objects.bulk_create(
        ReplayChunk(game_id=game_id, shelf=shelf, page=page, steps=msgspec.json.encode(steps))
        for (shelf, page), steps in chunks.items()
    )
    if ended:
        _store_results(game_id, ended)


def _store_results(game_id: int, heats: list[Ended]) -> None:
    seats = {seat for heat in heats for seat, _score in heat.scores}
    rows = Participant.objects.filter(game_id=game_id, seat__in=seats)
    participants = dict(rows.values_list("seat", "pk"))
    replays = Replay.objects.bulk_create(
        Replay(
            game_id=game_id,
            heat=heat.heat,
            version=VERSION,
            duration=heat.duration,
            size=len(heat.scores),
            match=heat.match,
            round=heat.round,
            number=heat.game,
        )
        for heat in heats
    )
    ReplayPlayer.objects.bulk_create(
        ReplayPlayer(replay=replay, participant_id=participants[seat], rank=rank, score=score)
        for replay, heat in zip(replays, heats, strict=True)
        for rank, (seat, score) in enumerate(heat.scores, 1)
    )


def count_pages(replay: Replay) -> int:
    return replay.duration // PAGE_MILLISECONDS + 1


def read_steps(replay: Replay, seats: Collection[int], page: int) -> list[list[Any]]:
    """One page, counted from 0, of these seats' steps as they were stored."""
    shelves = {shelf_of(replay.heat, seat, duel=replay.match is not None) for seat in seats}
    chunks = ReplayChunk.objects.filter(game_id=replay.game_id, shelf__in=shelves, page=page)
    steps = [
        step
        for chunk in chunks.order_by("pk").values_list("steps", flat=True)
        for heat, step in msgspec.json.decode(chunk)
        if heat == replay.heat and step[_SEAT] in seats
    ]
    return sorted(steps, key=lambda step: step[_AT])
