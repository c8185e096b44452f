import pytest


@pytest.mark.parametrize(
    ("host", "sources"),
    [
        ("192.168.1.5:8000", "'self' ws://192.168.1.5:8000 wss://192.168.1.5:8000"),
        ("party.local", "'self' ws://party.local wss://party.local"),
        ("[fe80::1]:8000", "'self'"),
        ("party.local; img-src *", "'self'"),
    ],
)
def test_the_policy_names_the_site_s_own_sockets_and_no_others(client, db, host, sources):
    policy = client.get("/join/", headers={"Host": host})["Content-Security-Policy"]
    assert policy.endswith(f"; connect-src {sources}")
