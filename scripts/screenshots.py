"""Remake the pictures in docs/images, by playing real games in Chromium.

python -m scripts.screenshots
"""

import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.coach_speed import record_of
from tests.support.browser import DESKTOP, browsing
from tests.support.past_games import browser, uploaded
from tests.support.playing import CONTINUE, MOVE, ask, sit_down, state_of
from tests.support.server import Server
from tia.bots import choose_move
from tia.rules import Game, Phase, View
from tia.rules.view import move_to_json

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE = {"viewport": {"width": 376, "height": 720}, "device_scale_factor": 1.5}
NAMES = ["Anna", "Björn", "Dóra", "Einar"]
JPEG_QUALITY = 80
REVIEW_MS = 240_000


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
    path = IMAGES / f"{name}.jpg"
    page.screenshot(path=path, quality=JPEG_QUALITY)
    print(path)


def table(page: Page) -> None:
    sit_down(page, level="medium")
    play_well(page, lambda view: view.round > 0 and len(view.trick) == 3 and len(view.hand) > 3)
    save(page, "table")


def phone_game(page: Page) -> None:
    save(page, "phone-home")
    sit_down(page, players=7, level="medium")
    play_well(page, lambda view: view.round > 0 and view.phase is Phase.BID and view.bids.count(None) < 4)
    save(page, "phone-bidding")
    play_well(page, lambda view: view.round == 5)
    page.click('[data-action="sheet"]')
    save(page, "phone-sheet")


def scorepad(page: Page, server: Server, game: Game) -> None:
    """The game's first rounds, as if played with real cards, and two bids of the next."""
    *played, current = game.view(None).to_json()["sheet"][:4]
    lines = [{"bids": row["bids"], "tricks": row["tricks"]} for row in played]
    pad = {"id": "kitchen-table", "names": NAMES, "rules": {}, "seat": 0, "first_dealer": 3, "played": lines}
    made = ask(page, "/page/pads", pad)
    page.goto(f"{server.url}/pad/{made['id']}")
    page.click('[data-action="take-pen"]')
    for seat in (3, 0):
        page.click(f'[data-key="{current["bids"][seat]}"]')
    page.mouse.move(0, 0)
    page.locator('[data-line="saved"]').wait_for()
    save(page, "phone-scorepad")


def review(page: Page, address: str, name: str) -> None:
    page.goto(address)
    page.locator('[data-review="finished"]').wait_for(timeout=REVIEW_MS)
    save(page, name)


def main() -> None:
    record = record_of("easy", len(NAMES))
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, browsing() as visit:
        large = visit(f"{server.url}/?pace=instant", DESKTOP)
        phone = visit(f"{server.url}/?pace=instant&lang=is", PHONE)
        table(large)
        phone_game(phone)
        scorepad(phone, server, record.game)
        address = f"{server.url}/review/{uploaded(browser(server), record.to_json() | {'players': NAMES})}"
        large.set_viewport_size({"width": 1200, "height": 1060})
        review(large, address, "review")
        review(phone, address, "phone-review")


if __name__ == "__main__":
    main()
