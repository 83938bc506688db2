"""A position to practise on, with every move that is right in it and why each other one is not."""

import json
import re
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from tia.coach.sentences import Reason, Sentence, worded
from tia.locale import Language
from tia.rules import Move, View, read_move
from tia.rules.view import move_to_json

STARTERS = Path(__file__).with_name("starters.jsonl")
SUIT_ORDERS = tuple(map("".join, permutations("SHDC")))
_CARD_OR_SUIT = re.compile(r'"([SHDC])([2-9TJQKA]?)"')


class Puzzle(NamedTuple):
    view: View
    theme: str
    best: Move
    slip: Move
    """The move that was made in the game."""
    wrong: dict[Move, Reason]
    """Every other legal move is as good as the best."""

    def to_json(self) -> dict[str, Any]:
        wrong = [[move_to_json(move), [each.to_json() for each in why]] for move, why in self.wrong.items()]
        moves = {"best": move_to_json(self.best), "slip": move_to_json(self.slip), "wrong": wrong}
        return {"view": self.view.to_json(), "theme": self.theme, **moves}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Puzzle":
        wrong = {read_move(move): tuple(map(Sentence.from_json, why)) for move, why in data["wrong"]}
        best, slip = read_move(data["best"]), read_move(data["slip"])
        return cls(View.from_json(data["view"]), data["theme"], best, slip, wrong)

    def shown(self, language: Language, names: Sequence[str], order: int) -> dict[str, Any]:
        """With the suits in another order, so that the idea is remembered and not the picture."""
        suits = dict(zip(SUIT_ORDERS[0], SUIT_ORDERS[order % len(SUIT_ORDERS)], strict=True))
        text = _CARD_OR_SUIT.sub(lambda found: f'"{suits[found[1]]}{found[2]}"', json.dumps(self.to_json()))
        data: dict[str, Any] = json.loads(text)
        wrong = [
            {"move": move, "why": language.say(worded(tuple(map(Sentence.from_json, why)), names))}
            for move, why in data["wrong"]
        ]
        return data | {"wrong": wrong}


@cache
def starters() -> list[dict[str, Any]]:
    """As `Puzzle.to_json` wrote them, for `scripts/starter_puzzles.py`."""
    return list(map(json.loads, STARTERS.read_text("utf-8").splitlines()))
