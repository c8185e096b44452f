import pytest

from rooms.registry import GAME_TYPES
from tests.support.table import Table
from tests.support.tiny import TAPS


@pytest.fixture
def taps(monkeypatch):
    monkeypatch.setitem(GAME_TYPES, TAPS.name, TAPS)
    return TAPS


@pytest.fixture
def table(taps, owner):
    return Table.create(owner, taps.name)
