import pytest

from tests.junk.probe import Probe
from tests.test_access import things  # noqa: F401


@pytest.fixture
def probe(db):
    """Fails the test with every kind of crash that it met, not only the first."""
    made = Probe()
    yield made
    if made.crashes:
        pytest.fail("\n".join(made.crashes.values()), pytrace=False)
