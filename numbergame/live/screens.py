"""What phones and projectors are shown. The used numbers are listed only once the game is over."""

from collections.abc import Mapping
from itertools import islice

from numbergame.live import collisions
from numbergame.live.events import Board, Face, Leader, You
from numbergame.rules.game import NumberGame, Phase, Player
from rooms import limits
from rooms.core.seats import Seat

# As many as a projector shows legibly. Past that, the counts tell the story.
FACES, COLLISIONS = 60, 40
# Every phone gets the board, so a crowd's is smaller.
CROWD_FACES, CROWD_COLLISIONS = 24, 12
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
    crowd = len(seats) > limits.SMALL_ROOM
    faces = islice(shown, CROWD_FACES if crowd else FACES)
    collided, unlisted = collisions.of_round(game, seats, CROWD_COLLISIONS if crowd else COLLISIONS)
    return Board(
        phase=game.phase,
        round=game.round,
        deadline=game.deadline,
        round_ms=game.round_ms,
        players_left=len(game.still_in),
        numbers_left=game.numbers_left,
        awaited=len(game.awaited),
        faces=[_face(game, seat, player) for seat, player in faces],
        ending=game.ending,
        lives=game.lives,
        collisions=collided,
        more_collisions=unlisted,
        leaders=[
            Leader(number, seats[number].name, seats[number].picture, rank, players[number].score)
            for number, rank in islice(ranks.items(), LEADERS)
        ],
        tied=tied,
        used=sorted(game.used) if game.phase is Phase.OVER else [],
    )


def you(game: NumberGame, seats: Mapping[int, Seat], seat: int, ranks: Mapping[int, int]) -> You:
    player = game.players[seat]
    return You(
        first_round=player.first_round,
        answered_round=player.answered_round,
        # Remembering one's earlier numbers is part of the game.
        number=player.number if player.answered_round == game.round else None,
        score=player.score,
        fate=player.fate,
        rank=ranks.get(seat),
        lives=game.lives_left(seat),
        slip=collisions.own_slip(game, seats, seat),
    )


def _face(game: NumberGame, seat: Seat, player: Player) -> Face:
    face = Face(seat.number, seat.name, seat.picture, "safe", game.lives_left(seat.number))
    if player.fate:
        face.state = player.fate.value
    elif player.slip and player.slip.round == game.round:
        face.state = player.slip.cause.value
    elif seat.number in game.awaited:
        face.state = "thinking"
    elif player.first_round > game.round:
        face.state = "waiting"
    return face
