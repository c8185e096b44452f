"""A private LAN of Linux network namespaces, which touches no real network. It needs root."""

import ctypes
import os
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self

from benchmarks.services import require

CLONE_NEWNET = 0x40000000
SUBNET = "192.168.77"


class Machine:
    def __init__(self, name: str, address: str = "") -> None:
        self.name, self.address = name, address

    def ip(self, arguments: str) -> None:
        subprocess.run([require("ip"), "-n", self.name, *arguments.split()], check=True)

    @contextmanager
    def inside(self) -> Iterator["Machine"]:
        """The sockets and processes that this thread makes meanwhile belong to the machine."""
        with (
            Path("/proc/thread-self/ns/net").open() as home,
            Path("/run/netns", self.name).open() as there,
        ):
            _enter(there.fileno())
            try:
                yield self
            finally:
                _enter(home.fileno())

    def limit_sending(self, megabits: int) -> None:
        """Send no faster than this, through a queue as deep as a home router's."""
        shape = f"qdisc add dev wlan0 root tbf rate {megabits}mbit burst 64kb latency 200ms"
        subprocess.run([require("tc"), "-n", self.name, *shape.split()], check=True)

    def drop(self, packets: str) -> None:
        """Lose the arriving packets that match this nftables expression, or none for ""."""
        chain = f'type filter hook input priority 0; iifname "wlan0" {packets} drop'
        rules = f"flush ruleset\ntable inet loss {{\nchain arriving {{\n{chain}\n}}\n}}\n"
        command = [require("ip"), "netns", "exec", self.name, require("nft"), "-f", "-"]
        subprocess.run(command, input=rules if packets else "flush ruleset", text=True, check=True)


class Lan(ExitStack):
    def __enter__(self) -> Self:
        self.prefix = f"gn-{secrets.token_hex(3)}"
        self.switch = self._namespace("switch")
        self.switch.ip("link add lan up type bridge mcast_snooping 0")
        return self

    def machine(self, number: int) -> Machine:
        machine = self._namespace(str(number), f"{SUBNET}.{number}")
        self.switch.ip(
            f"link add port{number} up master lan type veth peer wlan0 netns {machine.name}"
        )
        machine.ip(f"address add {machine.address}/24 dev wlan0")
        machine.ip("link set wlan0 up")
        machine.ip("route add default dev wlan0")
        return machine

    def _namespace(self, name: str, address: str = "") -> Machine:
        machine = Machine(f"{self.prefix}-{name}", address)
        subprocess.run([require("ip"), "netns", "add", machine.name], check=True)
        self.callback(subprocess.run, [require("ip"), "netns", "delete", machine.name])
        machine.ip("link set lo up")
        return machine


def _enter(namespace: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(namespace, CLONE_NEWNET):
        raise OSError(os.strerror(ctypes.get_errno()))
