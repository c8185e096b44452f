"""Writing and reading replays.

Steps are written with the room's state, in one transaction, so a replay equals the game even
across a crash. A row for each player each second would be too many, and one for the whole room
too much to read for a single board, so a row holds a *shelf*: about 32 wells.

Version 2 adds the motion of `rules.motion` among the steps, and compresses each row. A game that
was in play during the upgrade has rows of both kinds.
"""

import zlib
from collections import defaultdict
from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any

import msgspec

from rooms.models import Game, Participant
from tetris.models import Replay, ReplayChunk, ReplayPlayer
from tetris.rules.contest import Ended
from tetris.rules.messages import Step
from tetris.rules.motion import MOTION

VERSION = 2
# The board of versions 1 and 2, which stays as it is if the rules change.
BOARD = {"width": 10, "height": 40, "visible": 20}
WELLS_PER_SHELF = 32
PAGE_MILLISECONDS = 60_000

# Steps come with their heat, and whether that is a game of a championship.
Record = Ended | tuple[int, bool, Sequence[Step]]
_KIND, _SEAT, _AT = 0, 1, 2
# A duel's row is too short to repeat itself, so zlib is primed with what rows are made of.
# Stored rows cannot be read without these very bytes.
_PRIMER = (
    b',["raise",1,"topped_out"]],"ended"]],["out",true,"full",",0,0,1,100]],[1,["sides",2,'
    b'"GGGGDDDDDDDDLLLLH"]],"CRRRRH"]],[1,["path",1,],[],0,0,"",0,false,false,""]],[1,["lock",1,'
)
# The window, 4 KB, is most of a row, and is cheap to set up for each.
_WINDOW_BITS, _MEMORY, _EFFORT = 12, 5, 3


def shelf_of(heat: int, seat: int, *, duel: bool) -> int:
    return (2 * heat if duel else seat) // WELLS_PER_SHELF


def store(game_id: int, records: Sequence[Record]) -> None:
    chunks: dict[tuple[int, int], list[tuple[int, Step]]] = defaultdict(list)
    ended = []
    for record in records:
        if isinstance(record, Ended):
            ended.append(record)
        else:
            heat, duel, steps = record
            for step in steps:
                shelf = shelf_of(heat, step.seat, duel=duel)
                chunks[shelf, step.at // PAGE_MILLISECONDS].append((heat, step))
    ReplayChunk.objects.bulk_create(
        ReplayChunk(game_id=game_id, shelf=shelf, page=page, steps=_pack(steps))
        for (shelf, page), steps in chunks.items()
    )
    if ended:
        _store_results(game_id, ended)


def _pack(steps: list[tuple[int, Step]]) -> bytes:
    packer = zlib.compressobj(_EFFORT, wbits=_WINDOW_BITS, memLevel=_MEMORY, zdict=_PRIMER)
    return packer.compress(msgspec.json.encode(steps)) + packer.flush()


def _unpack(row: bytes) -> Any:
    if row[:1] != b"[":
        row = zlib.decompressobj(zdict=_PRIMER).decompress(row)
    return msgspec.json.decode(row)


def _store_results(game_id: int, heats: list[Ended]) -> None:
    seats = {seat for heat in heats for seat, _score in heat.scores}
    rows = Participant.objects.filter(game_id=game_id, seat__in=seats)
    participants = dict(rows.values_list("seat", "pk"))
    quizzed = Game.objects.values_list("options", flat=True).get(pk=game_id).get("quiz")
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
            stage=heat.stage or "",
            left=heat.left,
            first_to=heat.first_to,
            ending=heat.how,
            even=not (heat.handicaps or quizzed),
        )
        for heat in heats
    )
    ReplayPlayer.objects.bulk_create(
        ReplayPlayer(
            replay=replay,
            participant_id=participants[seat],
            rank=rank,
            score=score,
            **_particulars(heat, seat),
        )
        for replay, heat in zip(replays, heats, strict=True)
        for rank, (seat, score) in enumerate(heat.scores, 1)
    )


def _particulars(heat: Ended, seat: int) -> dict[str, object]:
    found: dict[str, object] = {}
    if tally := heat.tallies.get(seat):
        found |= {"lines": tally.lines, "pps": tally.pps, "apm": tally.apm, "played": tally.played}
    if team := heat.teams.get(seat):
        found |= {"team": team, "team_rank": heat.team_order.index(team) + 1}
    if handicap := heat.handicaps.get(seat):
        found["handicap"] = msgspec.to_builtins(handicap)
    return found


def count_pages(replay: Replay) -> int:
    return replay.duration // PAGE_MILLISECONDS + 1


def read_page(replay: Replay, seats: Collection[int], page: int) -> dict[str, list[list[Any]]]:
    """One page, counted from 0, of these seats' steps and motion, as they were stored."""
    shelves = {shelf_of(replay.heat, seat, duel=replay.match is not None) for seat in seats}
    chunks = ReplayChunk.objects.filter(game_id=replay.game_id, shelf__in=shelves, page=page)
    steps = [
        step
        for chunk in chunks.order_by("pk").values_list("steps", flat=True)
        for heat, step in _unpack(bytes(chunk))
        if heat == replay.heat and step[_SEAT] in seats
    ]
    steps.sort(key=itemgetter(_AT))
    return {
        "steps": [step for step in steps if step[_KIND] not in MOTION],
        "motion": [step for step in steps if step[_KIND] in MOTION],
    }
