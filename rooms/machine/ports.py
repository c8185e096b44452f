"""Which ports to try when the user has named none."""

import errno

# Windows reserves ranges of ports for its virtual machines, and denies access to those.
TAKEN = (errno.EADDRINUSE, errno.EACCES)
NEIGHBOURS = 20


def candidates(chosen: int | None, usual: int) -> list[int]:
    """Neighbours come first, so that a restart is likely to be where the phones are looking."""
    return [*range(usual, usual + NEIGHBOURS), 0] if chosen is None else [chosen]
