"""The time and the taps that a game takes on a phone, at the normal pace, beside another checkout's.

python -m benchmarks.game_length OTHER_CHECKOUT [--games N]

The player makes the medium bot's moves, and takes 1.5 s over each real choice. A card or a bid is two taps.
A forced card or a summary that waits for a tap gets it at once, and nothing is dragged or hurried.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from playwright.async_api import Browser, Page, async_playwright

from tests.support.playing import CONTINUE, MOVE, RESULT
from tests.support.server import Server
from tia.bots import choose_move
from tia.rules import View
from tia.rules.view import move_to_json

CHOICE_SECONDS = 1.5
MOST_SHARE = 2 / 3
LONGEST_QUICK_SECONDS = 300
PLAY_OUT = '[data-action="play-out"]:not([hidden])'
WAITING_SUMMARY = f"{CONTINUE}:not(.running-out)"

# Playwright's own waiting looks less and less often, and that would be counted.
NEXT_ASKED = """(selectors) => new Promise((done) => {
  const looking = setInterval(() => {
    const found = selectors.find((selector) => document.querySelector(selector));
    if (found) done(found, clearInterval(looking));
  }, 10);
})"""
# Near the corner, since the middle of a card may lie under its neighbour.
PLACE = """(selector) => {
  const { x, y } = document.querySelector(selector).getBoundingClientRect();
  return [x + 14, y + 18];
}"""
VIEW = "async () => (await (await fetch(location.pathname.replace('/t/', '/api/tables/'))).json()).view"


class Length(NamedTuple):
    seconds: float
    taps: int


async def taps_wanted(page: Page, asked: str) -> list[str]:
    if asked == WAITING_SUMMARY:
        return [asked]
    if await page.locator(MOVE).count() == 1 and asked == MOVE:
        return [MOVE, MOVE]
    thinking = asyncio.create_task(asyncio.sleep(CHOICE_SECONDS))
    move = move_to_json(choose_move(View.from_json(await page.evaluate(VIEW)), "medium", 0))
    await thinking
    if asked == PLAY_OUT:
        return [asked]
    if isinstance(move, int):
        return [f'[data-bid="{move}"]', '[data-action="confirm-bid"]']
    return [f'[data-card="{move}"]'] * 2


async def play(browser: Browser, url: str, action: str) -> Length:
    phone = await browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page = await phone.new_page()
    await page.goto(f"{url}/?lang=en")
    began, taps = time.monotonic(), 1
    await page.tap(f'[data-action="{action}"]')
    await page.wait_for_selector('[data-screen="table"]')
    while (asked := await page.evaluate(NEXT_ASKED, [RESULT, WAITING_SUMMARY, PLAY_OUT, MOVE])) != RESULT:
        for target in await taps_wanted(page, asked):
            await page.touchscreen.tap(*await page.evaluate(PLACE, target))
            taps += 1
    length = Length(time.monotonic() - began, taps)
    await phone.close()
    return length


async def series(browser: Browser, label: str, url: str, action: str, games: int) -> list[Length]:
    lengths = []
    for _ in range(games):
        lengths.append(length := await play(browser, url, action))
        print(f"{label:<16} {length.seconds:>5.0f} s {length.taps:>4} taps", flush=True)
    return lengths


async def compare(ours: str, theirs: str, games: int) -> bool:
    async with async_playwright() as playwright:
        flags = ["--disable-gpu", "--mute-audio", "--no-proxy-server"]
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"), args=flags
        )
        other, standard, quick = await asyncio.gather(
            series(browser, "other, standard", theirs, "play-now", games),
            series(browser, "standard", ours, "play-now", games),
            series(browser, "quick", ours, "play-quick", games),
        )
    shares = [mean(each[part] for each in standard) / mean(each[part] for each in other) for part in (0, 1)]
    print("standard over other: {:.2f} of the time, {:.2f} of the taps".format(*shares))
    return max(shares) <= MOST_SHARE and max(quick).seconds < LONGEST_QUICK_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout with its own .venv")
    parser.add_argument("--games", type=int, default=1)
    given = parser.parse_args()
    python, source = str(given.other / ".venv/bin/python"), {"PYTHONPATH": str(given.other / "src")}
    with (
        tempfile.TemporaryDirectory() as here,
        tempfile.TemporaryDirectory() as there,
        Server(Path(here)) as ours,
        Server(Path(there), env=source, python=python) as theirs,
    ):
        sys.exit(not asyncio.run(compare(ours.url, theirs.url, given.games)))


if __name__ == "__main__":
    main()
