import gc

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.campaigning import Table
from tests.factories import UserFactory
from tests.fighting import brawl
from tests.web import signed_in

settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_collection_finish():
    # What has been imported by now stays to the end, so the collector need not go through it.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _leave_no_counts(request):
    """After a test that commits, Django empties every table but the cache's."""
    marker = request.node.get_closest_marker("django_db")
    if commits := marker and marker.kwargs.get("transaction"):
        request.getfixturevalue("transactional_db")
    yield
    if commits:
        cache.clear()


@pytest.fixture
def owner(db):
    return UserFactory(username="owner")


@pytest.fixture
def player(owner):
    """The owner's client."""
    return signed_in(owner)


@pytest.fixture
def table(db, request):
    """A campaign of Gaia, or of the game that `tests.campaigning.playing` names."""
    return Table(getattr(request, "param", "gaia"))


@pytest.fixture
def bout(table):
    return brawl(table)
