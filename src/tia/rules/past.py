"""A finished round, as everybody saw it."""

from typing import Any, NamedTuple

from tia.rules.board import Board
from tia.rules.cards import Card, Play


class PastRound(NamedTuple):
    dealer: int
    turn_up: Card | None
    bids: tuple[int, ...]
    history: tuple[Play, ...]

    @classmethod
    def of(cls, board: Board, turn_up: Card | None) -> "PastRound":
        return cls(board.dealer, turn_up, tuple(bid or 0 for bid in board.bids), board.history)

    def to_json(self) -> dict[str, Any]:
        return {
            "dealer": self.dealer,
            "turn_up": self.turn_up and self.turn_up.code,
            "bids": list(self.bids),
            "plays": [play.card.code for play in self.history],
        }
