import json
import subprocess
from pathlib import Path

from tests.support.server import until


def said(server, text):
    return until(lambda: text in server.log.read_text())


def packets_sent():
    counters = Path("/proc/thread-self/net/snmp").read_text().splitlines()
    names, values = (line.split() for line in counters if line.startswith("Udp:"))
    return int(values[names.index("OutDatagrams")])


def test_another_host_finds_both_servers_and_their_public_games(lan, serve_on):
    laptop, second, guest = lan.machine(1), lan.machine(2), lan.machine(3)
    first = serve_on(laptop)
    said(first, f"Also at http://gamenight.local:{first.port}")
    other = serve_on(second)
    said(other, f"Also at http://gamenight-2.local:{other.port}")
    with laptop.inside():
        account = first.account()
        public = account.create_game("tetris", public=True)
        account.create_game("tetris")
    with guest.inside():
        found = until(
            lambda: len(rows := json.loads(first.manage("discover", "--json").stdout)) == 2 and rows
        )
        assert first.request("GET", "/", headers={"Host": "gamenight.local"}).status_code == 200
    assert {
        (row["name"], row["url"], tuple(game["code"] for game in row["games"])) for row in found
    } == {
        ("gamenight.local", first.url, (public,)),
        ("gamenight-2.local", other.url, ()),
    }


def test_the_join_address_is_the_wifi_one_and_follows_a_change_of_network(lan, serve_on):
    laptop = lan.machine(9)
    for name, address in (("docker0", "172.17.0.1/16"), ("tun0", "10.8.0.2/24")):
        laptop.ip(f"link add {name} up type veth peer {name}p")
        laptop.ip(f"link set {name}p up")
        laptop.ip(f"address add {address} dev {name}")
    server = serve_on(laptop)
    said(server, f"Guests join at http://{laptop.address}:{server.port}/join/")
    server.host = "127.0.0.1"
    with laptop.inside():
        code = server.account().create_game("tetris")

        def first_address():
            page = server.request("GET", f"/screen/{code}/").text
            known = ["192.168.77.9", "192.168.77.50", "172.17.0.1", "10.8.0.2", "127.0.0.1"]
            return min((ip for ip in known if ip in page), key=page.index)

        assert first_address() == "192.168.77.9"
        laptop.ip("address flush dev wlan0")
        laptop.ip("address add 192.168.77.50/24 dev wlan0")
        until(lambda: first_address() == "192.168.77.50")
        server.host = "192.168.77.50"
        assert server.request("GET", "/join/").status_code == 200


def test_a_loopback_server_sends_nothing_to_the_network(lan, serve_on):
    laptop, guest = lan.machine(1), lan.machine(2)
    server = serve_on(laptop, "127.0.0.1")
    with guest.inside():
        assert json.loads(server.manage("discover", "--json").stdout) == []
    with laptop.inside():
        assert packets_sent() == 0


def test_the_number_client_finds_its_server(lan, make_server):
    laptop, guest, commands = lan.machine(1), lan.machine(2), make_server(database="sqlite")
    log = commands.data / "numbers.log"
    with laptop.inside(), log.open("w") as output:
        command = commands.command("run_numbergame")
        server = subprocess.Popen(command, env=commands.environment, stdout=output)
    lan.callback(server.wait)
    lan.callback(server.terminate)
    until(lambda: ".local" in log.read_text())
    with guest.inside():
        command = commands.command("play_numbergame", "--name", "Ada")
        subprocess.run(command, env=commands.environment, input=b"EXIT\n", check=True)
    until(lambda: guest.address in log.read_text())
