import pytest

from tests.gradebook.school import School


@pytest.fixture
def school(owner):
    return School(owner)
