"""The UDP server's limits."""

from rooms.rates import RateLimit

# Under 1,024 bytes, which is what simple clients pass to recv().
DATAGRAM_BYTES = 1023
# Longer text is neither a name nor a typo.
PLAIN_BYTES = 256
NAME_LENGTH = 24
# A class may share one IP address, so this is well past the 100 players who can keep a number.
# Those who are out still count.
SEATS_PER_HOST = 250
# One machine has ports enough for any number of seats, and must not be able to take them all.
SEATS = 4 * SEATS_PER_HOST
# A lenient game answers any number of wrong tries, but stores this many per player and round.
STORED_TRIES = 20
# More news than piles up during an outage that a player can survive.
BACKLOG = 100
# How many addresses, and how many seats of earlier games, are remembered.
REMEMBERED = 1024


def for_a_seat() -> RateLimit:
    """Replies that change nothing. Twice the rate at which our client retries."""
    return RateLimit(burst=60, per_second=20)


def for_a_stranger() -> RateLimit:
    """Refusals to one address, or joins from it. Enough for a person at `nc`."""
    return RateLimit(burst=10, per_second=1)


def for_a_host() -> RateLimit:
    """Joins from one IP address: a class at once, and then no faster than rows can be written."""
    return RateLimit(burst=2 * SEATS_PER_HOST, per_second=50)


def for_all_strangers() -> RateLimit:
    """Refusals in all, so that forged addresses cannot make the server flood others."""
    return RateLimit(burst=100, per_second=20)
