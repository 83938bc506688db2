"""The CPU time of a hint and of a review on one core, beside `expert`'s moves in the same positions."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from threadpoolctl import threadpool_limits

from tia import Game, Record, View, choose_move
from tia.bots.warming import warm_up
from tia.coach import hint, steps


def record_of(level: str, players: int, rules: str | dict[str, object] = "tia") -> Record:
    game = Game.new(rules, players, seed=7)
    while game.to_move:
        seat = game.to_move[0]
        game = game.play(choose_move(game.view(seat), "medium" if seat else level))
    return Record(game)


def time_each(name: str, ask: Callable[[View], object], record: Record) -> None:
    seconds = []
    for step in steps(record, 0):
        if step.move is not None:
            started = time.process_time()
            ask(step.view)
            seconds.append(time.process_time() - started)
    print(f"{name}: mean {1000 * statistics.fmean(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms")


def time_review(level: str) -> None:
    """The whole command, from the start of its process."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_text(record_of(level, 4).dumps(), "utf-8")
        command = [sys.executable, "-u", "-m", "tia", "review", str(path), "--seat", "1", "--lang", "en"]
        with psutil.Popen(command, stdout=subprocess.PIPE) as process:
            rounds = [sum(process.cpu_times()[:2]) for line in process.stdout if line.startswith(b"Round")]
        print(f"review of {level}: first round after {rounds[0]:.1f} s, all after {rounds[-1]:.1f} s")


if __name__ == "__main__":
    warm_up()
    with threadpool_limits(1):
        standard = record_of("medium", 4)
        time_each("expert's move, standard game", lambda view: choose_move(view, "expert"), standard)
        time_each("hint, standard game", hint, standard)
        time_each("hint, 17 cards each", hint, record_of("medium", 3, {"hand_sizes": [17, 17]}))
        time_each("hint, seven players", hint, record_of("medium", 7, {"hand_sizes": [7, 7]}))
    for level in ("easy", "strong"):
        time_review(level)
