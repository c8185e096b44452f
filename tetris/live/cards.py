"""Naming a seat that may no longer be in the room."""

from rooms.core.room import Room
from rooms.core.seats import Card


def card_of(room: Room, number: int) -> Card:
    """A removed player keeps their place in a bracket, but not the name that they were seen by."""
    seat = room.seats.get(number)
    return seat.card if seat else Card(number, "—", "")
