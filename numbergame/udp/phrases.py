"""What the server says. Simple clients search it for markers, so it is never translated."""

import re

from numbergame.rules.events import Ending, Fate, RoundClosed

OK = "OK"
INVALID = "INVALID NUMBER"
WINNER = "WINNER! You have won the game."
SHUTDOWN = "Server shutting down."
GOODBYE = "You have left the game."
NOT_JOINED = "You are not in this game. Send your name to join."
NOT_NOW = "That does not count: the next round has not opened for you."
FULL = "Cannot join: this game is full."
CROWDED = "Cannot join: this game is full for your IP address."
CLOSED = "Cannot join: this game has ended."

# So many names fit in a datagram, however long each is.
_NAMES_LISTED = 5
_MARKER = re.compile(
    "(?=new round started|invalid number|eliminated|winner|game over|server shutting down).",
    re.IGNORECASE,
)
REASONS = {
    Fate.USED: "that number was already used",
    Fate.INVALID: "invalid submission, not a number from 1 to 100",
    Fate.TIMEOUT: "missed the deadline (timeout)",
}


def defused(name: str) -> str:
    """A name with a dot inside each marker that it holds, such as `W·INNER`."""
    return _MARKER.sub(r"\g<0>·", name)


def welcome(name: str, under_way: bool) -> str:
    then = "You play from the next round." if under_way else "The game starts with two players."
    return f"Welcome, {defused(name)}. You are connected. {then}"


def started(players: int) -> str:
    return f"Game started with {players} players."


def round_opened(number: int, seconds: float) -> str:
    return f"New round started! Round {number}: send a number from 1 to 100 within {seconds:g} s."


def round_closed(event: RoundClosed) -> str:
    players = "1 player" if event.players_left == 1 else f"{event.players_left} players"
    numbers = "1 number" if event.numbers_left == 1 else f"{event.numbers_left} numbers"
    return f"Round {event.round} is over: {players} and {numbers} remain."


def eliminated(fate: Fate) -> str:
    return f"ELIMINATED: {REASONS[fate]}."


def came(name: str) -> str:
    return f"Player {defused(name)} joined."


def went(name: str, fate: Fate) -> str:
    return f"Player {defused(name)} {'left' if fate is Fate.LEFT else 'is out'}."


def game_over(ending: Ending, winners: list[str]) -> str:
    names = ", ".join(map(defused, winners[:_NAMES_LISTED]))
    if len(winners) > _NAMES_LISTED:
        names += f" and {len(winners) - _NAMES_LISTED} more"
    outcomes = {
        Ending.LAST_PLAYER: f"The last player left wins: {names}.",
        Ending.ALL_USED: f"All 100 numbers are used, so everyone still in wins: {names}.",
        Ending.ALL_FELL: "Everyone fell in the same round, so nobody wins.",
        Ending.INTERRUPTED: "The game was interrupted.",
    }
    return f"GAME OVER. {outcomes[ending]}"
