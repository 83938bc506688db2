"""People who meet at a table, each in a browser of their own."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.playing import ask
from tests.support.server import until

BOARD = '[data-screen="table"]'

_NOTING = """
window.passing = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.matches?.(".toast, .bubble")) passing.push(node.textContent);
  }
}).observe(document, { childList: true, subtree: true });
"""


def action(name):
    return f'[data-action="{name}"]:visible'


def press(page, name):
    """The button in the open dialog, if there is one."""
    page.locator(action(name)).last.click()


def from_menu(page, name):
    press(page, "menu")
    page.locator(f"dialog {action(name)}").click()


def told(page, words):
    """Wait until a toast or a bubble has held these words."""
    until(lambda: any(words in line for line in page.evaluate("passing")))


def person(visit, address, screen=PHONE):
    """A new browser at the server's door, which will note every passing message, however slow the test is."""
    page = visit(urljoin(address, "/page/games"), screen)
    page.add_init_script(_NOTING)
    return page


def opening(visit, address, screen=PHONE):
    page = person(visit, address, screen)
    page.goto(address)
    return page


def hosting(visit, server, rules=None, lang="en", screen=PHONE, **table):
    """Anna's page, in the waiting room of a new table."""
    page = person(visit, server.url, screen)
    made = ask(page, "/page/tables", {"name": "Anna", "rules": rules or {}, **table})
    page.goto(f"{server.url}/t/{made['table']}?pace=instant&lang={lang}")
    page.locator('[data-role="host"]').wait_for()
    return page


def address_of(page):
    return page.url.partition("?")[0]


def joining(visit, address, name, lang="en", screen=PHONE):
    page = opening(visit, f"{address}?pace=instant&lang={lang}", screen)
    page.locator("[name=name]").fill(name)
    page.keyboard.press("Enter")
    page.locator('[data-role="guest"]').wait_for()
    return page


def seated(page, *names):
    """Wait until the waiting room shows these names, by seat."""
    expect(page.locator(".ring-name")).to_have_text(list(names))


def start(host, *others):
    """At a table with no open seat."""
    expect(host.locator('.ring-seat[data-kind="open"]')).to_have_count(0)
    press(host, "start")
    for page in (host, *others):
        page.locator(BOARD).wait_for()
