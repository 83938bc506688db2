"""`tia replay` on 1,000 and 10,000 records: time should grow in proportion, and memory not at all.

python benchmarks/replay.py
"""

import os
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

import tia

COUNTS = (1_000, 10_000)
DIFFERENT_GAMES = 100


def random_record(seed: int) -> str:
    """A whole standard game: four players, 19 rounds and 512 moves."""
    game, chance = tia.Game.new(seed=seed), random.Random(seed)
    while not game.is_over:
        game = game.play(chance.choice(game.legal_moves()))
    return tia.Record(game).dumps()


def replay(path: Path, count: int) -> tuple[float, float]:
    """The command's processor seconds, and the most memory that it held after any answer, in MB."""
    command = [sys.executable, "-m", "tia", "replay", str(path), "--json"]
    before, answers, memory = os.times(), 0, 0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        process = psutil.Process(run.pid)
        for line in run.stdout or ():
            answers += line.startswith(b'{"finished": true')
            with suppress(psutil.NoSuchProcess):
                memory = max(memory, process.memory_info().rss)
    if run.returncode or answers != count:
        sys.exit(f"Only {answers} of {count} records were replayed.")
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system,
        memory / 1e6,
    )


def main() -> None:
    records = [random_record(seed) for seed in range(DIFFERENT_GAMES)]
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.jsonl"
        for count in COUNTS:
            with path.open("w", encoding="utf-8") as file:
                file.writelines(islice(cycle(records), count))
            seconds, memory = replay(path, count)
            figures.append((seconds, memory))
            print(f"{count:>6,} records {seconds:6.1f} s {memory:6.1f} MB of memory")
    (few_seconds, few_memory), (many_seconds, many_memory) = figures
    print(f"Time × {many_seconds / few_seconds:.1f}, memory × {many_memory / few_memory:.2f}")


if __name__ == "__main__":
    main()
