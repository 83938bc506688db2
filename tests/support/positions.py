"""Positions with known good moves, in every order of suits."""

import json
from itertools import permutations
from pathlib import Path

from tia.rules import View

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases/bot-positions.jsonl").read_text("utf-8").splitlines()
]


def _with_suits(case, order):
    swap = str.maketrans("SHDC", "".join(order))
    view = case["view"]
    cards = {name: [card.translate(swap) for card in view[name]] for name in ("hand", "plays")}
    view = View.from_json(view | cards | {"turn_up": view["turn_up"].translate(swap)})
    return (
        case["why"],
        view,
        [move.translate(swap) if isinstance(move, str) else move for move in case["good"]],
    )


POSITIONS = [_with_suits(case, order) for case in CASES for order in permutations("SHDC")]
"""Each is (why, view, good moves)."""
