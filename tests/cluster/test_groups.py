"""A group on real servers: two workers, and a backup that is restored elsewhere."""

from rooms import limits
from rooms.core.protocol import Close
from tests.cluster.party import RUNNER
from tests.support.server import LiveServer

PIN = "2468"


def a_group(account):
    sent = {"name": "7B", "members": ["Ada", "Bo"]}
    group = account.request("POST", "/api/groups/", json=sent).json()
    return group, account.create_game("numbergame", group=group["id"])


def join(server, code, **entry):
    """The socket, and its welcome or refusal."""
    phone = server.socket("numbergame")
    phone.send("JOIN_GAME", roomName=code, **entry)
    return phone, phone.receive()[1]


def test_one_worker_follows_what_another_does_to_a_member(cluster):
    first, second = cluster
    account = second.account()
    group, code = a_group(account)
    ada, bo = (f"/api/groups/{group['id']}/members/{each['id']}/" for each in group["members"])
    other, _ = join(first, code, userName="Bo", pin=PIN)
    phone, welcome = join(second, code, userName="Ada", pin=PIN)
    assert first.run(RUNNER.format(code=code)) == first.process.pid

    for guess in range(limits.WRONG_PINS):
        assert join(cluster[guess % 2], code, userName="Ada", pin="0000")[1]["code"] == "wrong_pin"
    assert join(first, code, userName="Ada", pin=PIN)[1]["code"] == "too_many_pins"
    phone, _ = join(second, code, memberToken=welcome["memberToken"])

    account.request("DELETE", f"{ada}pin/")
    assert phone.close_code() == Close.SIGNED_OUT
    assert join(first, code, token=welcome["token"])[1]["code"] == "signed_out"
    phone, again = join(second, code, userName="Ada", pin="1357")
    assert again["seat"]["seat"] == welcome["seat"]["seat"]

    account.request("DELETE", bo)
    assert other.close_code() == Close.REMOVED
    export = account.request("GET", f"{ada}export.json").json()
    assert [(row["name"], row["code"]) for row in export["results"]] == [("Ada", code)]
    account.request("DELETE", f"/api/groups/{group['id']}/")
    assert phone.close_code() == Close.DELETED
    assert first.errors() + second.errors() == []


def test_a_backup_keeps_pins_and_gives_nobody_a_later_members_place(start_server, tmp_path):
    server, file = start_server(database="sqlite"), tmp_path / "backup.zip"
    account = server.account()
    group, code = a_group(account)
    path = f"/api/groups/{group['id']}/members/"
    _, ada = join(server, code, userName="Ada", pin=PIN)
    assert server.manage("backup", str(file)).returncode == 0
    [lost] = account.request("POST", path, json={"members": ["Cy"]}).json()
    _, cy = join(server, code, userName="Cy", pin=PIN)

    restored = LiveServer(tmp_path / "elsewhere")
    assert restored.manage("restore", str(file)).returncode == 0
    with restored:
        [new] = restored.api("POST", path, account.token, {"members": ["Di"]})
        assert new["id"] == lost["id"]
        assert join(restored, code, memberToken=cy["memberToken"])[1]["code"] == "signed_out"
        assert join(restored, code, userName="Ada", pin="0000")[1]["code"] == "wrong_pin"
        for entry in {"userName": "Ada", "pin": PIN}, {"memberToken": ada["memberToken"]}:
            assert join(restored, code, **entry)[1]["seat"]["seat"] == ada["seat"]["seat"]
