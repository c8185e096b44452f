"""Asking twice for a new quiz makes one: after a double click, a reload or a lost reply."""

import secrets
from collections.abc import Callable
from hashlib import sha256

import msgspec
from django.db import IntegrityError
from django.http import HttpRequest
from rest_framework.request import Request

from accounts.models import User
from quiz.models import Quiz

HEADER = "Idempotency-Key"
FIELD = "idempotency_key"


def new_key() -> str:
    """For a form to send back in its `FIELD`."""
    return secrets.token_urlsafe(16)


def key_of(request: HttpRequest | Request) -> str:
    """A page's form can send no header, and the API's bodies have no such field."""
    in_form = "" if isinstance(request, Request) else request.POST.get(FIELD, "")
    return request.headers.get(HEADER, in_form)


def digest(key: str, content: object) -> str:
    """The content counts too, since Back can bring a used form up for another file."""
    return key and sha256(msgspec.json.encode([ascii(key), content])).hexdigest()


def create_once(owner: User, key: str, content: object, fill: Callable[[Quiz], Quiz]) -> Quiz:
    """The quiz that this key and content made before, or else a new one that `fill` stores."""
    new = Quiz(owner=owner, created_by_request=digest(key, content))
    if not key:
        return fill(new)
    earlier = owner.quizzes.filter(created_by_request=new.created_by_request)
    try:
        return earlier.first() or fill(new)
    except IntegrityError:
        if simultaneous := earlier.first():
            return simultaneous
        raise
