from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from benchmarks.site import addresses
from benchmarks.site.seed import seed
from benchmarks.site.sizes import Size
from tests.access.conftest import TINY
from tests.access.visitors import Visitor


def queries_by_page(size):
    counts = {}
    with transaction.atomic():
        world = seed(size)
        owner, guest, staff = (Visitor(world, role) for role in ("owner", "guest", "staff"))
        for name, path in addresses.everything(world).items():
            visitor = staff if name.startswith("admin:") else owner
            ContentType.objects.clear_cache()
            with CaptureQueriesContext(connection) as queries:
                (guest if name == "quiz:answers" else visitor).ask(
                    "GET", path.replace("q=77", "q=e")
                )
            counts[name] = len(queries)
        transaction.set_rollback(True)
    return counts


def test_no_page_makes_more_queries_when_there_are_more_rows(db):
    few, many = map(queries_by_page, [TINY, Size(games=12, players=9, questions=6, rows=7)])
    assert {name: (few[name], many[name]) for name in few if many[name] > few[name]} == {}
