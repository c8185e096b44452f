"""A test server's settings, with catalogues from another folder."""

import os

from config.settings import *  # noqa: F403

LOCALE_PATHS = [os.environ["TEST_CATALOGUES"]]
