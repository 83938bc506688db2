"""Remake the pictures in docs/images, by playing real games in Chromium.

python -m scripts.screenshots
"""

import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from tests.support.browser import DESKTOP, browsing
from tests.support.playing import CONTINUE, MOVE, sit_down, state_of
from tests.support.server import Server
from tia.bots import choose_move
from tia.rules import Phase, View
from tia.rules.view import move_to_json

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE = {"viewport": {"width": 376, "height": 720}, "device_scale_factor": 1.5}


def play_well(page: Page, enough: Callable[[View], bool]) -> None:
    """Make the medium bot's moves until it is the player's turn at a moment that is wanted."""
    while True:
        page.locator(f"{MOVE}, {CONTINUE}").first.wait_for()
        if page.locator(CONTINUE).count():
            page.click(CONTINUE)
            continue
        view = View.from_json(state_of(page)["view"])
        if enough(view):
            return
        move = move_to_json(choose_move(view, "medium", 0))
        page.dispatch_event(f'button[data-{"bid" if isinstance(move, int) else "card"}="{move}"]', "click")


def save(page: Page, name: str) -> None:
    page.screenshot(path=IMAGES / f"{name}.png")
    print(IMAGES / f"{name}.png")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, browsing() as visit:
        page = sit_down(visit(f"{server.url}/?pace=instant", DESKTOP), level="medium")
        play_well(page, lambda view: view.round > 0 and len(view.trick) == 3 and len(view.hand) > 3)
        save(page, "table")

        page = visit(f"{server.url}/?pace=instant&lang=is", PHONE)
        save(page, "phone-home")
        sit_down(page, players=7, level="medium")
        play_well(page, lambda view: view.round > 0 and view.phase is Phase.BID and view.bids.count(None) < 4)
        save(page, "phone-bidding")
        play_well(page, lambda view: view.round == 7)
        page.click('[data-action="sheet"]')
        save(page, "phone-sheet")


if __name__ == "__main__":
    main()
