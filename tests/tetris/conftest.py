import pytest

from tests.support.table import Table


@pytest.fixture
def start(owner):
    """Start a game whose first player is the host. Returns the table and the players."""

    def start(players=2, **settings):
        table = Table.create(owner, "tetris", **settings)
        guests = [table.host("P1")] + [table.join(f"P{n}") for n in range(2, players + 1)]
        assert guests[0].refusal("START_TETRIS_GAME") is None
        return table, guests

    return start
