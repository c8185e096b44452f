"""Every page of the site, with something on it. A new route joins by itself."""

from types import SimpleNamespace

SEED = """
from django.urls import reverse
from benchmarks.site import addresses
from benchmarks.site.plan import session
from benchmarks.site.seed import seed
from benchmarks.site.sizes import Size
world = seed(Size(games=4, players=3, questions=2, rows=3))
pages = addresses.everything(world)
for name, parameters in addresses.routes():
    if name.startswith("admin:") and name.endswith(("_add", "password_change", "login")):
        pages[name] = reverse(name, kwargs=dict.fromkeys(parameters, 1))
result = pages, {"host": session(world.owner), "admin": session(world.staff)}, world.member.token
"""


class Tour:
    """Seeds a new server. `paths[who]` are the pages that they are the first to be let into."""

    def __init__(self, server):
        self.server = server
        pages, sessions, self.member_token = server.run(SEED)
        self.sessions = {"guest": "", **sessions}
        self.paths = {who: [] for who in self.sessions}
        for path in sorted({path for name, path in pages.items() if not name.endswith("?q")}):
            if who := next((who for who in self.sessions if self._is_page(path, who)), None):
                self.paths[who].append(path)
        # A host has a menu, and more on it.
        self.paths["host"].append("/")

    def _is_page(self, path, who):
        response = self.server.request(
            "GET",
            path,
            cookies={"sessionid": self.sessions[who]},
            headers={"X-Member-Token": self.member_token},
            allow_redirects=False,
        )
        return response.status_code == 200 and response.text.lstrip()[:9].lower() == "<!doctype"

    def visit(self, open_page, who, **options):
        """Yields each path, with a page that has loaded it."""
        account = SimpleNamespace(session=self.sessions[who]) if self.sessions[who] else None
        headers = {"X-Member-Token": self.member_token}
        page = open_page(self.server, account=account, extra_http_headers=headers, **options)
        for path in self.paths[who]:
            page.goto(path)
            page.evaluate("new Promise((resolve) => setTimeout(resolve))")
            yield path, page
