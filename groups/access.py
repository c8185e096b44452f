"""A game's own tabs need these too, so they live in `rooms`."""

from rooms.games.group_access import for_hosts, for_members, hosted_group

__all__ = ["for_hosts", "for_members", "hosted_group"]
