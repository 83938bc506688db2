"""A scorepad in a browser."""

from playwright.sync_api import expect

from tests.support.book import id_of
from tests.support.browser import PHONE

SAVED = '[data-line="saved"]'


def action(name):
    return f'[data-action="{name}"]'


def key(value):
    return f'[data-key="{value}"]'


def tap(page, *steps):
    """Keys by number and buttons by name. It presses inside the page, which is many times quicker."""
    selectors = [key(step) if isinstance(step, int) else action(step) for step in steps]
    page.evaluate(
        "(selectors) => selectors.forEach((each) => document.querySelector(each).click())", selectors
    )


def cells(page, column, players=3):
    return [page.inner_text(f'.pad-card [data-cell="{column}-{seat}"]') for seat in range(players)]


def expect_totals(page, totals):
    expect(page.locator(".pad-scores tfoot td")).to_have_text([str(total) for total in totals])


def writing_on(visit, guest, pad, screen=PHONE, lang="en"):
    """The guest's browser, once it has taken the pen."""
    cookie = {"name": "tia_profile", "value": guest.cookie, "url": guest.url}
    page = visit(f"{guest.url}/healthz", screen)
    page.context.add_cookies([cookie])
    page.goto(f"{guest.url}/pad/{id_of(pad)}?lang={lang}&pace=instant")
    page.click(action("take-pen"))
    page.locator(SAVED).wait_for()
    return page


def from_menu(page, *names):
    for name in ("menu", *names):
        page.locator(action(name)).last.click()


def correct(page, round, **cells):
    """`bids_0=1` corrects the first seat's bid."""
    page.locator(f'[data-correct="{round}"]').first.click()
    for cell, value in cells.items():
        page.select_option(f'dialog [data-cell="{cell.replace("_", "-")}"]', str(value))
    page.click(action("save"))


def taking_over(visit, page, seat=""):
    """Another phone, once it has been handed the pen and has said who it is."""
    from_menu(page, "hand-over")
    other = visit(page.input_value("[data-link]"), PHONE)
    page.keyboard.press("Escape")
    other.click(action("confirm"))
    other.select_option('[data-dialog="own-seat"] [name=seat]', seat)
    other.click(action("confirm"))
    expect(other.locator("dialog")).to_have_count(0)
    return other
