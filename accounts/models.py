from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """Someone who hosts games and writes quizzes. Guests need no account."""
