"""Running a match to its end, from wherever an earlier run stopped."""

import os
from collections.abc import Callable
from pathlib import Path

from tia.lab.arena.journal import Journal
from tia.lab.arena.match import Match, PlayedSet
from tia.lab.arena.standing import Standing
from tia.lab.workers import as_finished, workers
from tia.processes import usable_cores


def run_match(
    match: Match,
    jobs: int | None = None,
    dask: str | None = None,
    fresh: bool = False,
    on_progress: Callable[[Standing], None] = lambda _: None,
    records: Path | None = None,
) -> Standing:
    """`on_progress` is called once with what an earlier run left, and then after each set."""
    match.rules.schedule(match.players)
    journal, standing = Journal(match), Standing(match)
    if fresh:
        journal.discard()
    with Path(records or os.devnull).open("w", encoding="ascii", newline="\n") as file:

        def count(played: PlayedSet) -> None:
            standing.add(played)
            file.writelines(f"{record}\n" for record in played.records)

        for played in journal.read():
            if played.number in range(match.sets) and played.number not in standing.margins:
                count(played)
        on_progress(standing)
        if left := [number for number in range(match.sets) if number not in standing.margins]:
            with workers(min(jobs or usable_cores(), len(left)), dask) as executor:
                for played in as_finished(executor, match.play_set, left):
                    journal.write(played)
                    count(played)
                    on_progress(standing)
    journal.discard()
    return standing
