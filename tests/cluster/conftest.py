import pytest

KEY = "the same key on every machine"


@pytest.fixture
def cluster(start_server, redis):
    shared = {"REDIS_URL": redis.url, "GAMENIGHT_SECRET_KEY": KEY}
    first = start_server(database="postgresql", **shared)
    return [first, start_server(DATABASE_URL=first.environment["DATABASE_URL"], **shared)]
