"""Small disks, mounted in a namespace of their own, so that the machine sees none of them."""

import subprocess
from pathlib import Path

from tests.support.needs import missing, program
from tests.support.server import LiveServer


class Disks:
    def __init__(self):
        command = [program("unshare"), "--mount", "sh", "-c", "echo ready; read done"]
        self.holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        if not self.holder.stdout.readline():
            self.close()
            missing("needs root, to make a mount namespace")
        self.inside = ["nsenter", "--mount", "--target", str(self.holder.pid)]

    def close(self):
        self.holder.communicate()

    def mount(self, folder, megabytes):
        """Returns the way to the disk from outside the namespace."""
        folder.mkdir(exist_ok=True)
        self._mount("-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder)
        return Path(f"/proc/{self.holder.pid}/root{folder}")

    def make_read_only(self, folder):
        self._mount("-o", "remount,ro", folder)

    def server(self, data, **options):
        inside = self.inside

        class Inside(LiveServer):
            def command(self, *arguments):
                return [*inside, *super().command(*arguments)]

        return Inside(data, **options)

    def _mount(self, *arguments):
        subprocess.run([*self.inside, "mount", *arguments], check=True)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
