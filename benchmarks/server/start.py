"""Time to the first page, and idle memory: `python -m benchmarks.server.start`."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.server.processes import BARE, TIA, running

RUNS = 3


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, words, files in [
            ("Tía, new database", TIA, [f"{run}.db" for run in range(RUNS)]),
            ("Tía, existing database", TIA, ["0.db"] * RUNS),
            ("bare Starlette", BARE, ["bare.db"] * RUNS),
        ]:
            seconds, megabytes = [], []
            for file in files:
                with running(words, Path(folder) / file) as server:
                    time.sleep(1)
                    seconds.append(server.seconds_to_first_page)
                    megabytes.append(server.megabytes())
            print(
                f"{name:24} first page in {statistics.median(seconds):.2f} s, idle in {max(megabytes):.0f} MB"
            )


if __name__ == "__main__":
    main()
