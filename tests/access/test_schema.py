"""The API against its own OpenAPI schema. API_EXAMPLES=200 tries more requests."""

import os
import re
from io import StringIO

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from django.urls import resolve
from drf_spectacular.drainage import GENERATOR_STATS
from hypothesis import Phase, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from rest_framework.authtoken.models import Token
from rest_framework.test import APIClient
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from benchmarks.site import addresses
from rooms.core import tokens
from rooms.games import guesses

EXAMPLES = int(os.environ.get("API_EXAMPLES", "5"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_the_schema_is_valid_and_made_without_a_warning():
    GENERATOR_STATS.reset()
    schema = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=schema)
    assert "/api/games/{code}/results/" in schema.getvalue()


@pytest.fixture
def api(world):
    """The site, in this test's transaction. Each request is undone once it has been answered."""
    handler = WSGIHandler()

    def application(environ, start_response):
        guesses._misses.clear()
        with transaction.atomic():
            response = handler(environ, start_response)
            body = response.getvalue()
            response.close()
            transaction.set_rollback(True)
        return [body]

    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/schema/?format=json", application)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def real_ids(world, template):
    pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(template))
    paths = addresses.site(world).values()
    # A fixed word, as in /api/quizzes/import/, also fits a template but is no id.
    fits = [(path, fit) for path in paths if (fit := re.fullmatch(pattern, path))]
    return next(
        fit.groupdict() for path, fit in fits if len(resolve(path).kwargs) == len(fit.groupdict())
    )


def try_operation(operation, ids, headers):
    """Returns the statuses that came back."""
    statuses = set()
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @hypothesis_settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(cases, st.sampled_from([True, True, True, False]))
    def check(case, with_real_ids):
        if with_real_ids:
            case.path_parameters = dict(ids)
        response = case.call(headers=headers)
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    check()
    return statuses


def test_generated_requests_get_the_answers_that_the_schema_promises(api, world, subtests):
    headers = {
        "Accept-Encoding": "identity",
        "Authorization": f"Token {Token.objects.create(user=world.owner).key}",
        "X-Member-Token": world.member.token,
        "X-Seat-Token": tokens.sign(tokens.SeatToken(world.quiz_game.code, 1)),
    }
    for result in api.get_all_operations():
        operation = result.ok()
        with subtests.test(operation.label):
            statuses = try_operation(operation, real_ids(world, operation.path), headers)
            assert statuses - {401, 403, 404}, "No request got as far as the view's own work."


@pytest.mark.parametrize(
    ("data", "content_type", "status"),
    [
        ('{"game": "%s"}' % ("x" * 2000), "application/json", 413),
        ("&".join(["a=1"] * 20), "application/x-www-form-urlencoded", 400),
    ],
    ids=["bytes", "fields"],
)
def test_a_body_past_a_limit_is_refused_in_json(admin_user, settings, data, content_type, status):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE, settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 1000, 10
    client = APIClient()
    client.force_authenticate(admin_user)
    response = client.post("/api/games/", data, content_type=content_type)
    assert (response.status_code, list(response.json())) == (status, ["detail"])
