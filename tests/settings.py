"""The product's settings, on a temporary data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["GAMENIGHT_DATA_DIR"] = tempfile.mkdtemp(prefix="gamenight-tests-")
atexit.register(shutil.rmtree, os.environ["GAMENIGHT_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, EMBEDDED_DATABASE  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if EMBEDDED_DATABASE:
    # A file, not memory, so that threads lock it as they do in the product.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
