"""What a review says of one decision."""

from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum
from typing import Any, Literal

from tia.bots.spread import spread_of
from tia.rules import SCORINGS, Move, Scoring, Stakes, Text, read_move
from tia.rules.view import move_to_json


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


GRADE_NAMES = {
    Grade.GOOD: Text("grade|Good"),
    Grade.INACCURACY: Text("grade|Inaccuracy"),
    Grade.MISTAKE: Text("grade|Mistake"),
    Grade.BLUNDER: Text("grade|Blunder"),
}

LEAST_LOSS = {Grade.BLUNDER: 3.0, Grade.MISTAKE: 1.5, Grade.INACCURACY: 0.5}
"""The points lost from which each grade starts, under the standard scoring."""

Sacrifice = Literal["spoil", "win"]


def scale_of(stakes: Stakes | Scoring) -> float:
    """How many times as much a round is worth as under the standard scoring."""
    return spread_of(stakes) / spread_of(SCORINGS["tia"])


def grade_of(loss: float, scale: float) -> Grade:
    return next((grade for grade, least in LEAST_LOSS.items() if loss >= least * scale), Grade.GOOD)


@dataclass(frozen=True, slots=True)
class Decision:
    round: int
    turn: int
    move: Move
    best: Move
    """The move itself, unless another is better beyond the search's noise."""
    loss: float
    """The seat's own expected points in this round, given up against `best`."""
    grade: Grade
    chance: float
    """Of making the bid after `move`, as `best_chance` is after `best`."""
    best_chance: float
    sacrifice: Sacrifice | None
    """Why a move that costs points is good all the same."""
    deals: int

    def to_json(self) -> dict[str, Any]:
        moves = {"move": move_to_json(self.move), "best": move_to_json(self.best)}
        return asdict(self) | moves | {"grade": self.grade.value}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Decision":
        plain = cls(**{field.name: data[field.name] for field in fields(cls)})
        return replace(
            plain, move=read_move(plain.move), best=read_move(plain.best), grade=Grade(plain.grade)
        )
