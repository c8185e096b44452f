"""`manage.py` for a test's server: every Tetris game is dealt the same pieces."""

import secrets
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    from config.cli import main

    secrets.randbits = lambda _bits: 1
    main()
