"""Keep a sample of what this version stores, which the tests of every later version must open.

python -m scripts.sample_store
"""

import json
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import tia
from tests.support.book import LINES, Guest
from tests.support.events import EVENTS
from tests.support.past_games import blundered, reviewed, uploaded
from tests.support.players import ok, play_out
from tests.support.server import Server
from tia.tables.stored import entry_of

SAMPLES = Path(__file__).parents[1] / "tests" / "cases" / "releases"


def use_everything(guest: Guest) -> dict[str, object]:
    """Store one of each kind of thing, and give what must be found again."""
    finished = guest.play()
    unfinished = guest.new_table()
    ok(unfinished.post("/start"))
    unfinished.move_from(unfinished.turn())
    daily = guest.follow("/daily")
    daily.post("/start")
    play_out(daily)
    ok(finished.page("challenge"))
    pad, upload = guest.new_pad(*LINES), uploaded(finished, blundered())
    return {
        "cookie": guest.cookie,
        "records": {player.table: ok(player.get("/record")) for player in (finished, daily)},
        "unfinished": {"table": unfinished.table, "view": unfinished.turn()["view"]},
        "pad": pad,
        "upload": upload,
        "points_lost": reviewed(finished, upload)["points_lost"],
        "history": guest.history(),
        "figures": guest.figures(),
    }


def _json(values: Sequence[object]) -> list[str]:
    return [json.dumps(value, ensure_ascii=False) for value in values]


def main() -> None:
    SAMPLES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        expected = use_everything(Guest(server.url, cookie="sample-guest".ljust(32, "-")))
        server.stop()
        with closing(sqlite3.connect(server.db)) as database:
            dump = "\n".join(database.iterdump())
    entries = [entry_of(event, version, 0.0) for version, event in enumerate(EVENTS, 1)]
    for ending, lines in ((".sql", [dump]), (".json", _json([expected])), ("-events.jsonl", _json(entries))):
        (SAMPLES / f"{tia.__version__}{ending}").write_text("\n".join([*lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
