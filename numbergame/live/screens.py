"""What phones and projectors are shown. Used numbers appear only once the game is over."""

from collections.abc import Mapping
from itertools import islice

from numbergame.live.events import Board, Face, Leader, You
from numbergame.rules.game import NumberGame, Phase, Player
from rooms.core.seats import Seat

# As many faces as a projector shows legibly. Past that, the counts tell the story.
FACES = 24
LEADERS = 10


def board(
    game: NumberGame, seats: Mapping[int, Seat], ranks: Mapping[int, int], tied: int
) -> Board:
    """`ranks` is empty until the game is over."""
    players = game.players
    shown = (
        (seats[number], player)
        for number, player in players.items()
        if number in seats and (number in game.still_in or player.last_round == game.round)
    )
    return Board(
        phase=game.phase,
        round=game.round,
        deadline=game.deadline,
        round_ms=game.round_ms,
        players_left=len(game.still_in),
        numbers_left=game.numbers_left,
        awaited=len(game.awaited),
        faces=[_face(game, seat, player) for seat, player in islice(shown, FACES)],
        ending=game.ending,
        leaders=[
            Leader(number, seats[number].name, seats[number].picture, rank, players[number].score)
            for number, rank in islice(ranks.items(), LEADERS)
        ],
        tied=tied,
        used=sorted(game.used) if game.phase is Phase.OVER else [],
    )


def you(game: NumberGame, seat: int, ranks: Mapping[int, int]) -> You:
    player = game.players[seat]
    return You(
        first_round=player.first_round,
        answered_round=player.answered_round,
        # Remembering one's earlier numbers is part of the game.
        number=player.number if player.answered_round == game.round else None,
        score=player.score,
        fate=player.fate,
        rank=ranks.get(seat),
    )


def _face(game: NumberGame, seat: Seat, player: Player) -> Face:
    face = Face(seat.number, seat.name, seat.picture, player.fate.value if player.fate else "safe")
    if seat.number in game.awaited:
        face.state = "thinking"
    elif player.first_round > game.round and not player.fate:
        face.state = "waiting"
    return face
