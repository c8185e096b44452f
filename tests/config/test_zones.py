from datetime import UTC, datetime

import pytest


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        ("America/Los_Angeles", "2030-01-01"),
        ("Asia/Calcutta", "2030-01-02"),
        *((odd, "2030-01-02") for odd in ("undefined", "", "../passwd", "Europe", "x" * 300)),
        ("__init__/x", "2030-01-02"),
    ],
)
def test_times_are_in_the_readers_zone_or_else_in_utc(admin_client, admin_user, zone, shown):
    admin_user.date_joined = datetime(2030, 1, 2, 3, tzinfo=UTC)
    admin_user.save()
    admin_client.cookies["zone"] = zone
    page = admin_client.get(f"/admin/accounts/user/{admin_user.pk}/change/")
    assert f'name="date_joined_0" value="{shown}"' in page.text
