import sys
import tempfile
from pathlib import Path

from benchmarks.browser import launch
from benchmarks.screenshots import guides, readme
from benchmarks.screenshots.studio import Studio
from benchmarks.server import Server

SCENES = {
    "readme": readme.play,
    "class": guides.lesson,
    "homework": guides.homework,
    "pub": guides.pub,
    "party": guides.party,
    "talk": guides.talk,
    "tournament": guides.tournament,
    "connecting": guides.connecting,
}
# The pictures show the address that guests on a real network would see.
ENVIRONMENT = {"GAMENIGHT_PUBLIC_URL": "http://gamenight.local:8000"}

if unknown := set(sys.argv[1:]) - set(SCENES):
    sys.exit(f"There is no scene {', '.join(unknown)}. Choose from {', '.join(SCENES)}.")
with (
    tempfile.TemporaryDirectory() as data,
    Server(Path(data), (), ENVIRONMENT) as server,
    launch() as browser,
):
    studio = Studio(server, browser)
    for name in sys.argv[1:] or SCENES:
        SCENES[name](studio)
        studio.clear()
