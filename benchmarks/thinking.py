"""How long each level takes over a move, and how much memory that needs, on one idle core.

    python benchmarks/thinking.py

Only moves with a choice are timed. Each level meets the same positions: every seat's, in whole games.
"""

import resource
import sys
import time

import numpy as np

from tia.bots import Level, choose_move
from tia.bots.warming import warm_up
from tia.rules import Game, Rules, View

TABLES = (
    ("Standard, 4 players", Rules(), 4, 2),
    ("7 players, 7 to 4 cards", Rules(hand_sizes=[7, 6, 5, 4]), 7, 1),
    ("3 players, 17 cards", Rules(hand_sizes=[17, 17]), 3, 1),
)


def decisions(rules: Rules, players: int, games: int) -> list[View]:
    views = []
    for seed in range(games):
        game = Game.new(rules, players, seed)
        while game.to_move:
            views.append(game.view(game.to_move[0]))
            game = game.play(choose_move(views[-1], Level.STRONG))
    return [view for view in views if len(view.legal) > 1]


def milliseconds(view: View, level: Level) -> float:
    began = time.perf_counter()
    choose_move(view, level)
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    began = time.perf_counter()
    warm_up()
    print(f"Warming up: {time.perf_counter() - began:.1f} s")
    for title, rules, players, games in TABLES:
        views = decisions(rules, players, games)
        for level in (Level.STRONG, Level.EXPERT):
            times = [milliseconds(view, level) for view in views]
            print(
                f"{title}, {level}: {len(times)} moves, mean {np.mean(times):.2f} ms, "
                f"p99 {np.quantile(times, 0.99):.2f} ms, longest {max(times):.2f} ms"
            )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
