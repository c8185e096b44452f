import gc

from config.imports import hide_unused

# Every way to start, from `gamenight` to a plain `daphne`, comes through here first.
hide_unused()
# Starting makes many objects and little garbage, and later collections scan every socket's.
gc.set_threshold(20_000, 10, 10)
