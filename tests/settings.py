"""The product's settings, on a temporary data folder and a database that the tests start."""

import atexit
import os
import shutil
import tempfile

TEST_DATABASE = os.environ.get("TEST_DATABASE", "sqlite")

for name in list(os.environ):
    if name.startswith("GAMENIGHT_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["GAMENIGHT_DATA_DIR"] = tempfile.mkdtemp(prefix="gamenight-tests-")
atexit.register(shutil.rmtree, os.environ["GAMENIGHT_DATA_DIR"], ignore_errors=True)
if TEST_DATABASE == "postgresql":
    # conftest.py fills in the port.
    os.environ["DATABASE_URL"] = "postgres://postgres@127.0.0.1:1/gamenight"

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if TEST_DATABASE == "sqlite":
    # A file, not memory, so that threads lock it as they do in the product.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
