import pytest

from groups import hosting
from rooms.models import Group


@pytest.fixture
def group(owner):
    return hosting.create(owner, Group(name="7B"), ["Ada Byron", "Bo", "Cy"])


@pytest.fixture
def ada(group):
    return group.members.get(name="Ada Byron")


@pytest.fixture
def teacher(client, owner):
    client.force_login(owner)
    return client
