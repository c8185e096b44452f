from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


class User(AbstractUser):
    """Someone who hosts games and writes quizzes. Guests need no account."""


class FailedLogin(models.Model):
    """A row in the database, so that every worker counts it.

    It holds keyed hashes only, since people type passwords into the name field by mistake.
    """

    account = models.CharField(max_length=64, db_index=True)
    source = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Failed login at {self.at}"
