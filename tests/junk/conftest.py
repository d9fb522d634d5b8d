import pytest

from tests.access.routes import things  # noqa: F401
from tests.junk.probe import Probe


@pytest.fixture
def probe(db):
    """Fails the test with every kind of crash that it met, not only the first."""
    made = Probe()
    yield made
    if made.crashes:
        pytest.fail("\n".join(made.crashes.values()), pytrace=False)
