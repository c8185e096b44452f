import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.create_user("owner", password="a long password")
