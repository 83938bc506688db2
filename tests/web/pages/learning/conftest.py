import pytest

from tests.support.browser import PHONE, TOUCH
from tests.support.postgres import db, postgres

__all__ = ["db", "postgres"]


@pytest.fixture(params=["en", "is"])
def lang(request):
    return request.param


@pytest.fixture
def say(lang):
    """Picks the words of the language under test."""
    return lambda english, icelandic: icelandic if lang == "is" else english


@pytest.fixture
def phone(server, visit, lang):
    """Opens a path on a small phone, in the language under test."""
    return lambda path: visit(f"{server.url}{path}?pace=instant&lang={lang}", PHONE, **TOUCH)
