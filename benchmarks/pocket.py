"""The pocket site in Chromium: what it downloads, how soon it starts, and what a move costs.

python -m benchmarks.pocket [sizes] [start] [moves]
"""

import gzip
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from benchmarks.server.games import random_script, store_games
from tests.support.browser import PHONE, browsing
from tests.support.playing import BID
from tests.support.pocket import BASE, READY, FileServer, FramedPage, wait_until_kept
from tia.pocket.downloads import fetch
from tia.pocket.site import write_site

STARTS = 7
STORED_GAMES = 500
MOVES_A_GAME = 512
PLAY = '[data-action="play-now"]'

STOCK = {
    "index.html": '<script src="page.js"></script>',
    "page.js": 'new Worker("worker.js", { type: "module" }).onmessage = () => { document.title = "ready"; };',
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}

# Plays a whole game by the API. A person's move is timed until it is answered. The bots' moves that follow it
# share a save and arrive together, so they are timed as one answer.
GAME = """async ([base, level]) => {
  const post = async (path, body) =>
    (await fetch(base + path, { method: "POST", body: JSON.stringify(body) })).json();
  const { table } = await post("/page/tables", { seats: ["me", level, level, level], rules: {} });
  const [own, bots] = [[], []];
  await new Promise((done) => {
    let moved = 0;
    const socket = new tiaScreen.Socket(`${location.origin}${base}/api/tables/${table}/events`);
    socket.onmessage = async ({ data }) => {
      const [{ status, version, view, event, seat }, now] = [JSON.parse(data), performance.now()];
      if (!["bid", "play"].includes(event?.type) || event.seat === seat) moved = now;
      else if (view.legal.length) bots.push(now - moved);
      if (status === "waiting") post(`/api/tables/${table}/start`, {});
      else if (status === "over") done();
      else if (view.legal.length) {
        await post(`/api/tables/${table}/moves`, { id: String(version), version, move: view.legal[0] });
        own.push(performance.now() - now);
      }
    };
  });
  return [own, bots];
}"""

# Puts a database in the place of the site's own, as `disk.js` lays one out.
REPLACE_STORE = """async (base) => {
  const [file, BLOCK] = [new Uint8Array(await (await fetch(`${base}/stored.db`)).arrayBuffer()), 16384];
  const opening = indexedDB.open(`tia:${base}/`);
  await new Promise((done) => { opening.onsuccess = done; });
  const writing = opening.result.transaction(["blocks", "about"], "readwrite");
  for (let at = 0; at < file.length; at += BLOCK)
    writing.objectStore("blocks").put(file.slice(at, at + BLOCK), at / BLOCK);
  writing.objectStore("about").put({ size: file.length, saves: 0 }, "file");
  await new Promise((done) => { writing.oncomplete = done; });
}"""


def sizes(site: Path, visit: Any) -> None:
    """Each file that was asked for counts once, gzipped as a static host would send it."""

    def sent(paths: list[str]) -> int:
        files = {site / path.removeprefix(BASE).strip("/") for path in paths}
        contents = [(file / "index.html" if file.is_dir() else file).read_bytes() for file in files]
        return sum(min(len(each), len(gzip.compress(each, 6))) for each in contents)

    with FileServer(site) as server:
        top = visit(f"{server.url}/?lang=is&pace=instant", PHONE)
        frame = top.frame_locator("iframe")
        frame.locator(PLAY).click()
        # The site asks for its service worker only once the home page has loaded.
        frame.locator(BID).first.wait_for(timeout=120_000)
        first_bid = list(server.asked)
        home = first_bid[: first_bid.index(f"{BASE}/service-worker.js")]
        frame.locator(BID).first.click()
        wait_until_kept(FramedPage(top))
        print(f"Before the home page shows  {sent(home) / 1e3:6.1f} KB, of at most 100")
        print(f"Before the first bid        {sent(first_bid) / 1e6:6.2f} MB, of at most 9")
        without = [path for path in server.asked if "/numpy-" not in path]
        print(f"In all without NumPy        {sent(without) / 1e6:6.2f} MB, of at most 11")
        print(f"In all                      {sent(server.asked) / 1e6:6.2f} MB")
        top.close()


def start(site: Path, visit: Any) -> None:
    """From opening a tab until Python answers, in turns. Stock Pyodide's files come over loopback."""
    stock = site / "stock"
    shutil.copytree(fetch().runtime, stock)
    for name, content in STOCK.items():
        (stock / name).write_text(content)
    with FileServer(site) as server:
        context = _installed(visit, server)
        ways = {
            "Stock Pyodide": (f"{server.url}/stock/", "document.title === 'ready'"),
            "Tía, installed": (f"{server.url}/", f"!!document.querySelector('{READY}')"),
        }
        seconds: dict[str, list[float]] = {name: [] for name in ways}
        for name, (url, ready) in [*ways.items()] * STARTS:
            tab = context.new_page()
            began = time.perf_counter()
            tab.goto(url, wait_until="commit")
            tab.wait_for_function(f"() => {ready}", polling=20)
            seconds[name].append(time.perf_counter() - began)
            tab.close()
    for name, each in seconds.items():
        ratio = median(each) / median(seconds["Stock Pyodide"])
        print(f"{name:<16} {median(each):.2f} s ({ratio:.2f}), from {min(each):.2f} to {max(each):.2f}")


def moves(site: Path, visit: Any) -> None:
    scripts = [random_script(random.Random(seed)) for seed in range(4)]
    store_games(file := site / "stored.db", scripts, [MOVES_A_GAME] * STORED_GAMES, seed=0)
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
    with FileServer(site) as server:
        tab = _installed(visit, server).new_page()
        for stored in (0, STORED_GAMES):
            if stored:
                tab.goto(f"{server.url}/python/")
                tab.evaluate(REPLACE_STORE, BASE)
            began = time.perf_counter()
            tab.goto(f"{server.url}/")
            FramedPage(tab)
            started = time.perf_counter() - began
            own, _ = tab.evaluate(GAME, [BASE, "medium"])
            print(
                f"{stored:>3} stored games: a move {median(own):.1f} ms, the start {started:.2f} s, "
                f"the tab {_megabytes(visit)} MB"
            )
            if not stored:
                # The first of them waits for NumPy.
                _, (first, *bots) = tab.evaluate(GAME, [BASE, "strong"])
                print(
                    f"    strong: {median(bots):.1f} ms, at most {max(bots):.0f} ms, its first answer "
                    f"{first:.0f} ms, the tab {_megabytes(visit)} MB"
                )


def _installed(visit: Any, server: Any) -> Any:
    """A browser that has every file, and no tab open."""
    page = FramedPage(visit(f"{server.url}/", PHONE))
    wait_until_kept(page)
    page.close()
    return page.context


def _megabytes(visit: Any) -> int:
    """What the largest renderer holds, of memory that it does not share."""
    processes = visit.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (psutil.Process(each["id"]) for each in processes if each["type"] == "renderer")
    return round(max(int(each.memory_full_info().uss) for each in renderers) / 1e6)


def main() -> None:
    parts = {"sizes": sizes, "start": start, "moves": moves}
    with tempfile.TemporaryDirectory() as folder:
        write_site(Path(folder))
        with browsing() as visit:
            for name in sys.argv[1:] or parts:
                parts[name](Path(folder), visit)


if __name__ == "__main__":
    main()
