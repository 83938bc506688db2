"""The form for a new table, in a browser."""

from tests.support.friends import person, press
from tests.support.playing import state_of


def form(visit, server, stored=None):
    """Its tables are never started, so that no bot needs waking."""
    page = person(visit, server.url)
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    page.goto(f"{server.url}/new?pace=instant")
    page.route("**/api/tables/*/start", lambda route: route.abort())
    page.locator(".round-bars").wait_for()
    return page


def unfold(page, name="house-rules"):
    page.locator(f'[data-fold="{name}"] summary').click()


def made(page):
    press(page, "make-table")
    page.wait_for_url("**/t/*")
    return state_of(page)
