"""What a browser with an empty cache downloads from the home page to its first bid, against the limit.

python -m benchmarks.first_load
"""

import sys
import tempfile
from pathlib import Path

from tests.support.browser import PHONE, browsing
from tests.support.playing import BID
from tests.support.server import Server

LIMIT = 200_000

# As the browser counts it: compressed bodies, and 300 bytes a request for the headers.
TRANSFERS = """() => performance.getEntries()
    .filter((entry) => entry.transferSize > 0)
    .map((entry) => [entry.transferSize, entry.decodedBodySize])"""


def report(label: str, transfers: list[list[int]]) -> int:
    sent, unpacked = map(sum, zip(*transfers, strict=True))
    print(f"{label:<22} {len(transfers):>4} requests {sent / 1000:>7.1f} KB ({unpacked / 1000:.0f} unpacked)")
    return sent


def main() -> None:
    largest = 0
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, browsing() as visit:
        for language in ("is", "en"):
            page = visit(f"{server.url}/?lang={language}&pace=instant", PHONE)
            page.wait_for_load_state("networkidle")
            home = page.evaluate(TRANSFERS)
            page.click('[data-action="play-now"]')
            page.locator(BID).first.wait_for()
            page.wait_for_load_state("networkidle")
            report(f"{language}: home", home)
            largest = max(largest, report(f"{language}: home and table", home + page.evaluate(TRANSFERS)))
    print(f"{'limit':<36} {LIMIT / 1000:>7.1f} KB")
    sys.exit(largest >= LIMIT)


if __name__ == "__main__":
    main()
