import pytest

from tests.support.browser import visit
from tests.support.server import Server

__all__ = ["visit"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages")) as running:
        yield running
