import pytest

from tests.support.table import Table


@pytest.fixture
def table(taps, owner):
    return Table.create(owner, taps.name)
