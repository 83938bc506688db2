"""Steps that one person takes on one device, by the pages alone, and so on either host."""

from playwright.sync_api import expect

from tests.support.playing import play_until, sit_down

NAMES = ["Anna", "Björn", "Dóra", "Einar"]


def short_game(page):
    play_until(sit_down(page, {"hand_sizes": [2, 1]}))


def keep_a_round(page, site):
    """A new scorepad, on which Anna takes all ten tricks as she bid, and Einar misses a bid of 1."""
    page.goto(f"{site}/pad")
    for seat, name in enumerate(NAMES):
        page.fill(f"[name=player-{seat}]", name)
    page.select_option("[name=dealer]", label="Einar")
    page.click('[data-action="make-pad"]')
    for value in (10, 0, 0, 1, 10):
        page.locator(f'[data-key="{value}"]').dispatch_event("click")
    expect_the_round(page)
    page.locator('[data-line="saved"]').wait_for()


def expect_the_round(page):
    expect(page.locator(".pad-scores tfoot td")).to_have_text(["20", "10", "10", "0"])


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value
