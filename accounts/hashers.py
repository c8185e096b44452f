from threading import Lock

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection

_turn = Lock()


class OneAtATimeHasher(PBKDF2PasswordHasher):
    """Django's default hash on at most one core, so that a burst of logins stalls no live game."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        if not connection.in_atomic_block:
            # A queue of logins must not sit on the pooled connections that rooms write through.
            connection.close()
        with _turn:
            return super().encode(password, salt, iterations)
