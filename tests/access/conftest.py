import pytest

from benchmarks.site.seed import seed
from benchmarks.site.sizes import Size

TINY = Size(games=4, players=3, questions=2, rows=3)


@pytest.fixture
def world(db):
    return seed(TINY)
