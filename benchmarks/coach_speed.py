"""How long a hint and a review take on one core, beside one move of `expert` in the same positions."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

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
            started = time.perf_counter()
            ask(step.view)
            seconds.append(time.perf_counter() - started)
    print(f"{name}: mean {1000 * statistics.fmean(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms")


def time_review(level: str) -> None:
    """The whole command, from the start of its process."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_text(record_of(level, 4).dumps(), "utf-8")
        command = [sys.executable, "-u", "-m", "tia", "review", str(path), "--seat", "1", "--lang", "en"]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            rounds = [
                time.perf_counter() - started for line in process.stdout or () if line.startswith(b"Round")
            ]
        print(f"review of {level}: first round after {rounds[0]:.1f} s, all after {rounds[-1]:.1f} s")


if __name__ == "__main__":
    warm_up()
    with threadpool_limits(1):
        standard = record_of("medium", 4)
        time_each("expert's move, standard game", lambda view: choose_move(view, "expert"), standard)
        time_each("hint, standard game", hint, standard)
        time_each("hint, 17 cards each", hint, record_of("medium", 3, {"hand_sizes": [17, 17]}))
        time_each("hint, seven players", hint, record_of("medium", 7, {"hand_sizes": [7, 7]}))
    for level in ("easy", "medium", "strong"):
        time_review(level)
