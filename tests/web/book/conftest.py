import pytest

from tests.support.book import Guest
from tests.support.browser import visit
from tests.support.players import ok
from tests.support.postgres import postgres
from tests.support.server import Server

__all__ = ["postgres", "visit"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so that it gives out links."""
    with Server(tmp_path_factory.mktemp("book")) as running:
        ok(Guest(running.url).post("/page/share"))
        yield running
        assert '"error"' not in running.log()


@pytest.fixture
def anna(server):
    return Guest(server.url)


@pytest.fixture
def bjorn(server):
    return Guest(server.url)
